// Whatever other peers send, a player's game goes on, and stays the same as the clock's.
// The input is lines. A line's first byte picks one of three peers, or lets time pass, or hangs up.
#include "net/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { OTHERS = 3, MOST_WAITS = 20 };

static void act(Rig *rig, End *end, int action, const char *bytes, size_t size) {
    if (end->peer && action == 2) {
        rig_hang_up(rig, end);
        return;
    }
    if (!end->peer) {
        end_fini(end);
        *end = (End){.peer = peers_connect(&rig->peers, RIG_USER + 1, rig->now), .is_deaf = true};
        rig_say(rig, end, "@kirimai %d %s\n", PROTOCOL_VERSION, action ? simulation_version : "0");
    }
    if (end->peer)
        peers_receive(&rig->peers, end->peer, bytes, size, rig->now);
    rig_settle(rig);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Rig *rig = rig_open(brief_rules, 3);
    rig->server.lobby.is_public = true;
    const End *ann = rig_join(rig, "ann");
    End *others[OTHERS];
    for (int i = 0; i < OTHERS; i++)
        others[i] = &rig->ends[rig->end_count++];
    const char *at = (const char *)data, *end = at + size;
    for (int waits = 0; at < end;) {
        const char *stop = memchr(at, '\n', (size_t)(end - at)), *next = stop ? stop + 1 : end;
        const int choice = (unsigned char)*at;
        if (choice % 4 < OTHERS)
            act(rig, others[choice % 4], choice / 4 % 11, at + 1, (size_t)(next - at - 1));
        else if (waits++ < MOST_WAITS)
            rig_wait(rig, 10 * MILLISECOND * choice);
        at = next;
    }
    if (ann->stream.is_closed || ann->stream.seat != 0 ||
        game_hash(&ann->match.game) != game_hash(&rig->match.game))
        abort();
    rig_close(rig);
    return 0;
}
