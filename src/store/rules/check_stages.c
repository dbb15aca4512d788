// Stages that are malformed, or that cannot be crossed or finished.
#include <string.h>

#include "game/entities/sync_components.h"
#include "game/space/pathfinding.h"
#include "store/rules/check.h"

typedef struct {
    char text[16];
} RowKey;

static RowKey row_key(int row) {
    RowKey key;
    snprintf(key.text, sizeof key.text, "row_%d", row + 1);
    return key;
}

static bool check_row(const StageRules *stage, int row, const Rules *rules, Draft *draft) {
    static const char tiles[] = {TILE_FLOOR, TILE_WALL, TILE_DROP, TILE_START, '\0'};
    const char *text = stage->map[row];
    if (!*text) {
        draft_blame(draft, SECTION_STAGE, stage->name, row_key(row).text,
                    "row_%d is missing or empty", row + 1);
        return false;
    }
    for (int column = 0; text[column]; column++) {
        if (strchr(tiles, text[column]) || stage_actor(stage, text[column], rules))
            continue;
        draft_blame(draft, SECTION_STAGE, stage->name, row_key(row).text,
                    "character %d of row_%d is not . (floor), # (wall), ~ (drop), @ (start), or "
                    "the glyph of one of its \"actors\"",
                    column + 1, row + 1);
        return false;
    }
    if ((int)strlen(text) != stage->columns)
        draft_blame(draft, SECTION_STAGE, stage->name, row_key(row).text,
                    "row_%d has %zu characters and row_1 has %d", row + 1, strlen(text),
                    stage->columns);
    return (int)strlen(text) == stage->columns;
}

// Enemies, upgrades and doors appear on any floor, so a hero must be able to walk to all of it.
static void check_crossing(const StageRules *stage, Tile start, Draft *draft) {
    DistanceMap map;
    distance_map_fill(&map, stage, start);
    for (Tile tile = {0, 0}; tile.row < stage->rows; tile.row++) {
        for (tile.column = 0; tile.column < stage->columns; tile.column++) {
            if (stage_tile(stage, tile) != TILE_FLOOR ||
                map.steps[tile.row][tile.column] != UNREACHABLE)
                continue;
            draft_blame(draft, SECTION_STAGE, stage->name, row_key(tile.row).text,
                        "the room cannot be crossed: walls or drops cut character %d of row_%d off "
                        "from the %s",
                        tile.column + 1, tile.row + 1,
                        stage->map[start.row][start.column] == TILE_START ? "start"
                                                                          : "rest of the floor");
            return;
        }
    }
}

// Its width with any of the weapons.
static float widest_hero(const Rules *rules) {
    float widest = 0;
    for (int weapon = 0; weapon < int_max(rules->weapon_count, 1); weapon++) {
        const VariantKey key = hero_variant(rules, weapon, &(Loadout){{0}});
        widest = float_max(widest, 2 * variant_rules(&key, rules).body.radius);
    }
    return widest;
}

static Tile first_floor(const StageRules *stage) {
    for (Tile tile = {0, 0}; tile.row < stage->rows; tile.row++)
        for (tile.column = 0; tile.column < stage->columns; tile.column++)
            if (stage_tile(stage, tile) == TILE_FLOOR)
                return tile;
    return (Tile){0, 0};
}

// Why the one stage cannot become the other, or NULL. A warning's lane is drawn up to a wall, and a
// wave counts its own enemies, so neither walls nor fighters may come with a change.
static const char *why_no_change(const StageRules *stage, const StageRules *next,
                                 const Rules *rules) {
    if (next->rows != stage->rows || next->columns != stage->columns)
        return "has a map of another size";
    const Ground ground = {.stage = stage, .next = next};
    bool has_refuge = false;
    for (Tile tile = {0, 0}; tile.row < stage->rows; tile.row++) {
        if (next->bits[tile.row].walls != stage->bits[tile.row].walls)
            return "has other walls; only floor, drops and actors can change";
        for (tile.column = 0; tile.column < stage->columns; tile.column++) {
            const ActorRules *actor = stage_tile_actor(next, tile, rules);
            if (actor && actor->type == TYPE_FIGHTER &&
                actor != stage_tile_actor(stage, tile, rules))
                return "places a fighter; after the start, only a wave can bring those";
            has_refuge |= stage_tile(stage, tile) == TILE_FLOOR &&
                          !(terrain_unsafe(&ground, tile.row) >> tile.column & 1);
        }
    }
    return has_refuge ? NULL
                      : "leaves no floor to stand on: some must neither fall nor burn in either";
}

static void check_changes(const StageRules *stage, const Rules *rules, Draft *draft) {
    for (int i = 0; i < stage->next.count; i++) {
        const StageRules *next = &rules->stages[stage->next.items[i]];
        const char *fault = why_no_change(stage, next, rules);
        if (fault)
            draft_blame(draft, SECTION_STAGE, stage->name, "next", "[stage %s] %s", next->name,
                        fault);
    }
}

static void check_stage(const StageRules *stage, const Rules *rules, Draft *draft) {
    Tile start = first_floor(stage);
    int starts = 0;
    for (int row = 0; row < stage->rows; row++) {
        if (!check_row(stage, row, rules, draft))
            return;
        for (const char *at = stage->map[row]; (at = strchr(at, TILE_START)); at++, starts++)
            start = (Tile){(int)(at - stage->map[row]), row};
    }
    const float tile = stage->rows > 0 ? float_min(rules->game.width / (float)stage->columns,
                                                   rules->game.height / (float)stage->rows)
                                       : 0;
    const float hero = widest_hero(rules);
    if (starts > 1 || (starts == 0 && !(stage->is_next && stage->rows > 0)))
        draft_blame(draft, SECTION_STAGE, stage->name, "row_1",
                    "the map needs one @, where the heroes start, and has %d", starts);
    else if (tile > 0 && tile < hero)
        draft_blame(draft, SECTION_STAGE, stage->name, "row_1",
                    "the room cannot be crossed: a tile is %g units across and the hero %g; use "
                    "fewer rows or columns, or a larger ground",
                    (double)tile, (double)hero);
    else
        check_crossing(stage, start, draft);
    check_changes(stage, rules, draft);
    for (int i = 0; i < stage->actors.count; i++) {
        const ActorRules *actor = &rules->actors[stage->actors.items[i]];
        if (actor->type == TYPE_FIGHTER && actor->team != rules->actors[rules->game.hero].team &&
            actor->fighter.counts && actor->health.most == 0 && actor->life.ticks == 0)
            draft_blame(draft, SECTION_STAGE, stage->name, "actors",
                        "the room cannot be finished: [actor %s] is an enemy with no health; give "
                        "it some, or \"type = prop\"",
                        actor->name);
    }
}

// A stage without rows is allowed while no wave names it, for others to be like.
static bool stage_is_checked(int id, const Rules *rules) {
    bool checked = rules->stages[id].rows > 0;
    for (int i = 0; i < rules->wave_count; i++)
        checked |= index_list_has(&rules->waves[i].stages, id);
    for (int i = 0; i < rules->room_count; i++)
        checked |= index_list_has(&rules->rooms[i].stages, id);
    return checked;
}

void check_stages(const Rules *rules, Draft *draft) {
    for (int id = 0; id < rules->stage_count; id++)
        if (stage_is_checked(id, rules))
            check_stage(&rules->stages[id], rules, draft);
}
