#include "game/systems/triggers.h"

static bool event_comes_before(const void *earlier, const void *later) {
    const GameEvent *a = earlier, *b = later;
    return entity_is(a->by, b->by) ? entity_is_older(a->to, b->to) : entity_is_older(a->by, b->by);
}

// For a system that has found them in the order of storage.
static void events_sort_from(GameEvents *events, size_t first) {
    if (events->count > first)
        array_sort(events->items + first, events->count - first, sizeof *events->items,
                   event_comes_before);
}

void events_from_clashes(GameEvents *events, const Clashes *clashes) {
    for (size_t i = 0; i < clashes->count; i++) {
        const Clash *clash = &clashes->items[i];
        game_events_push(events, (GameEvent){.type = GAME_EVENT_CLASH,
                                             .by = clash->fighter,
                                             .to = clash->opponent,
                                             .place = clash->place});
    }
}

void events_from_hits(GameEvents *events, const Hits *hits, const Origins *origins) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (!hit_is_blow(hit) && hit->dealt == 0)
            continue;
        const Entity by = hit_is_blow(hit) ? hit->attacker : hit->owner;
        game_events_push(events, (GameEvent){.type = hit->parried   ? GAME_EVENT_PARRY
                                                     : hit->blocked ? GAME_EVENT_BLOCK
                                                                    : GAME_EVENT_HIT,
                                             .by = by,
                                             .to = hit->victim,
                                             .amount = hit->dealt,
                                             .harm = (Harm)hit->harm,
                                             .blow = (Blow)hit->blow,
                                             .source = hit->source,
                                             .maker = origin_of(origins, by).maker,
                                             .place = hit->place});
    }
}

void events_from_deathblows(GameEvents *events, const Hits *hits) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (hit->is_deathblow)
            game_events_push(events, (GameEvent){.type = GAME_EVENT_DEATHBLOW,
                                                 .by = hit->attacker,
                                                 .to = hit->victim,
                                                 .place = hit->place});
    }
}

void events_from_posture(GameEvents *events, const Postures *postures, const Positions *positions) {
    const size_t first = events->count;
    JOIN (entity, postures, positions)
        if (postures_at(postures, entity)->just_broke)
            game_events_push(events, (GameEvent){.type = GAME_EVENT_BREAK,
                                                 .by = postures_at(postures, entity)->by,
                                                 .to = entity,
                                                 .place = *positions_at(positions, entity)});
    events_sort_from(events, first);
}

void events_from_moves(GameEvents *events, const Seats *seats, const Combos *combos,
                       const Dashes *dashes, const Positions *positions) {
    for (int seat = 0; seat < seats->count; seat++) {
        const Entity hero = seats->heroes[seat];
        const bool dashed = dashes_at(dashes, hero)->started;
        if (dashed || combos_at(combos, hero)->started)
            game_events_push(events,
                             (GameEvent){.type = dashed ? GAME_EVENT_DASH : GAME_EVENT_SWING,
                                         .by = hero,
                                         .to = NO_ENTITY,
                                         .place = *positions_at(positions, hero)});
    }
}

void events_from_collectables(GameEvents *events, const Collectables *collectables,
                              const Seats *seats, const FallenHeroes *fallen,
                              const CharacterViews *views, const Kinds *kinds) {
    const size_t first = events->count;
    JOIN (entity, collectables, views, kinds) {
        const Circle own = view_body(views_at(views, entity));
        for (int seat = 0; seat < seats->count; seat++) {
            const Entity hero = seats->heroes[seat];
            if (fallen_has(fallen, hero) || !circles_overlap(own, view_body(views_at(views, hero))))
                continue;
            game_events_push(events, (GameEvent){.type = GAME_EVENT_PICKUP,
                                                 .by = hero,
                                                 .to = entity,
                                                 .place = own.centre,
                                                 .name = actor_of(kinds, entity)->name});
            break;
        }
    }
    events_sort_from(events, first);
}

void events_from_deaths(GameEvents *events, const Deaths *deaths) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        if (death->source && death->actor->type == TYPE_FIGHTER)
            game_events_push(events, (GameEvent){.type = GAME_EVENT_KILL,
                                                 .by = death->killer,
                                                 .to = death->entity,
                                                 .place = death->body.centre,
                                                 .name = death->actor->name});
    }
}

void events_from_choices(GameEvents *events, const Wave *wave, const Seats *seats,
                         const Pickups *pickups, const Positions *positions, const Rules *rules) {
    for (int seat = 0; seat < seats->count; seat++) {
        const Entity taken = wave->just_taken[seat];
        if (pickups_has(pickups, taken))
            game_events_push(events,
                             (GameEvent){.type = GAME_EVENT_PICKUP,
                                         .by = seats->heroes[seat],
                                         .to = taken,
                                         .place = *positions_at(positions, taken),
                                         .name = pickup_name(pickups_at(pickups, taken), rules)});
    }
}
