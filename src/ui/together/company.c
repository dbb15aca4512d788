#include "ui/together/company.h"

#include "ui/fight.h"

// So that a flood of notes cannot hold up a fight.
enum { MOST_NOTES_AT_ONCE = 8 };

Words words_for_name(const Person *person) {
    Words words;
    words_format(&words, "%s", person->name);
    return words_cut(words, 18);
}

// Of the shared game in which the player has a seat, or NULL.
static const LobbyState *own_game(const Session *session) {
    const Client *client = session->fight ? session->fight->client : NULL;
    return client && client_seat(client) >= 0 ? client_lobby(client) : NULL;
}

static Activity activity_of(const Session *session) {
    const LobbyState *game = own_game(session);
    if (!session->fight)
        return session->company.pastime;
    if (!session->fight->client)
        return match_is_over(session->fight->match) ? ACTIVITY_MENUS : ACTIVITY_ALONE;
    if (!game)
        return ACTIVITY_WATCHING;
    if (challenges_await_rival(&session->company.challenges))
        return ACTIVITY_CHALLENGING;
    if (game->state != GAME_PLAYING)
        return game->state == GAME_WAITING ? ACTIVITY_WAITING : ACTIVITY_MENUS;
    return game->is_duel ? ACTIVITY_DUEL : ACTIVITY_CO_OP;
}

// A program that drives the game, or tests the keys, has no way to answer.
static Person describe(const Session *session) {
    const LobbyState *game = own_game(session);
    Person self = {.activity = activity_of(session),
                   .takes_challenges = session->settings.challenges && !session->exits_at_end &&
                                       !session->loop.studies_keys};
    if (self.activity != ACTIVITY_ARRIVING)
        memcpy(self.name, session->player.name, sizeof self.name);
    // A game that is kept from others is not named either.
    if (game && !game->is_private && !lobby_refuses_watchers(game))
        memcpy(self.rules, game->rules, sizeof self.rules);
    else if (self.activity == ACTIVITY_ALONE && session->settings.watchable)
        memcpy(self.rules, session->fight->match->recording.rules->game.name, sizeof self.rules);
    if (game && self.activity == ACTIVITY_CHALLENGING) {
        self.rival = session->company.challenges.rival.id;
        self.code = game->code;
    }
    return self;
}

// The one who made a challenge that has failed, or crossed another, leaves its waiting room.
static void follow_reply(Session *session, Reply before) {
    const Reply reply = session->company.challenges.reply;
    if (reply != before)
        loop_redraw_at(&session->loop, 0);
    if (reply != before && reply >= REPLY_CROSSED)
        loop_call_away(&session->loop);
}

static void end_fulfilled_challenges(Session *session) {
    Challenges *challenges = &session->company.challenges;
    const LobbyState *game = own_game(session);
    if (game && game->state != GAME_WAITING && challenges_await_rival(challenges))
        challenges->reply = REPLY_NONE;
    if (game && challenges->challenger.id &&
        strcmp(game->code.text, challenges->challenger.code.text) == 0)
        challenges_meet(challenges);
}

static void keep_up(Session *session) {
    Company *company = &session->company;
    Challenges *challenges = &company->challenges;
    const Person *self = &company->presence.self;
    end_fulfilled_challenges(session);
    const Person described = describe(session);
    presence_show(&company->presence, &described);
    if (self->rival && challenges->reply == REPLY_UNASKED) {
        challenges_ask(challenges, self, clock_now());
        follow_reply(session, REPLY_UNASKED);
    }
    if (!challenges_await_answer(challenges))
        return;
    if (!session->settings.challenges)
        challenges_answer(challenges, self, NOTE_CHALLENGES_OFF, clock_now());
    else if (!activity_allows_challenge(self->activity))
        challenges_answer(challenges, self, NOTE_BUSY, clock_now());
}

// The first of the letters that moves through no menu on this keyboard, or CODE_NONE.
static KeyCode free_letter(const Session *session, const char *letters) {
    for (; *letters; letters++) {
        Key key = key_press((KeyCode)*letters);
        key.place = layout_place(&session->terminal.layout, key.code);
        if (bindings_action(&session->settings.bindings, key) > ACTION_RIGHT)
            return key.code;
    }
    return CODE_NONE;
}

static KeyCode accept_key(const Session *session) {
    return free_letter(session, "ycvoi");
}

static KeyCode decline_key(const Session *session) {
    return free_letter(session, "nzxmt");
}

// Where the keys steer a hero or type text, none is taken from that.
static bool takes_answer(const Loop *loop) {
    return loop->pace < PACE_SHARED && !loop->takes_text && !loop->studies_keys;
}

static NewsKey news_key(KeyCode code, const char *name, const char *meaning) {
    NewsKey key = {.code = code};
    snprintf(key.text, sizeof key.text, "%.8s %s", name, meaning);
    return key;
}

static Question question_of(const Session *session, Words *words) {
    enum { ROOM_FOR_ALL = 76 };
    Question question = {.text = words->text};
    words_format(words, "%s challenges you%s",
                 words_for_name(&session->company.challenges.challenger).text,
                 session->canvas.columns >= ROOM_FOR_ALL ? " to a duel!" : "!");
    if (takes_answer(&session->loop)) {
        const KeyCode accept = accept_key(session), decline = decline_key(session);
        question.keys[0] = news_key(accept, key_name_of(accept).text, "accept");
        question.keys[1] = news_key(decline, key_name_of(decline).text, "decline");
    } else if (session->loop.pace >= PACE_SHARED) {
        const char *pause = terminal_pause_key(&session->terminal);
        question.keys[0] = news_key(key_named(pause), pause, "pause and answer");
    }
    return question;
}

static void draw(Session *session) {
    Company *company = &session->company;
    Words words;
    const Question question = challenges_await_answer(&company->challenges)
                                  ? question_of(session, &words)
                                  : (Question){0};
    const Micros stale_at = news_draw(&company->news, &question, &session->canvas, clock_now());
    session->loop.hides_notice = stale_at != NEVER;
    loop_redraw_at(&session->loop, stale_at);
}

// The bottom line then counts the few seconds until a seat is lost, and news can wait for that.
static bool is_seat_at_stake(const LobbyState *game) {
    for (int i = 0; game && game->state == GAME_PLAYING && i < game->seat_count; i++)
        if (game->seats[i].state >= SEAT_AWAY && game->seats[i].seconds_left > 0 &&
            lobby_has_company(game, i))
            return true;
    return false;
}

void company_prepare(Session *session) {
    Company *company = &session->company;
    Loop *loop = &session->loop;
    if (!company->presence.is_open || loop->leaving)
        return;
    keep_up(session);
    if (loop->drawn && !is_seat_at_stake(own_game(session)))
        draw(session);
    loop->note_fd = presence_fd(&company->presence);
    loop->wake_at = micros_min(loop->wake_at, challenges_deadline(&company->challenges));
}

// One who has no name yet is not confined yet either, and reads nobody's card.
static void take_notes(Session *session, Micros now) {
    Company *company = &session->company;
    const Person *self = &company->presence.self;
    Note note;
    for (int i = 0; i < MOST_NOTES_AT_ONCE && presence_receive(&company->presence, &note); i++) {
        if (note.kind == NOTE_SAY) {
            news_add(&company->news, note.text, true, now);
            loop_redraw_at(&session->loop, 0);
        } else if (self->activity != ACTIVITY_ARRIVING) {
            challenges_hear(&company->challenges, self, &note, now);
        }
    }
}

void company_wake(Session *session) {
    Company *company = &session->company;
    Challenges *challenges = &company->challenges;
    const Micros now = clock_now();
    if (!session->loop.has_note && now < challenges_deadline(challenges))
        return;
    keep_up(session); // The same wake may have started the game.
    const Reply reply = challenges->reply;
    const Person challenger = challenges->challenger;
    if (now >= challenges_deadline(challenges))
        challenges_look(challenges, &company->presence.self, now);
    take_notes(session, now);
    if (challenger.id && !challenges->challenger.id) {
        Words words;
        words_format(&words, "%s is no longer waiting for you.", words_for_name(&challenger).text);
        news_add(&company->news, words.text, false, now);
    }
    if (challenges->challenger.id != challenger.id) {
        company->news.began_at = now;
        loop_redraw_at(&session->loop, 0);
    }
    follow_reply(session, reply);
}

void company_accept(Session *session) {
    Company *company = &session->company;
    challenges_answer(&company->challenges, &company->presence.self, NOTE_ACCEPTED, clock_now());
    loop_call_away(&session->loop);
}

bool company_take_key(Session *session, Key key) {
    Company *company = &session->company;
    if (!challenges_await_answer(&company->challenges) || !takes_answer(&session->loop) ||
        key.motion != MOTION_PRESS)
        return false;
    if (key_is(key, accept_key(session)))
        company_accept(session);
    else if (key_is(key, decline_key(session)))
        challenges_answer(&company->challenges, &company->presence.self, NOTE_DECLINED,
                          clock_now());
    else
        return false;
    loop_redraw_at(&session->loop, 0);
    return true;
}
