#include "game/systems/ground.h"

#include "game/space/terrain.h"

void deaths_from_ground(Deaths *deaths, const Kinds *kinds, const Positions *positions,
                        const Ground *ground, const Rules *rules) {
    if (!ground_is_changing(ground))
        return;
    JOIN (entity, kinds, positions) {
        const ActorRules *actor = actor_of(kinds, entity);
        const Tile tile = terrain_tile_under(ground, *positions_at(positions, entity));
        const bool is_replaced = actor == stage_tile_actor(ground->stage, tile, rules) &&
                                 actor != stage_tile_actor(ground->next, tile, rules);
        const bool falls = actor->type != TYPE_SHOT && stage_tile(ground->next, tile) == TILE_DROP;
        if (actor->type != TYPE_FIGHTER && (is_replaced || falls))
            deaths_queue_quiet(deaths, entity);
    }
}

// The stages may come round again, so nothing that they bring is worth points.
void births_from_ground(Births *births, const Ground *ground, const Rules *rules) {
    if (!ground->next)
        return;
    const int warning = stage_warning(ground->stage);
    const bool warns = ground->ticks_left == warning + 1;
    if (!warns && !ground_is_changing(ground))
        return;
    for (Tile tile = {0, 0}; tile.row < ground->stage->rows; tile.row++) {
        for (tile.column = 0; tile.column < ground->stage->columns; tile.column++) {
            const ActorRules *actor = stage_tile_actor(ground->next, tile, rules);
            if (actor && actor != stage_tile_actor(ground->stage, tile, rules) &&
                (actor->type == TYPE_SHOT) == warns)
                births_queue(births, (Birth){.kind = warns ? BIRTH_ANNOUNCED : BIRTH_ACTOR,
                                             .parent = NO_ENTITY,
                                             .origin.is_endless = true,
                                             .team = (Team)actor->team,
                                             .announce = (uint16_t)warning,
                                             .position = terrain_tile_centre(ground, tile),
                                             .spawn = {.actor = actor, .owner = NO_ENTITY}});
        }
    }
}

void position_from_ground(Positions *positions, const FallenHeroes *fallen, const Ground *ground) {
    if (!ground_is_changing(ground))
        return;
    JOIN (hero, fallen, positions) {
        Position *position = positions_edit(positions, hero);
        *position = terrain_nearest_safe(ground, (Circle){*position, 0});
    }
}

void ground_from_time(Ground *ground, const Rules *rules, const Dice *dice) {
    if (ground->next && --ground->ticks_left == 0)
        ground_become(ground, ground->next, rules, dice_roll(dice, ROLL_GROUND, 0));
}

void ground_from_wave(Ground *ground, const Wave *wave) {
    ground->is_at_rest = wave->phase != PHASE_FIGHT;
    if (ground->is_at_rest)
        ground->next = NULL;
}
