#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

// Whether a weapon, an upgrade or a status changes this member of an actor.
static bool any_edit_sets(const Rules *rules, size_t offset) {
    bool sets = false;
    for (int i = 0; i < rules->weapon_count; i++)
        sets |= edits_find(&rules->weapons[i].edits, offset) != NULL;
    for (int i = 0; i < rules->upgrade_count; i++)
        sets |= edits_find(&rules->upgrades[i].edits, offset) != NULL;
    for (int i = 0; i < rules->status_count; i++)
        sets |= edits_find(&rules->statuses[i].edits, offset) != NULL;
    return sets;
}

static void stage_derive(StageRules *stage, const Rules *rules) {
    const bool changes = stage->next.count > 0 || stage->is_next;
    stage->columns = (int)strlen(stage->map[0]);
    for (int row = 0; row < MAX_STAGE_ROWS; row++) {
        for (int column = 0; stage->map[row][column]; column++) {
            const char glyph = stage->map[row][column];
            const ActorRules *actor = stage_actor(stage, glyph, rules);
            StageRow *bits = &stage->bits[row];
            bits->walls |= (uint64_t)(glyph == TILE_WALL) << column;
            bits->drops |= (uint64_t)(glyph == TILE_DROP) << column;
            bits->props |= (uint64_t)(actor && actor_is_solid_prop(actor)) << column;
            if (changes && actor && actor->type == TYPE_SHOT && actor->touch.damage > 0)
                bits->fires |= UINT64_C(1) << column;
            stage->rows = row + 1;
        }
    }
}

// The pause is time to see the pick-ups, for a hero who is running that way; in a duel, to see who
// won. One who must set off afresh needs only the tick in which they appear.
static FlowRules flow_of(const Rules *rules) {
    if (rules_are_versus(rules))
        return (FlowRules){.last_hero_wins_wave = true,
                           .heroes_start_apart = true,
                           .waves_repeat = true,
                           .pause = 2 * TICKS_PER_SECOND,
                           .overtime = 3 * 60 * TICKS_PER_SECOND,
                           .most_draws = int_max(rules->game.rounds_to_win, 3)};
    bool has_rooms = false;
    for (int number = 1; number <= rules_last_wave(rules); number++)
        has_rooms |= rules_offer_rooms(rules, number);
    return (FlowRules){.heroes_share_outcome = true,
                       .heroes_share_team = true,
                       .waves_repeat = rules->game.endless_from > 0,
                       .raises_fallen = true,
                       .offers_prizes = true,
                       .opens_doors = rules->door_count > NONE + 1 || has_rooms,
                       .doors_choose_rooms = has_rooms,
                       .needs_fresh_walk = rules->game.fresh_walk,
                       .pause = rules->game.fresh_walk ? 1 : TICKS_PER_SECOND / 2};
}

// Some names are kept as text. As with any other, case makes no difference, and "none" is no name.
static void read_as_name(char text[NAME_SIZE]) {
    text_lower(text);
    if (strcmp(text, "none") == 0)
        memset(text, 0, NAME_SIZE);
}

void rules_derive(Rules *rules) {
    rules->flow = flow_of(rules);
    for (int id = 0; id < rules->room_count; id++) {
        rules->rooms[id].is_room = true;
        text_lower(rules->rooms[id].kind);
    }
    for (int id = 0; id < rules->wave_count; id++)
        text_lower(rules->waves[id].kind);
    for (int id = 0; id < rules->deed_count; id++)
        read_as_name(rules->deeds[id].kind);
    for (int id = 0; id < rules->weapon_count; id++)
        read_as_name(rules->weapons[id].earned_by);
    if (text_equal_any_case(rules->game.leads_to, "none"))
        memset(rules->game.leads_to, 0, sizeof rules->game.leads_to);
    for (int id = 0; id < rules->actor_count; id++) {
        rules->actors[id].derived.base = id;
        actor_derive(&rules->actors[id], rules);
    }
    for (int id = 0; id < rules->animation_count; id++)
        rules->derived.blinks |= rules->animations[id].blink > 0;
    rules->derived.guards = rules->actors[rules->game.hero].animator.guard != NONE ||
                            any_edit_sets(rules, offsetof(ActorRules, animator.guard));
    rules->derived.clashes = any_edit_sets(rules, offsetof(ActorRules, animator.rebound));
    rules->derived.postures = any_edit_sets(rules, offsetof(ActorRules, posture.most));
    for (int id = 0; id < rules->actor_count; id++) {
        rules->derived.clashes |= rules->actors[id].animator.rebound != NONE;
        rules->derived.postures |= rules->actors[id].posture.most > 0;
    }
    for (int id = 0; id < rules->stage_count; id++)
        for (int i = 0; i < rules->stages[id].next.count; i++)
            rules->stages[rules->stages[id].next.items[i]].is_next = true;
    for (int id = 0; id < rules->stage_count; id++)
        stage_derive(&rules->stages[id], rules);
}

void rules_free(Rules *rules) {
    if (!rules)
        return;
    for (int i = 0; i < rules->upgrade_count; i++)
        free(rules->upgrades[i].edits.items);
    for (int i = 0; i < rules->weapon_count; i++)
        free(rules->weapons[i].edits.items);
    for (int i = 0; i < rules->status_count; i++)
        free(rules->statuses[i].edits.items);
    for (int i = 0; i < rules->drawing_count; i++)
        for (int size = 0; size < SIZE_COUNT; size++)
            free((char *)rules->drawings[i].sheets[size]);
    free(rules->drawings);
    free(rules->difficulties);
    free(rules->actors);
    free(rules->animations);
    free(rules->groups);
    free(rules->squads);
    free(rules->waves);
    free(rules->rooms);
    free(rules->upgrades);
    free(rules->weapons);
    free(rules->statuses);
    free(rules->triggers);
    free(rules->stages);
    free(rules->doors);
    free(rules->lines);
    free(rules->deeds);
    free(rules);
}

Buttons rules_buttons(const Rules *rules) {
    return (Buttons)(BUTTONS_WALK | BUTTON_ATTACK | BUTTON_DASH |
                     (rules->derived.guards ? BUTTON_GUARD : 0) |
                     (rules_are_versus(rules) ? BUTTON_FORFEIT : 0));
}

int rules_last_wave(const Rules *rules) {
    return int_min(rules->game.last_wave, rules->wave_count);
}

const WaveRules *rules_wave(const Rules *rules, int number) {
    const int last = rules_last_wave(rules);
    const int first = int_clamp(rules->game.endless_from, 1, last);
    if (number > last)
        number = first + (number - last - 1) % (last - first + 1);
    return &rules->waves[number - 1];
}

bool wave_may_bring(const WaveRules *wave, int actor, const Rules *rules) {
    for (int i = 0; i < wave->squads.count; i++)
        if (spawn_list_has(&rules->squads[wave->squads.items[i]].spawn, actor))
            return true;
    return index_list_has(&wave->one_of, actor) || spawn_list_has(&wave->spawn, actor) ||
           spawn_list_has(&wave->roster, actor);
}

bool rules_may_end_with(const Rules *rules, int actor) {
    const int last = rules_last_wave(rules);
    if (last == 0)
        return false;
    const IndexList *rooms = &rules_wave(rules, last)->rooms;
    bool may = wave_may_bring(rules_room(rules, last, rules_first_room(rules, last)), actor, rules);
    for (int i = 0; i < rooms->count; i++)
        may |= wave_may_bring(rules_room(rules, last, rooms->items[i]), actor, rules);
    return may;
}

bool rules_offer_rooms(const Rules *rules, int number) {
    return number <= MAX_WAVES && rules_wave(rules, number)->rooms.count > 0 &&
           !rules_are_versus(rules);
}

int rules_first_room(const Rules *rules, int number) {
    const IndexList *rooms = &rules_wave(rules, number)->rooms;
    return rooms->count == 0 || index_list_has(rooms, OWN_ROOM) || rules_are_versus(rules)
               ? OWN_ROOM
               : rooms->items[0];
}

const WaveRules *rules_room(const Rules *rules, int number, int room) {
    return room == OWN_ROOM ? rules_wave(rules, number) : &rules->rooms[room];
}

const WaveRules *rules_room_on(const Rules *rules, const Itinerary *itinerary, int number) {
    return rules_room(rules, number,
                      number <= MAX_WAVES ? itinerary->rooms[number - 1]
                                          : rules_first_room(rules, number));
}

const WaveRules *rules_wave_with(const Rules *rules, const WaveRules *room) {
    for (int i = 0; room->is_room && i < rules_last_wave(rules); i++)
        if (index_list_has(&rules->waves[i].rooms, (int)(room - rules->rooms)))
            return &rules->waves[i];
    return NULL;
}

const WaveRules *rules_next_played(const Rules *rules, const WaveRules *previous) {
    const bool was_room = previous && previous->is_room;
    const ptrdiff_t wave = previous && !was_room ? previous - rules->waves + 1 : 0;
    if (!was_room && wave < rules_last_wave(rules))
        return &rules->waves[wave];
    for (ptrdiff_t id = (was_room ? previous - rules->rooms : OWN_ROOM) + 1; id < rules->room_count;
         id++)
        if (rules_wave_with(rules, &rules->rooms[id]))
            return &rules->rooms[id];
    return NULL;
}

int64_t rules_most_fighters(const Rules *rules) {
    int64_t placed = 0, largest_wave = 0;
    for (int i = 0; i < rules->group_count; i++)
        placed += spawn_list_total(&rules->groups[i].spawn);
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));) {
        const int64_t all =
            (int64_t)spawn_list_total(&wave->spawn) * wave->rounds + wave->budget + wave->time;
        const int64_t at_once = all < wave->at_once && !wave_is_step(wave) ? all : wave->at_once;
        largest_wave = at_once > largest_wave ? at_once : largest_wave;
        // A squad comes whole, and may join the last enemy before it.
        for (int k = 0; k < wave->squads.count; k++) {
            const int joined = 1 + spawn_list_total(&rules->squads[wave->squads.items[k]].spawn);
            largest_wave = joined > largest_wave ? joined : largest_wave;
        }
    }
    return placed + largest_wave;
}

const DrawingRules *rules_drawing(const Rules *rules, const char *name) {
    for (int i = 0; i < rules->drawing_count; i++)
        if (strcmp(rules->drawings[i].name, name) == 0)
            return &rules->drawings[i];
    return stock_drawing(name);
}

const ActorRules *stage_actor(const StageRules *stage, char glyph, const Rules *rules) {
    if (glyph == TILE_FLOOR || glyph == TILE_WALL || glyph == TILE_DROP || glyph == TILE_START)
        return NULL;
    for (int i = 0; i < stage->actors.count; i++)
        if (rules->actors[stage->actors.items[i]].look.glyph == glyph)
            return &rules->actors[stage->actors.items[i]];
    return NULL;
}
