#include "game/animation/animator.h"
#include "support/test.h"

// The frames are letters: the Animator does not care what they are.
enum { ONCE = 1, ROUND = 2 };

static Animator make_animator(void) {
    static Clips clips;
    animator_register(&clips, ONCE, (Clip){"abc", 1, 3, false});
    animator_register(&clips, ROUND, (Clip){"xy", 1, 2, true});
    return animator_idle(&clips);
}

static char letter(const Animator *animator) {
    const char *frame = animator_value(animator);
    return (char)(frame ? *frame : '-');
}

static void expect_letters(Animator animator, const char *letters) {
    for (; *letters; letters++, animator_update(&animator)) {
        ck_assert_int_eq(letter(&animator), *letters);
        ck_assert(animator_is_end(&animator) == (*letters == '-' && animator.id != NOTHING_PLAYS));
    }
}

TEST(an_animator_has_no_value_until_something_plays) {
    expect_letters(make_animator(), "---");
}

TEST(a_clip_that_is_not_looped_ends_and_stays_ended) {
    Animator animator = make_animator();
    animator_play(&animator, ONCE);
    expect_letters(animator, "abc----");
}

TEST(a_looped_clip_wraps_and_never_ends) {
    Animator animator = make_animator();
    animator_play(&animator, ROUND);
    expect_letters(animator, "xyxyxy");
}

TEST(playing_again_starts_from_the_first_frame) {
    Animator animator = make_animator();
    animator_play(&animator, ONCE);
    animator_update(&animator);
    animator_play(&animator, ONCE);
    expect_letters(animator, "abc-");
}

TEST(playing_an_unknown_id_changes_nothing) {
    Animator animator = make_animator();
    animator_play(&animator, ONCE);
    animator_update(&animator);
    animator_play(&animator, 7);
    animator_play(&animator, -5);
    animator_play(&animator, MAX_CLIPS);
    expect_letters(animator, "bc-");
}
