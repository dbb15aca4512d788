// Two players on a rig, with whom the tests of the clock and of its seats begin.
#ifndef KIRIMAI_TESTS_NET_PAIR_H
#define KIRIMAI_TESTS_NET_PAIR_H

#include "net/rig.h"
#include "support/test.h"

static Rig *rig;
static End *ann, *bob;

// The game has begun, and has run no tick.
static inline void seat_two(const char *rules) {
    rig = rig_open(rules, 2);
    ann = rig_join(rig, "ann");
    bob = rig_join(rig, "bob");
}

// The two have won a brief game, with a bot in the third seat.
static inline void finish_co_op(void) {
    rig = rig_open(brief_rules, 3);
    ann = rig_join(rig, "ann");
    bob = rig_join(rig, "bob");
    rig_say(rig, ann, "@start\n");
    rig_run(rig, 5000);
    ck_assert_int_eq(ann->stream.lobby.state, GAME_OVER);
}

static inline const LobbySeat *seen_by_ann(int seat) {
    return &ann->stream.lobby.seats[seat];
}

#endif
