#include "game/waves/layout.h"

#include "base/trig.h"
#include "game/entities/spawn.h"
#include "game/space/terrain.h"

// A box that is cut into equal plots, which are counted row by row.
typedef struct {
    Box box;
    int columns, rows;
} Plots;

// About `count` plots, as near to square as they can be.
static Plots plots_of(Box box, int count) {
    const Vec size = vec_sub(box.most, box.least);
    const float shape = size.y > 0 ? size.x / size.y : (float)count;
    const int columns = int_clamp(float_round(sqrtf((float)count * shape)), 1, count);
    return (Plots){box, columns, (count + columns - 1) / columns};
}

static Vec plots_at(const Plots *plots, int plot, Vec share) {
    const int column = plot % plots->columns, row = plot / plots->columns;
    return box_at(plots->box, vec(((float)column + share.x) / (float)plots->columns,
                                  ((float)row + share.y) / (float)plots->rows));
}

// Ground without walls is measured by its view.
static Vec unscaled_size(const GameRules *rules) {
    return rules->width > 0 ? vec(rules->width, rules->height)
                            : vec(rules->view_width, rules->view_height);
}

Ground layout_ground(const GameRules *rules, int scale) {
    const Vec size = unscaled_size(rules);
    const Vec most = rules->scale_along == SCALE_HEIGHT ? vec(size.x, size.y * (float)scale)
                                                        : vec_scale(size, sqrtf((float)scale));
    return (Ground){.box = {vec(0, 0), most}, .walled = rules->width > 0};
}

// Where a point of the rules falls in one plot. At scale 1 it is that very point.
static Vec place_in_plot(const GameRules *rules, int scale, int plot, Vec point) {
    const Vec size = unscaled_size(rules), whole = layout_ground(rules, scale).box.most;
    const int columns = rules->scale_along == SCALE_HEIGHT ? 1 : float_round(sqrtf((float)scale));
    const int rows = (scale + columns - 1) / columns, column = plot % columns, row = plot / columns;
    const Vec part = vec(whole.x / (float)columns, whole.y / (float)rows);
    return vec(part.x * (float)column + point.x * (part.x / size.x),
               part.y * (float)row + point.y * (part.y / size.y));
}

// False if the map has no start, which only a stage that another becomes may lack.
static bool find_start(const StageRules *stage, Tile *start) {
    for (int row = 0; row < stage->rows; row++) {
        const char *found = strchr(stage->map[row], TILE_START);
        if (found) {
            *start = (Tile){(int)(found - stage->map[row]), row};
            return true;
        }
    }
    return false;
}

// The doors are always on the right, so the heroes keep their side of a map that is turned left to
// right. It is turned only if that leaves them on bare floor.
void layout_lay_stage(Ground *ground, const StageRules *stage, const Rules *rules,
                      const Dice *dice) {
    if (!stage)
        return;
    ground_become(ground, stage, rules, dice_roll_timeless(dice, ROLL_GROUND, 0));
    Tile start;
    if (!stage->mirrors || !find_start(stage, &start))
        return;
    const uint32_t flips = random_below(dice_roll_timeless(dice, ROLL_GROUND, 1), 4);
    const char opposite = stage->map[start.row][stage->columns - 1 - start.column];
    ground->flips_y = flips & 1;
    ground->flips_x = flips & 2 && (opposite == TILE_FLOOR || opposite == TILE_START);
}

static Vec start_of_stage(const Ground *ground) {
    Tile start;
    if (!find_start(ground->stage, &start))
        return box_centre(ground->box);
    start.column = terrain_flipped(ground, start).column;
    return terrain_tile_centre(ground, start);
}

// The second stands opposite the first, and the others a quarter turn round the ground from them.
static Vec rival_place(Vec first, const Ground *ground, int seat) {
    const Vec middle = box_centre(ground->box);
    Vec out = vec_sub(first, middle);
    if (seat >= 2)
        out = vec(-out.y * middle.x / middle.y, out.x * middle.y / middle.x);
    return seat % 2 ? vec_sub(middle, out) : vec_add(middle, out);
}

Position layout_hero_place(const Rules *rules, const Ground *ground, int scale, int seat,
                           int seats) {
    const GameRules *game = &rules->game;
    const float gap = 3 * rules->actors[game->hero].body.radius;
    const Vec start = ground->stage
                          ? start_of_stage(ground)
                          : place_in_plot(game, scale, scale / 2, vec(game->hero_x, game->hero_y));
    const Vec in_file = vec(start.x, start.y + gap * ((float)seat - (float)(seats - 1) / 2));
    return terrain_nearest_floor(
        ground, rules->flow.heroes_start_apart ? rival_place(start, ground, seat) : in_file);
}

void layout_stage(World *world) {
    const StageRules *stage = world->ground.stage;
    for (Tile tile = {0, 0}; stage && tile.row < stage->rows; tile.row++) {
        for (tile.column = 0; tile.column < stage->columns; tile.column++) {
            const ActorRules *actor = stage_tile_actor(stage, tile, world->rules);
            if (actor)
                spawn_birth(world, &(Birth){.kind = BIRTH_ACTOR,
                                            .position = terrain_tile_centre(&world->ground, tile),
                                            .team = (Team)actor->team,
                                            .spawn = {.actor = actor, .owner = NO_ENTITY}});
        }
    }
}

// Draws from the list without putting back, so the kinds are mixed and their numbers are exact.
static int draw_actor(SpawnList *left, int total, uint64_t roll) {
    Spawn *spawn = &left->items[spawn_list_place(left, (int)random_below(roll, (uint32_t)total))];
    spawn->number--;
    return spawn->actor;
}

// In loose ranks, row by row, which also puts neighbours near each other in memory.
static void place_group(World *world, const GroupRules *group, int scale, int plot) {
    const int count = spawn_list_total(&group->spawn);
    if (count == 0)
        return;
    const Vec centre = vec(group->x, group->y), half = vec(group->width / 2, group->height / 2);
    const Plots ranks = plots_of((Box){vec_sub(centre, half), vec_add(centre, half)}, count);
    SpawnList left = group->spawn;
    for (int nth = 0; nth < count; nth++) {
        const Entity next = {0, world->entities.next_generation};
        const uint64_t order = dice_roll_for(&world->dice, ROLL_GROUP_ORDER, next);
        const ActorRules *actor = &world->rules->actors[draw_actor(&left, count - nth, order)];
        const Vec jitter = random_shares(dice_roll_for(&world->dice, ROLL_GROUP_PLACE, next));
        const Vec place =
            plots_at(&ranks, nth, vec_add(vec(0.25F, 0.25F), vec_scale(jitter, 0.5F)));
        const Birth birth = {.kind = BIRTH_ACTOR,
                             .position = place_in_plot(&world->rules->game, scale, plot, place),
                             .direction = angle_wrap(radians(group->direction)),
                             .team = (Team)(group->team == OWN_TEAM ? actor->team : group->team),
                             .spawn = {.actor = actor, .owner = NO_ENTITY}};
        spawn_birth(world, &birth);
    }
}

void layout_groups(World *world, int scale) {
    for (int plot = 0; plot < scale; plot++)
        for (int i = 0; i < world->rules->group_count; i++)
            place_group(world, &world->rules->groups[i], scale, plot);
}

static bool is_clear_of_heroes(Circle pillar, const World *world) {
    JOIN (hero, &world->inputs, &world->views)
        if (circles_overlap(pillar, circle_grown(view_body(views_at(&world->views, hero)), 4)))
            return false;
    return true;
}

// Each has a plot to itself, and keeps to the middle of it.
void layout_pillars(World *world, int count) {
    const float radius = world->rules->game.pillar_radius, passage = 30;
    if (count == 0)
        return;
    const Plots plots = plots_of(box_shrunk(world->ground.box, passage / 2), count);
    for (int plot = 0; plot < count; plot++) {
        const Box whole = {plots_at(&plots, plot, vec(0, 0)), plots_at(&plots, plot, vec(1, 1))};
        const Box room = box_shrunk(whole, radius + passage / 2);
        if (room.most.x < room.least.x || room.most.y < room.least.y)
            return;
        const uint64_t roll = dice_roll(&world->dice, ROLL_PILLAR, (uint64_t)plot);
        for (uint64_t attempt = 0; attempt < 8; attempt++) {
            const Circle pillar = {box_at(room, random_shares(hash_mix(roll, attempt))), radius};
            if (is_clear_of_heroes(pillar, world)) {
                spawn_obstacle(world, pillar);
                break;
            }
        }
    }
}
