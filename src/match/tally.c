#include "match/tally.h"

#include <string.h>

#include "store/recording/playback.h"

// An event may name a variant of an actor, which goes when its game does. A hazard's name stays.
static const char *lasting_name(const char *name, const Rules *rules) {
    for (int id = 1; id < rules->actor_count; id++)
        if (strcmp(rules->actors[id].name, name) == 0)
            return rules->actors[id].name;
    return name;
}

static bool comes_before(Count a, Count b) {
    return a.number != b.number ? a.number > b.number : strcmp(a.name, b.name) < 0;
}

static void counts_add(Counts *counts, const char *name, int number, const Rules *rules) {
    int place = 0;
    while (place < counts->count && strcmp(counts->items[place].name, name) != 0)
        place++;
    if (place == counts->count)
        counts->items[counts->count++] = (Count){lasting_name(name, rules), 0};
    Count count = counts->items[place];
    count.number += number;
    for (; place > 0 && comes_before(count, counts->items[place - 1]); place--)
        counts->items[place] = counts->items[place - 1];
    counts->items[place] = count;
}

// A fall is the doing of whoever threw the hero, as a shot is of whoever loosed it.
static int maker_of(const GameEvent *event, const Kinds *kinds) {
    return event->harm == HARM_FALL && event->maker == NONE && kinds_has(kinds, event->by)
               ? actor_of(kinds, event->by)->derived.base
               : event->maker;
}

// The events of a wave's last tick outlive its entities, but a hero is the same one in every wave.
static void count_event(SeatTally *seat, Entity hero, const GameEvent *event, const World *world) {
    const Rules *rules = world->rules;
    const bool is_done_to = entity_is(event->to, hero);
    if (event->type == GAME_EVENT_PARRY && is_done_to) {
        seat->parries++;
    } else if (event->type == GAME_EVENT_HIT && is_done_to && event->amount > 0) {
        counts_add(&seat->damage, event->source->name, event->amount, rules);
        seat->last_wound = (Wound){event->source->derived.base, maker_of(event, &world->kinds),
                                   event->harm, event->blow};
    } else if (event->type == GAME_EVENT_KILL && entity_is(event->by, hero) && !is_done_to) {
        counts_add(&seat->kills, event->name, 1, rules);
    }
}

void tally_from_events(Tally *tally, const World *world) {
    for (int seat = 0; seat < world->seats.count; seat++) {
        SeatTally *own = &tally->seats[seat];
        const GuardMiss miss = guard_timing_advance(&own->timing, world, seat);
        own->early += miss == MISS_EARLY;
        own->late += miss == MISS_LATE;
        for (size_t i = 0; i < world->game_events.count; i++)
            count_event(own, world->seats.heroes[seat], &world->game_events.items[i], world);
    }
}

bool tally_complete(Tally *tally, const Recording *recording, Error *error) {
    if (tally->first_tick == 0)
        return true;
    Tally whole = *tally;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        whole.seats[seat].timing = (GuardTiming){0};
    Game game;
    bool is_same = game_init(&game, recording->rules, recording->header.setup, error);
    while (is_same && game.ticks < tally->first_tick) {
        is_same = playback_tick(recording, &game, error) == PLAYBACK_SAME;
        tally_from_events(&whole, &game.world);
    }
    game_fini(&game);
    whole.first_tick = 0;
    // What the tally had came later than all that was just counted.
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        whole.seats[seat].timing = tally->seats[seat].timing;
        if (tally->seats[seat].damage.count > 0)
            whole.seats[seat].last_wound = tally->seats[seat].last_wound;
    }
    if (is_same)
        *tally = whole;
    return is_same;
}
