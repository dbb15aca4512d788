// The ways into a duel that is kept for two: making a challenge, and following one that was
// accepted.
#include <unistd.h>

#include "ui/title/title.h"

static Words words_for_reply(Reply reply, const Person *rival) {
    static const char *const endings[REPLY_COUNT] = {
        [REPLY_DECLINED] = "declined your challenge.",
        [REPLY_BUSY] = "is busy with another game or challenge.",
        [REPLY_TOO_SOON] =
            "cannot be challenged yet. The wait is half a minute, and doubles with each refusal.",
        [REPLY_OFF] = "is not taking challenges.",
        [REPLY_GONE] = "has left.",
        [REPLY_SILENT] = "did not answer your challenge."};
    Words words;
    words_format(&words, "%s %s", words_for_name(rival).text, endings[reply]);
    return words;
}

// Nothing is asked, since the weapon can be changed while the rival makes up their mind.
static bool open_duel(Session *session, Match *match, const GameChoice *choice, ErrorSink *sink) {
    Rules *rules = load_chosen_rules(choice, sink);
    if (!rules)
        return false;
    const uint32_t seed = choice->seed.is_typed ? choice->seed.value : session_seed(session);
    MatchPlan plan = {.rules = choice->rules,
                      .layers.mods = choice->mods,
                      .setup = {seed, .scale = 1, .seats = 2}};
    plan_as_usual(&plan, session, rules);
    rules_free(rules);
    return match_open(match, &plan, sink);
}

bool screen_challenge(Session *session, const Person *rival, const GameChoice *choice) {
    Challenges *challenges = &session->company.challenges;
    Error error;
    ErrorSink sink = error_sink_first(&error);
    Match match = {0};
    if (!open_duel(session, &match, choice, &sink)) {
        match_close(&match);
        autosave_explain(&session->player, &error);
        dialog_tell(session, session->demo, "Cannot play", error.message);
        return false;
    }
    challenges->rival = *rival;
    challenges->reply = REPLY_UNASKED;
    screen_host(session, &match,
                &(SharedPlan){.is_private = choice->is_private, .rival = challenges->rival.name});
    const Reply reply = challenges->reply;
    challenges->reply = REPLY_NONE;
    if (reply >= REPLY_DECLINED && loop_come_back(&session->loop))
        dialog_tell(session, session->demo, "No duel",
                    words_for_reply(reply, &challenges->rival).text);
    return reply == REPLY_NONE || session->parting.message[0];
}

// The code is only the challenger's word, so the game must be what was offered.
static bool is_kept_duel(const LobbyState *game, const Player *player) {
    return game->is_duel && game->state == GAME_WAITING &&
           lobby_seat_of(game, (uint32_t)geteuid(), player->name) >= 0;
}

void screen_accept(Session *session) {
    Company *company = &session->company;
    const Person challenger = company->challenges.challenger;
    if (!company->challenges.is_accepted || session->loop.leaving)
        return;
    LobbyState game;
    Error refusal;
    if (!choose_game(&game, &(ClientPlan){.code = challenger.code.text}, true, &refusal))
        error_set(&session->parting, "The duel with %s is off: %s.", challenger.name,
                  refusal.message);
    else if (!is_kept_duel(&game, &session->player))
        error_set(&session->parting, "%s is no longer waiting for you.", challenger.name);
    else
        screen_come_to(session, &game, (SharedPlan){.rival = challenger.name});
    // The player has thought better of it, unless this is a later challenge.
    if (company->challenges.is_accepted && !session->loop.leaving)
        challenges_answer(&company->challenges, &company->presence.self, NOTE_DECLINED,
                          clock_now());
}
