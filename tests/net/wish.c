#include "net/wish.h"

#include "support/test.h"

TEST(only_join_and_watch_are_heeded) {
    static const char *const others[] = {
        NULL,       "",           "sh",   "join a b", "watch ../up",
        "join; id", "join $(id)", "play", "joined",   "join --record=x"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_int_eq(visitor_wish(others[i]).kind, WISH_MENU);
    ck_assert_int_eq(visitor_wish("watch").kind, WISH_WATCH);
    const VisitorWish wish = visitor_wish(" join  KTNA ");
    ck_assert(wish.kind == WISH_JOIN && strcmp(wish.code.text, "KTNA") == 0);
}
