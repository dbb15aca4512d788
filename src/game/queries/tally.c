#include "game/queries/tally.h"

#include <string.h>

static bool is_enemy(int actor, const Rules *rules) {
    return actor != NONE && actor != rules->game.hero && rules->actors[actor].type == TYPE_FIGHTER;
}

int wound_enemy(Wound wound, const Rules *rules) {
    return is_enemy(wound.maker, rules)    ? actor_original(wound.maker, rules)
           : is_enemy(wound.source, rules) ? actor_original(wound.source, rules)
                                           : NONE;
}

// A fall is the doing of whoever threw the hero, as a shot is of whoever loosed it.
static Wound wound_of(const GameEvent *event, const Kinds *kinds) {
    const int maker =
        event->harm == HARM_FALL && event->maker == NONE && kinds_has(kinds, event->by)
            ? actor_of(kinds, event->by)->derived.base
            : event->maker;
    return (Wound){event->source->derived.base, maker, event->harm, event->blow};
}

static void add_to(int32_t *count, int32_t more) {
    *count = count_plus(*count, more);
}

static void count_wound(SeatTally *seat, const GameEvent *event, const World *world) {
    const Wound wound = seat->last_wound = wound_of(event, &world->kinds);
    add_to(&seat->actors[wound_enemy(wound, world->rules)].damage, event->amount);
    if (wound.source != NONE) {
        add_to(&seat->actors[wound.source].own_damage, event->amount);
    } else {
        Count *hazard = &seat->hazards[wound.harm == HARM_RING];
        *hazard = (Count){event->source->name, hazard->number + event->amount};
    }
}

// The events of a wave's last tick outlive its entities and its deaths, so this goes by name.
static int actor_named(const char *name, const Rules *rules) {
    int id = rules->actor_count - 1;
    while (id > NONE && strcmp(rules->actors[id].name, name) != 0)
        id--;
    return id;
}

// A hero is the same entity in every wave.
static void count_event(SeatTally *seat, Entity hero, const GameEvent *event, const World *world) {
    const Rules *rules = world->rules;
    const bool is_done_to = entity_is(event->to, hero);
    if (event->type == GAME_EVENT_PARRY && is_done_to) {
        seat->parries++;
        add_to(&seat->actors[wound_enemy(wound_of(event, &world->kinds), rules)].parried, 1);
    } else if (event->type == GAME_EVENT_HIT && is_done_to && event->amount > 0) {
        count_wound(seat, event, world);
    } else if (event->type == GAME_EVENT_KILL && entity_is(event->by, hero) && !is_done_to) {
        add_to(&seat->actors[actor_original(actor_named(event->name, rules), rules)].felled, 1);
    }
}

static bool may_have_newcomers(const World *world) {
    for (size_t i = 0; i < world->births.count; i++) {
        const Birth *birth = &world->births.items[i];
        if ((birth->kind == BIRTH_ACTOR || birth->kind == BIRTH_ANNOUNCED) &&
            birth->spawn.actor->type == TYPE_FIGHTER)
            return true;
    }
    return world->dice.tick == 1;
}

static void count_newcomers(Tally *tally, const World *world) {
    JOIN (entity, &world->fighters, &world->kinds, &world->teams) {
        const int actor = actor_of(&world->kinds, entity)->derived.base;
        if (entity.generation >= tally->next_entity && is_enemy(actor, world->rules) &&
            *teams_at(&world->teams, entity) != world->seats.team)
            add_to(&tally->met[actor_original(actor, world->rules)], 1);
    }
    tally->next_entity = world->entities.next_generation;
}

void tally_from_events(Tally *tally, const World *world) {
    tally->ticks++;
    for (int seat = 0; seat < world->seats.count; seat++) {
        SeatTally *own = &tally->seats[seat];
        const GuardMiss miss = guard_timing_advance(&own->timing, world, seat);
        own->early += miss == MISS_EARLY;
        own->late += miss == MISS_LATE;
        for (size_t i = 0; i < world->game_events.count; i++)
            count_event(own, world->seats.heroes[seat], &world->game_events.items[i], world);
    }
    if (may_have_newcomers(world))
        count_newcomers(tally, world);
    deeds_judge(&tally->deeds, world);
}

EnemyCounts tally_against(const Tally *tally, int seat, int actor) {
    const ActorTally *own = &tally->seats[seat].actors[actor];
    return actor == NONE ? (EnemyCounts){0}
                         : (EnemyCounts){tally->met[actor], own->felled, own->parried, own->damage};
}

static bool comes_before(Count a, Count b) {
    return a.number != b.number ? a.number > b.number : strcmp(a.name, b.name) < 0;
}

static void counts_add(Counts *counts, Count count) {
    if (count.number == 0)
        return;
    int place = counts->count++;
    for (; place > 0 && comes_before(count, counts->items[place - 1]); place--)
        counts->items[place] = counts->items[place - 1];
    counts->items[place] = count;
}

Counts tally_damage(const SeatTally *tally, const Rules *rules) {
    Counts counts = {0};
    for (int id = NONE + 1; id < rules->actor_count; id++)
        counts_add(&counts, (Count){rules->actors[id].name, tally->actors[id].own_damage});
    for (int hazard = 0; hazard < HAZARD_COUNT; hazard++)
        counts_add(&counts, tally->hazards[hazard]);
    return counts;
}

Counts tally_kills(const SeatTally *tally, const Rules *rules) {
    Counts counts = {0};
    for (int id = NONE + 1; id < rules->actor_count; id++)
        counts_add(&counts, (Count){rules->actors[id].name, tally->actors[id].felled});
    return counts;
}
