#include "net/choice.h"

#include <pwd.h>
#include <unistd.h>

#include "base/text.h"
#include "net/survey.h"
#include "timing/clock.h"

// How much a game suits: the highest wins, the oldest on a tie, and 0 will not do.
typedef int (*Merit)(const Roster *game, const void *wish);

static bool choose(GameCode *code, Merit merit, const void *wish, const char *none, Error *error) {
    Survey survey = {0};
    int best = 0;
    survey_complete(&survey);
    for (size_t i = 0; i < survey.games.count; i++) {
        const int own = merit(&survey.games.items[i], wish);
        if (own > best)
            *code = survey.games.items[i].code;
        best = int_max(best, own);
    }
    if (best == 0)
        error_set(error, "%s%s%s", none, survey.refusal.message[0] ? ": " : "",
                  survey.refusal.message);
    survey_fini(&survey);
    return best > 0;
}

static int merit_to_join(const Roster *game, const void *name) {
    if (game->is_lone)
        return 0;
    if (game->state != GAME_OVER && roster_seat_of(game, geteuid(), name) >= 0)
        return 2;
    return game->state == GAME_WAITING && roster_free_seat(game) >= 0;
}

static int merit_to_watch(const Roster *game, const void *nothing) {
    (void)nothing;
    return 1 + 2 * game->watchers + (game->state == GAME_PLAYING);
}

static int merit_of_run(const Roster *game, const void *run) {
    return !game->is_lone && game->run == *(const uint64_t *)run;
}

bool choose_game_to_join(GameCode *code, const char *name, Error *error) {
    return choose(code, merit_to_join, name, "there is no game to join", error);
}

bool choose_game_to_watch(GameCode *code, Error *error) {
    return choose(code, merit_to_watch, NULL, "there is no game to watch", error);
}

bool choose_game_of_run(GameCode *code, uint64_t run) {
    Error ignored;
    return choose(code, merit_of_run, &run, "", &ignored);
}

// A recording has only names. In a public game, a login name stands for that user.
static uint32_t user_named(const char *name, bool is_public) {
#ifdef HAVE_CURSES // The other build may be static, and glibc cannot look users up in one.
    const struct passwd *account = is_public ? getpwnam(name) : NULL;
    if (account)
        return account->pw_uid;
#endif
    (void)name, (void)is_public;
    return geteuid();
}

Roster roster_for_opening(const Recording *recording, const char *opener, bool is_public) {
    const int64_t ticks = recording_length(recording);
    Roster roster = {.state = GAME_WAITING,
                     .opened_at = clock_now(),
                     .is_public = is_public,
                     .is_duel = rules_are_versus(recording->rules),
                     .seat_count = setup_seats(&recording->header.setup)};
    memcpy(roster.rules, recording->header.rules, sizeof roster.rules);
    for (int i = 0; i < roster.seat_count; i++) {
        RosterSeat *seat = &roster.seats[i];
        seat->weapon = recording->header.setup.weapons[i];
        if (ticks == 0)
            continue;
        memcpy(seat->name, recording_holder(recording, i, ticks).player, sizeof seat->name);
        seat->state = seat->name[0] ? SEAT_GONE : SEAT_BOT;
        seat->user = user_named(seat->name, is_public && strcmp(seat->name, opener) != 0);
    }
    // Whoever has the run's file may go on with it, in the first seat if no other is to be had.
    const int kept = roster_seat_of(&roster, geteuid(), opener);
    RosterSeat *own = &roster.seats[kept >= 0 ? kept : int_max(roster_free_seat(&roster), 0)];
    own->state = SEAT_PRESENT;
    own->user = geteuid();
    text_copy_printable(own->name, sizeof own->name, opener);
    return roster;
}
