#include "net/challenges.h"

#include <stdio.h>

static const Micros between_looks = SECOND / 4, longest_wait = 3600 * SECOND;

bool challenges_await_rival(const Challenges *challenges) {
    return challenges->reply >= REPLY_UNASKED && challenges->reply <= REPLY_ACCEPTED;
}

static bool has_asked(const Challenges *challenges) {
    return challenges->reply == REPLY_AWAITED || challenges->reply == REPLY_ACCEPTED;
}

bool challenges_await_answer(const Challenges *challenges) {
    return challenges->challenger.id && !challenges->is_accepted;
}

bool activity_allows_challenge(Activity activity) {
    return activity != ACTIVITY_ARRIVING && activity != ACTIVITY_CO_OP &&
           activity != ACTIVITY_DUEL && activity != ACTIVITY_CHALLENGING;
}

static bool send_note(const Person *self, uint64_t to, NoteKind kind) {
    return note_send(to, &(Note){.kind = kind, .from = self->id});
}

// It goes by the name, which outlasts a connection. One who has none takes the place of the oldest.
static Rebuff *rebuff_of(Challenges *challenges, const char *name) {
    Rebuff *oldest = challenges->rebuffs;
    for (size_t i = 0; i < COUNT_OF(challenges->rebuffs); i++) {
        Rebuff *rebuff = &challenges->rebuffs[i];
        if (strcmp(rebuff->name, name) == 0)
            return rebuff;
        if (rebuff->until < oldest->until)
            oldest = rebuff;
    }
    *oldest = (Rebuff){0};
    snprintf(oldest->name, sizeof oldest->name, "%s", name);
    return oldest;
}

static void forget_challenger(Challenges *challenges) {
    challenges->challenger = (Person){0};
    challenges->is_accepted = false;
}

static void rebuff_challenger(Challenges *challenges, Micros now) {
    Rebuff *rebuff = rebuff_of(challenges, challenges->challenger.name);
    rebuff->wait = rebuff->wait ? micros_min(2 * rebuff->wait, longest_wait) : CHALLENGE_FIRST_WAIT;
    rebuff->until = now + rebuff->wait;
    challenges->quiet_until = now + CHALLENGE_QUIET;
    forget_challenger(challenges);
}

void challenges_answer(Challenges *challenges, const Person *self, NoteKind answer, Micros now) {
    if (!challenges->challenger.id)
        return;
    send_note(self, challenges->challenger.id, answer);
    if (answer != NOTE_ACCEPTED) {
        rebuff_challenger(challenges, now);
        return;
    }
    challenges->is_accepted = true;
    challenges->challenger_until = now + CHALLENGE_PATIENCE;
}

void challenges_meet(Challenges *challenges) {
    *rebuff_of(challenges, challenges->challenger.name) = (Rebuff){0};
    forget_challenger(challenges);
}

static void give_way(Challenges *challenges, const Person *self, Micros now) {
    challenges->reply = REPLY_CROSSED;
    challenges_answer(challenges, self, NOTE_ACCEPTED, now);
}

void challenges_ask(Challenges *challenges, const Person *self, Micros now) {
    if (challenges->challenger.id == challenges->rival.id) {
        give_way(challenges, self, now);
        return;
    }
    challenges_answer(challenges, self, NOTE_BUSY, now);
    challenges->rival_until = now + CHALLENGE_PATIENCE;
    if (send_note(self, challenges->rival.id, NOTE_CHALLENGE))
        challenges->reply = REPLY_AWAITED;
    else
        challenges->reply =
            people_find(challenges->rival.id, &(Person){0}) ? REPLY_SILENT : REPLY_GONE;
}

// NOTE_CHALLENGE if there is no reason to refuse it unseen.
static NoteKind refusal_of(Challenges *challenges, const Person *self, const Person *challenger,
                           Micros now) {
    if (!self->takes_challenges)
        return NOTE_CHALLENGES_OFF;
    if (!activity_allows_challenge(self->activity) || challenges->challenger.id)
        return NOTE_BUSY;
    if (now < challenges->quiet_until || now < rebuff_of(challenges, challenger->name)->until)
        return NOTE_TOO_SOON;
    return NOTE_CHALLENGE;
}

// Of two who challenge each other, the one with the higher id goes to the other's game.
static void hear_challenge(Challenges *challenges, const Person *self, uint64_t from, Micros now) {
    Person challenger;
    // Their last may have been withdrawn since the last look.
    if (from == challenges->challenger.id)
        challenges_look(challenges, self, now);
    if (from == challenges->challenger.id || !people_find(from, &challenger) ||
        challenger.rival != self->id || !challenger.name[0])
        return;
    const bool crosses = has_asked(challenges) && from == challenges->rival.id;
    if (crosses && self->id < from)
        return;
    const NoteKind refusal = refusal_of(challenges, self, &challenger, now);
    if (!crosses && refusal != NOTE_CHALLENGE) {
        send_note(self, from, refusal);
        return;
    }
    challenges->challenger = challenger;
    challenges->challenger_until = now + CHALLENGE_PATIENCE;
    if (crosses)
        give_way(challenges, self, now);
}

void challenges_hear(Challenges *challenges, const Person *self, const Note *note, Micros now) {
    static const Reply replies[NOTE_COUNT] = {[NOTE_ACCEPTED] = REPLY_ACCEPTED,
                                              [NOTE_DECLINED] = REPLY_DECLINED,
                                              [NOTE_BUSY] = REPLY_BUSY,
                                              [NOTE_TOO_SOON] = REPLY_TOO_SOON,
                                              [NOTE_CHALLENGES_OFF] = REPLY_OFF};
    const Reply reply = replies[note->kind];
    if (note->kind == NOTE_CHALLENGE)
        hear_challenge(challenges, self, note->from, now);
    if (reply == REPLY_NONE || reply == challenges->reply || !has_asked(challenges) ||
        note->from != challenges->rival.id)
        return;
    challenges->reply = reply;
    challenges->rival_until = now + CHALLENGE_PATIENCE;
}

Micros challenges_deadline(const Challenges *challenges) {
    return has_asked(challenges) || challenges->challenger.id ? challenges->look_at : NEVER;
}

void challenges_look(Challenges *challenges, const Person *self, Micros now) {
    Person other;
    challenges->look_at = now + between_looks;
    if (has_asked(challenges) && !people_find(challenges->rival.id, &other))
        challenges->reply = REPLY_GONE;
    else if (has_asked(challenges) && now >= challenges->rival_until)
        challenges->reply = REPLY_SILENT;
    if (challenges->challenger.id &&
        (!people_find(challenges->challenger.id, &other) || other.rival != self->id ||
         strcmp(other.code.text, challenges->challenger.code.text) != 0 ||
         now >= challenges->challenger_until))
        rebuff_challenger(challenges, now);
}
