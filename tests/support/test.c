#include "support/test.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/random.h"

ARRAY_TYPE(Tests, tests, const TTest *)

static Tests registered;
static uint64_t rolls;

void test_register(const TTest *test) {
    tests_push(&registered, test);
}

int roll_int(int least, int most) {
    return least + (int)random_below(hash_mix(0, rolls++), (uint32_t)(most - least + 1));
}

float roll_float(float least, float most) {
    return least + (most - least) * random_share(hash_mix(0, rolls++));
}

const char *source_folder(void) {
    const char *folder = getenv("srcdir");
    return folder ? folder : "..";
}

static void reset_dice(void) {
    rolls = 0;
}

// Each test is a case of its own, so CK_RUN_CASE=name runs just that one.
int main(void) {
    Suite *suite = suite_create("kirimai");
    for (size_t i = 0; i < registered.count; i++) {
        TCase *test_case = tcase_create(registered.items[i]->name);
        tcase_add_checked_fixture(test_case, reset_dice, NULL);
        tcase_set_timeout(test_case, 600); // only to end a hang
        tcase_add_test(test_case, registered.items[i]);
        suite_add_tcase(suite, test_case);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed =
        !registered.failed && srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    tests_fini(&registered);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
