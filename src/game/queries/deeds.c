#include "game/queries/deeds.h"

#include <string.h>

_Static_assert(MAX_DEEDS <= 64 && MAX_ACTORS % 64 == 0, "each has a bit in a word");

static int deed_goal(const DeedRules *deed, const Rules *rules) {
    if (deed->within == WITHIN_ROOM && deed->rooms > 1)
        return deed->rooms;
    if (deed->count)
        return deed->at_least;
    return deed->within == WITHIN_WIN ? int_max(rules_last_wave(rules), 1) : 1;
}

DeedProgress deeds_progress(const DeedJudge *judge, int seat, int deed, const Rules *rules) {
    return (DeedProgress){judge->seats[seat].best[deed], deed_goal(&rules->deeds[deed], rules)};
}

bool deeds_have(const DeedJudge *judge, int seat, int deed, const Rules *rules) {
    const DeedProgress progress = deeds_progress(judge, seat, deed, rules);
    return progress.reached == progress.needed;
}

// The usual three come first in all rules, so any other is above them.
static bool is_hard_enough(const DeedRules *deed, const Rules *rules) {
    for (int place = 0; place < deed->difficulty; place++)
        if (strcmp(rules->difficulties[place].name, rules->difficulty.name) == 0)
            return false;
    return true;
}

bool deed_is_open(const DeedRules *deed, int weapon, const Rules *rules) {
    return is_hard_enough(deed, rules) && weapon_list_admits(&deed->weapons, weapon, rules);
}

static bool suits_room(const DeedRules *deed, const WaveRules *room) {
    return !*deed->kind || (room && strcmp(deed->kind, room->kind) == 0);
}

static void reach(SeatDeeds *own, int id, int64_t reached, const Rules *rules) {
    const int goal = deed_goal(&rules->deeds[id], rules);
    own->best[id] = (uint16_t)int_max(own->best[id], reached < goal ? (int)reached : goal);
}

static bool keeps_limit(const DeedRules *deed, const Measures *measures) {
    return measures_total(measures, deed->limit) <= deed->at_most;
}

// A deed with no count asks for one stretch that keeps its limit.
static int64_t counted(const DeedRules *deed, const Measures *measures) {
    return deed->count ? measures_total(measures, deed->count) : 1;
}

static void begin_room(DeedJudge *judge, const World *world) {
    const Rules *rules = world->rules;
    judge->is_whole |= world->wave.number <= 1;
    memset(judge->felled, 0, sizeof judge->felled);
    for (int seat = 0; seat < world->seats.count; seat++) {
        SeatDeeds *own = &judge->seats[seat];
        own->swing = own->room = (Measures){0};
        own->before_swing = own->since_swing = 0;
        own->has_fallen = false;
        own->watched = 0;
        for (int id = 0; id < rules->deed_count; id++) {
            const DeedRules *deed = &rules->deeds[id];
            if (deed->within <= WITHIN_STREAK && deed->count &&
                suits_room(deed, world->wave.rules) &&
                deed_is_open(deed, world->seats.weapons[seat], rules))
                own->watched |= UINT64_C(1) << id;
        }
    }
}

// Any of its limit ends a streak. With some allowed, where one ends would depend on where the judge
// began.
static void judge_streak(SeatDeeds *own, int id, const Measures *tick, const Rules *rules) {
    const DeedRules *deed = &rules->deeds[id];
    const int64_t length =
        measures_total(tick, deed->limit) > 0 ? 0 : own->in_a_row[id] + counted(deed, tick);
    own->in_a_row[id] = (uint16_t)(length < deed->at_least ? length : deed->at_least);
    reach(own, id, length, rules);
}

// A swing's own start is among what came before it, so with nothing there no swing is under way.
static bool suits_swing(const DeedRules *deed, int before) {
    return deed->after ? (deed->after & before) != 0 : before != 0;
}

static void judge_tick(SeatDeeds *own, const Measures *tick, const Rules *rules) {
    int happened = 0;
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        happened |= (tick->of[measure] > 0) << measure;
    measures_add(&own->swing, tick);
    measures_add(&own->room, tick);
    measures_add(&own->run, tick);
    for (uint64_t left = own->watched; left; left &= left - 1) {
        const int id = __builtin_ctzll(left);
        const DeedRules *deed = &rules->deeds[id];
        if (!((deed->count | deed->limit) & happened))
            continue;
        if (deed->within == WITHIN_STREAK)
            judge_streak(own, id, tick, rules);
        else if (keeps_limit(deed, &own->swing) && suits_swing(deed, own->before_swing))
            reach(own, id, counted(deed, &own->swing), rules);
    }
    // A move begins after the hits of its tick, which are the last one's.
    own->since_swing |= happened;
    if (tick->of[MEASURE_SWINGS] + tick->of[MEASURE_DASHES] == 0)
        return;
    own->swing = (Measures){0};
    own->before_swing = tick->of[MEASURE_SWINGS] > 0 ? own->since_swing : 0;
    own->since_swing = tick->of[MEASURE_SWINGS] > 0 ? 0 : own->since_swing;
}

static void note_deaths(DeedJudge *judge, const World *world) {
    for (size_t i = 0; i < world->deaths.count; i++) {
        const Death *death = &world->deaths.items[i];
        if (!death->source)
            continue;
        const int actor = death->actor->derived.base,
                  original = actor_original(actor, world->rules);
        judge->felled[actor / 64] |= UINT64_C(1) << actor % 64;
        judge->felled[original / 64] |= UINT64_C(1) << original % 64;
        const Input *hero = inputs_find(&world->inputs, death->entity);
        if (hero)
            judge->seats[hero->seat].has_fallen = true;
    }
}

static bool had_enemy(const DeedJudge *judge, const IndexList *enemies) {
    for (int i = 0; i < enemies->count; i++)
        if (judge->felled[enemies->items[i] / 64] >> enemies->items[i] % 64 & 1)
            return true;
    return enemies->count == 0;
}

// Half of an even share of the harm, in the room or in the run. A lone hero always has that.
static bool did_share(const DeedJudge *judge, int seat, DeedScope scope, int seats) {
    int64_t all = 0, own = 0;
    for (int other = 0; other < seats; other++) {
        const SeatDeeds *deeds = &judge->seats[other];
        const int harm = (scope == WITHIN_ROOM ? &deeds->room : &deeds->run)->of[MEASURE_HARM];
        all += harm;
        own += other == seat ? harm : 0;
    }
    return 2 * own * seats >= all;
}

// A room that the deed does not ask for neither adds to a row nor breaks it.
static void judge_room(DeedJudge *judge, int seat, int id, const World *world) {
    const DeedRules *deed = &world->rules->deeds[id];
    SeatDeeds *own = &judge->seats[seat];
    if (wave_is_quiet(world->wave.rules) || !suits_room(deed, world->wave.rules) ||
        !had_enemy(judge, &deed->enemies))
        return;
    const bool is_fair = !own->has_fallen && keeps_limit(deed, &own->room) &&
                         did_share(judge, seat, WITHIN_ROOM, world->seats.count);
    const int64_t count = is_fair ? counted(deed, &own->room) : 0;
    const bool is_met = count >= (deed->count ? deed->at_least : 1);
    own->in_a_row[id] = (uint16_t)(is_met ? int_min(own->in_a_row[id] + 1, deed->rooms) : 0);
    reach(own, id, deed->rooms > 1 ? own->in_a_row[id] : count, world->rules);
}

// On the way there, a deed with no count is as near as the rooms that have kept its limit.
static void judge_win(DeedJudge *judge, int seat, int id, bool wins, const World *world) {
    const DeedRules *deed = &world->rules->deeds[id];
    SeatDeeds *own = &judge->seats[seat];
    if (!judge->is_whole || judge->is_won || !keeps_limit(deed, &own->run) ||
        !did_share(judge, seat, WITHIN_WIN, world->seats.count))
        return;
    const int goal = deed_goal(deed, world->rules);
    if (wins)
        reach(own, id, deed->count ? counted(deed, &own->run) : goal, world->rules);
    else if (!deed->count)
        reach(own, id, int_min(world->wave.number, goal - 1), world->rules);
}

// The last wave wins the game though endless play may follow it.
static void judge_ending(DeedJudge *judge, const World *world) {
    const Rules *rules = world->rules;
    const bool clears = wave_was_just_cleared(&world->wave);
    const bool wins = world->verdict.outcome == OUTCOME_WON ||
                      (clears && world->wave.number == rules_last_wave(rules));
    for (int seat = 0; (clears || wins) && seat < world->seats.count; seat++) {
        for (int id = 0; id < rules->deed_count; id++) {
            const DeedRules *deed = &rules->deeds[id];
            if (!deed_is_open(deed, world->seats.weapons[seat], rules))
                continue;
            if (deed->within == WITHIN_ROOM && clears)
                judge_room(judge, seat, id, world);
            else if (deed->within == WITHIN_WIN)
                judge_win(judge, seat, id, wins, world);
        }
    }
    judge->is_won |= wins;
}

// Heroes who fight each other do no deeds.
void deeds_judge(DeedJudge *judge, const World *world) {
    if (world->rules->deed_count == 0 || !world->rules->flow.heroes_share_team)
        return;
    if (world->dice.tick == 1)
        begin_room(judge, world);
    for (int seat = 0; seat < world->seats.count; seat++) {
        const Measures tick = measures_of_tick(world, seat);
        judge_tick(&judge->seats[seat], &tick, world->rules);
    }
    note_deaths(judge, world);
    judge_ending(judge, world);
}
