#include "store/rules/check.h"

#include <inttypes.h>
#include <string.h>

#include "game/entities/sync_components.h"
#include "game/space/pathfinding.h"
#include "store/rules/sheet.h"
#include "store/rules/usage.h"

static void check_game(const Rules *rules, Draft *draft) {
    const GameRules *game = &rules->game;
    if (game->hero == NONE)
        draft_blame(
            draft, SECTION_GAME, "", "hero",
            "there is no hero; name an actor with \"hero = NAME\", or build on other rules with "
            "\"base = arena\"");
    else if (rules->actors[game->hero].type != TYPE_FIGHTER)
        draft_blame(draft, SECTION_GAME, "", "hero",
                    "the hero must be a fighter, not a shot, a prop or a pick-up");
    if ((game->width > 0 || game->height > 0) && (game->width < 40 || game->height < 40))
        draft_blame(draft, SECTION_GAME, "", game->width < 40 ? "width" : "height",
                    "width and height must both be 40 or more, or both be 0 for no walls");
    if (rules_are_versus(rules) && game->seats < 2)
        draft_blame(draft, SECTION_GAME, "", "rounds_to_win",
                    "heroes who fight each other need \"seats = 2\" or more");
    else if (rules_are_versus(rules) &&
             (rules_last_wave(rules) == 0 || rules->actors[game->hero].health.most == 0))
        draft_blame(draft, SECTION_GAME, "", "rounds_to_win",
                    "each round is a wave that ends when all heroes but one have fallen, so there "
                    "must be a [wave 1], and the hero needs health");
    const int64_t fighters = rules_most_fighters(rules);
    if (fighters > MAX_FIGHTERS)
        draft_blame(draft, SECTION_GAME, "", "",
                    "the groups and waves put %" PRId64
                    " fighters on the ground, and the limit is %d",
                    fighters, MAX_FIGHTERS);
}

static void check_animation(const AnimationRules *animation, Draft *draft) {
    if (animation->warn && (animation->next == NONE || animation->loop))
        draft_blame(
            draft, SECTION_ANIMATION, animation->name, "warn",
            "\"warn\" announces the animation after this one, so it needs \"next\" and must not "
            "loop");
}

static void check_posture(const ActorRules *actor, const Rules *rules, Draft *draft) {
    if (actor->posture.most == 0 || actor->type != TYPE_FIGHTER || actor->health.most == 0)
        return;
    if (actor->animator.broken == NONE)
        draft_blame(draft, SECTION_ACTOR, actor->name, "posture",
                    "a posture needs \"broken\", the animation in which the fighter reels when it "
                    "breaks");
    else if (rules->animations[actor->animator.broken].safe)
        draft_blame(draft, SECTION_ACTOR, actor->name, "broken",
                    "[animation %s] is \"safe\", so no deathblow could land",
                    rules->animations[actor->animator.broken].name);
}

static void check_actor(const ActorRules *actor, const Rules *rules, Draft *draft) {
    check_posture(actor, rules, draft);
    if (actor->type == TYPE_SHOT && actor->life.ticks == 0)
        draft_blame(draft, SECTION_ACTOR, actor->name, "lifetime", "a shot needs a lifetime");
    for (int phase = 1; phase < MAX_PHASES; phase++)
        if (actor->attack.phases[phase].count > 0 && actor->attack.phases[phase - 1].count == 0)
            draft_blame(draft, SECTION_ACTOR, actor->name, phase == 1 ? "phase_2" : "phase_3",
                        "phase %d has attacks, but the phase before it has none", phase + 1);
}

static void check_upgrade(int id, const Rules *rules, Draft *draft) {
    const UpgradeRules *upgrade = &rules->upgrades[id];
    for (int i = 0; i < upgrade->improves.count; i++)
        if (upgrade->improves.items[i] >= id)
            draft_blame(draft, SECTION_UPGRADE, upgrade->name, "improves",
                        "it must come after [upgrade %s], which it improves",
                        rules->upgrades[upgrade->improves.items[i]].name);
}

static SectionKind section_of(const WaveRules *wave) {
    return wave->is_room ? SECTION_ROOM : SECTION_WAVE;
}

static bool holds_up_for_ever(const WaveRules *wave, const ActorRules *actor) {
    return wave_ends_by_kills(wave) && actor->fighter.counts && actor->type == TYPE_FIGHTER &&
           actor->health.most == 0 && actor->life.ticks == 0;
}

static void check_arrival(const WaveRules *wave, const char *key, int id, const Rules *rules,
                          Draft *draft) {
    const ActorRules *actor = &rules->actors[id];
    const DraftSection *section = draft_find(draft, SECTION_ACTOR, actor->name);
    if (!section || section->doubtful)
        return;
    if (holds_up_for_ever(wave, actor)) {
        draft_blame(draft, section_of(wave), wave->name, key,
                    "[actor %s] has no health, so it cannot die and the wave cannot end",
                    actor->name);
        return;
    }
    for (int i = 0; i < wave->elites.count && !actor->fighter.boss; i++) {
        const StatusRules *status = &rules->statuses[wave->elites.items[i]];
        ActorRules elite = *actor;
        actor_edit(&elite, &status->edits);
        if (status->time == 0 && holds_up_for_ever(wave, &elite))
            draft_blame(
                draft, section_of(wave), wave->name, "elites",
                "[status %s] leaves [actor %s] no health, so it cannot die and the wave cannot end",
                status->name, actor->name);
    }
}

static void check_leaders(const WaveRules *wave, const Rules *rules, Draft *draft) {
    for (int weapon = 0; weapon < rules->weapon_count && wave->one_of.count > 0; weapon++) {
        bool comes = false;
        for (int i = 0; i < wave->one_of.count; i++) {
            const IndexList *against = &rules->actors[wave->one_of.items[i]].fighter.against;
            comes |= against->count == 0 || index_list_has(against, weapon);
        }
        if (!comes)
            draft_blame(
                draft, section_of(wave), wave->name, "one_of",
                "nobody comes against [weapon %s]; add it to the \"against\" of one of these",
                rules->weapons[weapon].name);
    }
}

// By an actor, or by a weapon, an upgrade or a status that adds it to one.
static bool trigger_is_listed(int trigger, const Rules *rules) {
    bool is_listed = false;
    for (int id = 1; id < rules->actor_count; id++)
        is_listed |= index_list_has(&rules->actors[id].triggers, trigger);
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        for (int i = 0; section_layouts[kind].edits_offset && i < rules_section_count(rules, kind);
             i++) {
            ActorRules edited = {0};
            actor_edit(&edited, rules_section_edits(rules, kind, i));
            is_listed |= trigger_set_has(&edited.derived.triggers, trigger);
        }
    }
    return is_listed;
}

// NULL if it may fire.
static const char *why_never_fired(int id, const Rules *rules) {
    const TriggerRules *trigger = &rules->triggers[id];
    if (trigger->chance == 0)
        return "its \"chance\" is 0";
    if (trigger_is_fired_by_animation(id, rules))
        return NULL;
    return trigger->on == 0                ? "it has no \"on\", and no animation fires it"
           : !trigger_is_listed(id, rules) ? "it is in no actor's \"triggers\""
                                           : NULL;
}

static void check_step(const WaveRules *wave, const Rules *rules, Draft *draft) {
    if (wave_is_step(wave) && rules_are_versus(rules))
        draft_blame(draft, section_of(wave), wave->name, "until",
                    "a round ends when one hero is left, so it cannot wait for a trigger");
    for (int i = 0; i < wave->until.count; i++) {
        const char *reason = why_never_fired(wave->until.items[i], rules);
        if (reason) {
            draft_blame(draft, section_of(wave), wave->name, "until",
                        "the wave would wait for ever for [trigger %s]: %s",
                        rules->triggers[wave->until.items[i]].name, reason);
            return;
        }
    }
}

static void check_squad(const WaveRules *wave, const SquadRules *squad, const Rules *rules,
                        Draft *draft) {
    if (squad->spawn.count == 0)
        draft_blame(draft, SECTION_SQUAD, squad->name, "spawn",
                    "a squad needs members, as in \"spawn = shield, 2 archer\"");
    for (int i = 0; i < squad->spawn.count; i++)
        check_arrival(wave, "squads", squad->spawn.items[i].actor, rules, draft);
}

static void check_wave(const WaveRules *wave, const Rules *rules, Draft *draft) {
    const bool draws = wave_draws_enemies(wave) && (wave->budget > 0 || !wave_ends_by_kills(wave));
    if (wave->roster.count > 0 && wave->squads.count > 0)
        draft_blame(draft, section_of(wave), wave->name, "squads",
                    "a wave draws from \"squads\" or from a \"roster\", and not from both");
    else if (wave->budget > 0 && !wave_draws_enemies(wave))
        draft_blame(draft, section_of(wave), wave->name, "budget",
                    "a budget needs enemies to spend it on, as in \"roster = 3 chaser, archer\"");
    else if (wave->roster.count > 0 && !draws)
        draft_blame(draft, section_of(wave), wave->name, "roster",
                    "a roster needs a budget or a time");
    else if (wave->squads.count > 0 && !draws)
        draft_blame(draft, section_of(wave), wave->name, "squads",
                    "squads need a budget or a time");
    else if (wave->spawn.count + wave->one_of.count == 0 && !draws && !rules_are_versus(rules) &&
             !wave_is_step(wave) && !wave->is_room &&
             (wave->rooms.count == 0 || index_list_has(&wave->rooms, OWN_ROOM)))
        draft_blame(draft, section_of(wave), wave->name, "spawn",
                    "a wave needs enemies, as in \"spawn = 3 chaser\"");
    if (wave->rooms.count > 0 && rules_are_versus(rules))
        draft_blame(draft, SECTION_WAVE, wave->name, "rooms",
                    "no doors open between rounds, so none can choose a room");
    if (wave->stages.count > 0 && rules->game.width == 0)
        draft_blame(draft, section_of(wave), wave->name, "stages",
                    "a stage needs walls: give [game] a width and a height");
    for (int i = 0; i < wave->spawn.count; i++)
        check_arrival(wave, "spawn", wave->spawn.items[i].actor, rules, draft);
    for (int i = 0; i < wave->roster.count; i++)
        check_arrival(wave, "roster", wave->roster.items[i].actor, rules, draft);
    for (int i = 0; i < wave->one_of.count; i++)
        check_arrival(wave, "one_of", wave->one_of.items[i], rules, draft);
    for (int i = 0; i < wave->squads.count; i++)
        check_squad(wave, &rules->squads[wave->squads.items[i]], rules, draft);
    check_leaders(wave, rules, draft);
    check_step(wave, rules, draft);
}

// Stages that are malformed, or that cannot be crossed or finished --------------------------------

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
                    "row_%d is missing or empty; a row needs quotes, or a # in it starts a comment",
                    row + 1);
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
                    "row_%d has %zu characters and row_1 has %d; a row needs quotes, or a # in it "
                    "starts a comment",
                    row + 1, strlen(text), stage->columns);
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

static void check_stages(const Rules *rules, Draft *draft) {
    for (int id = 0; id < rules->stage_count; id++)
        if (stage_is_checked(id, rules))
            check_stage(&rules->stages[id], rules, draft);
}

// Spawn trees: an actor and all that it sets off, which must end and not be too large -------------

// Every list of actors that one actor can spawn from.
typedef struct {
    int count;
    const SpawnList *lists[MAX_ANIMATIONS + 5 + MAX_TRIGGERS];
} Offspring;

static Offspring offspring_of(const ActorRules *actor, const Rules *rules) {
    Offspring all = {5,
                     {&actor->spawns.on_swing, &actor->spawns.on_dash, &actor->spawns.on_hurt,
                      &actor->spawns.on_kill, &actor->spawns.on_death}};
    bool plays[MAX_ANIMATIONS] = {false};
    actor_find_animations(actor, rules, plays);
    for (int id = 0; id < rules->animation_count; id++)
        if (plays[id] && rules->animations[id].shoot.count > 0)
            all.lists[all.count++] = &rules->animations[id].shoot;
    bool fires[MAX_TRIGGERS] = {false};
    for (int i = 0; i < actor->derived.triggers.count; i++)
        fires[actor->derived.triggers.items[i]] = true;
    for (int id = 0; id < rules->animation_count; id++)
        for (int i = 0; plays[id] && i < rules->animations[id].fires.count; i++)
            fires[rules->animations[id].fires.items[i]] = true;
    for (int id = 0; id < rules->trigger_count; id++)
        if (fires[id])
            all.lists[all.count++] = &rules->triggers[id].spawn;
    return all;
}

// The size of its spawn tree, or 0 while it waits for that of an actor that it spawns.
static int64_t count_spawn_tree(const ActorRules *actor, const Rules *rules, const int64_t sizes[],
                                int *waits_for) {
    const Offspring all = offspring_of(actor, rules);
    int64_t size = 1;
    for (int list = 0; list < all.count; list++) {
        for (int i = 0; i < all.lists[list]->count; i++) {
            const Spawn spawn = all.lists[list]->items[i];
            *waits_for = spawn.actor;
            if (sizes[spawn.actor] == 0)
                return 0;
            // One that is too large is blamed itself, and not again through its parents.
            size += spawn.number * (sizes[spawn.actor] > MAX_SPAWN_TREE ? 1 : sizes[spawn.actor]);
        }
    }
    return size;
}

// Actors are counted in topological order, from those that spawn nothing. Any left uncounted are
// in a cycle, or lead to one.
static void check_spawn_trees(const Rules *rules, Draft *draft) {
    int64_t sizes[MAX_ACTORS] = {0};
    int waits_for[MAX_ACTORS] = {0};
    for (bool progress = true; progress;) {
        progress = false;
        for (int id = 0; id < rules->actor_count; id++)
            if (sizes[id] == 0 &&
                (sizes[id] = count_spawn_tree(&rules->actors[id], rules, sizes, &waits_for[id])))
                progress = true;
    }
    for (int id = 0; id < rules->actor_count; id++) {
        const char *name = rules->actors[id].name;
        if (sizes[id] > MAX_SPAWN_TREE)
            draft_blame(draft, SECTION_ACTOR, name, "on_death",
                        "one of these turns into %" PRId64 " entities, and the limit is %d",
                        sizes[id], MAX_SPAWN_TREE);
        if (sizes[id] > 0)
            continue;
        int reached = waits_for[id];
        for (int step = 0; step < rules->actor_count && reached != id; step++)
            reached = waits_for[reached];
        if (reached == id)
            draft_blame(draft, SECTION_ACTOR, name, "on_death",
                        "it spawns itself without end, through [actor %s]",
                        rules->actors[waits_for[id]].name);
    }
}

static void check_drawing(const DrawingRules *drawing, Draft *draft) {
    const DraftSection *section = draft_find(draft, SECTION_DRAWING, drawing->name);
    bool has_any = false;
    for (size_t i = 0; i < section->values.count; i++) {
        const DraftValue *value = &section->values.items[i];
        if (!strchr(value->text, '\n'))
            continue;
        has_any = true;
        Place place = value->place;
        Error error;
        int row;
        if (sheet_check(value->text, &row, &error))
            continue;
        place.line += row;
        draft_mistake(draft, place, "\"%s\" in %s: %s", value->key->field.name,
                      section_title(SECTION_DRAWING, drawing->name).text, error.message);
    }
    if (!has_any && stock_drawing(drawing->name))
        draft_blame(draft, SECTION_DRAWING, drawing->name, "",
                    "it has no pictures, and replaces the whole stock drawing; start from what "
                    "kirimai rules --drawings '%s' prints",
                    drawing->name);
    else if (!has_any)
        draft_blame(draft, SECTION_DRAWING, drawing->name, "",
                    "it has no pictures; give it \"tiny\", \"small\", \"medium\" or \"large\"");
}

void rules_check(const Rules *rules, Draft *draft) {
    check_game(rules, draft);
    for (int id = 1; id < rules->animation_count; id++)
        check_animation(&rules->animations[id], draft);
    for (int id = 1; id < rules->actor_count; id++)
        check_actor(&rules->actors[id], rules, draft);
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        if (draft_find(draft, section_of(wave), wave->name))
            check_wave(wave, rules, draft);
    for (int id = 0; id < rules->upgrade_count; id++)
        check_upgrade(id, rules, draft);
    for (int id = 0; id < rules->drawing_count; id++)
        check_drawing(&rules->drawings[id], draft);
    check_stages(rules, draft);
    check_spawn_trees(rules, draft);
}
