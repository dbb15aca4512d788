#include "net/wish.h"

#include "support/test.h"

TEST(other_commands_are_not_heeded) {
    static const char *const others[] = {
        NULL,       "",           "sh",   "join a b", "watch ../up",
        "join; id", "join $(id)", "play", "joined",   "join --record=x"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_int_eq(visitor_wish(others[i]).kind, WISH_MENU);
    ck_assert_int_eq(visitor_wish("watch").kind, WISH_WATCH);
    const VisitorWish wish = visitor_wish(" join  KTNA ");
    ck_assert(wish.kind == WISH_JOIN && strcmp(wish.code.text, "KTNA") == 0);
}

TEST(a_recording_is_asked_for_by_an_id_and_nothing_else) {
    static const char *const others[] = {"recording", "recording 12", "recording ../../host/bans00",
                                         "recording 0x23456789abcdef",
                                         "recording 0123456789abcdef x"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert(!visitor_wish(others[i]).has_id);
    const VisitorWish wish = visitor_wish("kirimai recording F123456789abcdef ");
    ck_assert(wish.kind == WISH_RECORDING && wish.has_id && wish.id == 0xf123456789abcdef);
    ck_assert_int_eq(visitor_wish("scores --json").kind, WISH_SCORES);
    ck_assert_int_eq(visitor_wish("scores; id").kind, WISH_MENU);
}
