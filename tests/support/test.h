// What every unit test includes: Check, tests that register themselves, and seeded dice.
#ifndef KIRIMAI_TESTS_SUPPORT_TEST_H
#define KIRIMAI_TESTS_SUPPORT_TEST_H

#include <check.h>
#include <stdint.h>
#include <string.h>

void test_register(const TTest *test);

// Defines a test and adds it to the program, so that none can be left off a list.
#define TEST(name)                                                                                 \
    static const TTest *name##_test(void);                                                         \
    __attribute__((constructor)) static void name##_register(void) {                               \
        test_register(name##_test());                                                              \
    }                                                                                              \
    static void name(int repeat);                                                                  \
    static const TTest *name##_test(void) {                                                        \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        return &test;                                                                              \
    }                                                                                              \
    static void name(int repeat CK_ATTRIBUTE_UNUSED)

// Unlike Check's own, this costs no system call when it holds, so it suits a property test's loop.
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("%s does not hold", #condition);                                          \
    } while (0)

#define ASSERT_NEAR(actual, expected) ck_assert_float_eq_tol(actual, expected, 1e-3F)
#define ASSERT_CONTAINS(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "\"%s\" is not in \"%.1500s\"", part, text)

// Each test starts from the same seed.
int roll_int(int least, int most);
float roll_float(float least, float most);

// The top of the source tree.
const char *source_folder(void);

#endif
