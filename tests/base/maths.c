#include <math.h>

#include "base/geometry.h"
#include "base/random.h"
#include "base/trig.h"
#include "support/test.h"

TEST(sine_and_cosine_agree_with_libm_to_a_millionth) {
    for (int i = 0; i < 100000; i++) {
        const float angle = roll_float(-40, 40);
        const Vec unit = vec_from_angle(angle, 1);
        REQUIRE(fabs(unit.x - cos((double)angle)) < 1e-6 &&
                fabs(unit.y - sin((double)angle)) < 1e-6);
    }
}

TEST(the_angle_of_a_vector_agrees_with_libm_and_is_within_one_turn) {
    const double turn = 8 * atan(1);
    for (int i = 0; i < 100000; i++) {
        Vec v;
        v.x = roll_float(-100, 100);
        v.y = roll_float(-100, 100) * (i % 2 ? 1 : 1e-7F);
        const float angle = vec_angle(v);
        REQUIRE(angle >= 0 && angle < TURN);
        REQUIRE(fabs(remainder(angle - atan2((double)v.y, (double)v.x), turn)) < 1e-6);
    }
    ck_assert_float_eq(vec_angle(vec(0, 0)), 0);
}

TEST(angles_in_a_batch_are_the_same_as_one_by_one) {
    for (int trial = 0; trial < 1000; trial++) {
        // Small whole numbers give the axes, the diagonals and the zero vector.
        Vec vectors[ANGLE_BATCH];
        for (int i = 0; i < ANGLE_BATCH; i++) {
            vectors[i].x = trial % 2 ? roll_float(-100, 100) : (float)roll_int(-2, 2);
            vectors[i].y = trial % 2 ? roll_float(-100, 100) : (float)roll_int(-2, 2);
        }
        float angles[ANGLE_BATCH];
        vec_angles(angles, vectors, ANGLE_BATCH);
        for (int i = 0; i < ANGLE_BATCH; i++)
            REQUIRE(angles[i] == vec_angle(vectors[i]));
    }
}

TEST(turning_takes_the_shorter_way_and_stops_on_arrival) {
    ASSERT_NEAR(angle_between(0.1F, TURN - 0.1F), -0.2F);
    ASSERT_NEAR(angle_towards(0.1F, TURN - 1, 0.3F), TURN - 0.2F);
    ASSERT_NEAR(angle_towards(1, 1.1F, 0.3F), 1.1F);
    ASSERT_NEAR(angle_wrap(-PI / 2), 3 * PI / 2);
}

TEST(a_nan_or_a_huge_float_becomes_a_bounded_int) {
    ck_assert_int_eq(float_floor(-0.5F), -1);
    ck_assert_int_eq(float_round(2.5F), 3);
    ck_assert_int_eq(float_floor(NAN), -(1 << 29));
    ck_assert_int_eq(float_floor(INFINITY), 1 << 29);
}

TEST(shapes_that_only_touch_do_not_overlap) {
    const Circle circle = {{0, 0}, 5};
    ck_assert(!circles_overlap(circle, (Circle){{8, 0}, 3}));
    ck_assert(circles_overlap(circle, (Circle){{7.99F, 0}, 3}));
    ck_assert(!segment_overlaps((Segment){{-9, 5}, {9, 5}}, circle));
    ck_assert(segment_overlaps((Segment){{-9, 4.99F}, {9, 4.99F}}, circle));
    ck_assert(!box_overlaps((Box){{5, -1}, {9, 1}}, circle));
}

TEST(a_segment_ends_at_its_ends) {
    const Circle circle = {{0, 0}, 5};
    ck_assert(!segment_overlaps((Segment){{6, 0}, {20, 0}}, circle));
    ck_assert(!segment_overlaps((Segment){{-20, 0}, {-6, 0}}, circle));
    ck_assert(segment_overlaps((Segment){{1, 1}, {1, 1}}, circle));
}

TEST(the_way_out_of_a_circle_ends_on_its_edge) {
    const Vec way = circle_way_out((Circle){{3, 4}, 2}, (Circle){{0, 0}, 8});
    ASSERT_NEAR(way.x, 3);
    ASSERT_NEAR(way.y, 4);
}

TEST(random_numbers_fill_their_range_evenly) {
    int counts[10] = {0};
    for (uint64_t i = 0; i < 20000; i++)
        counts[random_below(hash_mix(7, i), 10)]++;
    for (int i = 0; i < 10; i++)
        ck_assert(counts[i] > 1850 && counts[i] < 2150);
}
