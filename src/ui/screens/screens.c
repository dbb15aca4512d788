#include "ui/screens/screens.h"

#include <unistd.h>

#include "base/random.h"

uint32_t fresh_seed(void) {
    return (uint32_t)hash_mix(hash_mix((uint64_t)time(NULL), (uint64_t)getpid()),
                              (uint64_t)clock_now());
}

static void fail_loop(void *loop, const Error *error) {
    loop_fail(loop, error);
}

bool screen_open_match(Session *session, Match *match, const MatchPlan *plan) {
    ErrorSink sink = {.report = fail_loop, .context = &session->loop};
    if (match_open(match, plan, &sink))
        return true;
    match_close(match);
    return false;
}

bool screen_reopen_match(Session *session, Match *match, uint32_t seed) {
    if (match_reopen(match, seed, &(ErrorSink){.report = fail_loop, .context = &session->loop}))
        return true;
    match_close(match);
    return false;
}

void screen_draw(Session *session, const Match *match) {
    const Look look = session_look(session);
    match_draw(match, &look, &session->canvas);
}

void screen_leave_on(Session *session, const Match *match) {
    if (loop_last_frame(&session->loop))
        screen_draw(session, match);
}
