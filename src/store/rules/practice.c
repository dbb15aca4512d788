#include "store/rules/practice.h"

#include <stdlib.h>

#include "game/components.h"
#include "store/rules/value.h"

bool practice_has_enemy(const Rules *rules, int actor) {
    const ActorRules *own = &rules->actors[actor];
    return actor != NONE && actor != rules->game.hero && own->type == TYPE_FIGHTER &&
           own->health.most > 0;
}

// Unlike a healer or a drummer, who only helps others.
static bool can_harm(const ActorRules *actor, const Rules *rules) {
    bool plays[MAX_ANIMATIONS] = {false};
    bool harms = actor->derived.cuts || actor->derived.touches || actor->touch.damage > 0;
    actor_find_animations(actor, rules, plays);
    for (int id = 0; id < rules->animation_count; id++)
        harms |= plays[id] && rules->animations[id].shoot.count > 0;
    return harms;
}

// The first wave or room that has it. A summons is in none, and gets the first of all.
static const WaveRules *home_of(const Rules *rules, int enemy) {
    static const WaveRules open_ground = {0};
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        if (wave_may_bring(wave, enemy, rules))
            return wave->is_room && wave->stages.count == 0 ? rules_wave_with(rules, wave) : wave;
    return rules_last_wave(rules) > 0 ? rules->waves : &open_ground;
}

// The first common enemy that does harm, from that wave if it has one. NONE if there is none.
static int company_from(const WaveRules *home, const Rules *rules) {
    int company = NONE;
    for (int id = rules->actor_count - 1; id > NONE; id--) {
        const ActorRules *actor = &rules->actors[id];
        if (practice_has_enemy(rules, id) && !actor->fighter.boss && can_harm(actor, rules) &&
            actor->team != rules->actors[rules->game.hero].team &&
            (wave_may_bring(home, id, rules) || !wave_may_bring(home, company, rules)))
            company = id;
    }
    return company;
}

// On a battlefield or on ground without walls, the two would have to search for each other.
static void set_game(GameRules *game, const WaveRules *home) {
    game->scored = game->win_by_captains = game->lose_by_captains = game->map = false;
    game->last_wave = game->seats = 1;
    game->endless_from = game->rounds_to_win = game->streak_step = 0;
    *game->hint = *game->leads_to = '\0';
    if (home->stages.count > 0 ||
        (game->width > 0 && game->width <= game->view_width && game->height <= game->view_height))
        return;
    game->width = game->view_width;
    game->height = game->view_height;
    game->hero_x = game->width / 2;
    game->hero_y = game->height / 2;
}

// A boss comes once, and a common enemy three times in turn. One that only helps others comes with
// two of those.
static WaveRules wave_for(int enemy, const WaveRules *home, const Rules *rules) {
    const ActorRules *actor = &rules->actors[enemy];
    const int company = can_harm(actor, rules) ? NONE : company_from(home, rules);
    WaveRules wave = {.name = "1"};
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++)
        if (key->section == SECTION_WAVE)
            rules_value_read((char *)&wave + key->field.offset, key, key->fallback, rules,
                             &(Error){0});
    snprintf(wave.title, sizeof wave.title, "Practice");
    wave.delay = 30;
    wave.interval = 20;
    wave.at_once = company != NONE ? 3 : 1;
    wave.spawn = company != NONE ? (SpawnList){2, {{enemy, 1}, {company, 2}}}
                                 : (SpawnList){1, {{enemy, actor->fighter.boss ? 1 : 3}}};
    wave.stages = home->stages;
    wave.pillars = home->pillars;
    return wave;
}

// It keeps the phases from that one on, with their share of its health. A summons does not count
// towards its wave, and a group may have put it on another side than its own.
static void set_enemy(ActorRules *enemy, int first_phase, int heroes_team) {
    const int phases = actor_phase_count(enemy), first = int_min(first_phase, phases - 1);
    enemy->fighter.counts = true;
    enemy->team = enemy->team == heroes_team ? !heroes_team : enemy->team;
    enemy->health.most = int_max(enemy->health.most * (phases - first) / phases, 1);
    for (int i = 0; i < phases; i++)
        enemy->attack.phases[i] =
            first + i < phases ? enemy->attack.phases[first + i] : (IndexList){0};
}

// The rules take the wave over.
static void keep_only(Rules *rules, WaveRules *wave) {
    set_game(&rules->game, wave);
    free(rules->waves);
    rules->waves = wave;
    rules->wave_count = 1;
    rules->line_count = NONE + 1;
    for (int id = NONE + 1; id < rules->actor_count; id++)
        rules->actors[id].fighter.score = 0;
    for (int id = 0; id < rules->trigger_count; id++)
        rules->triggers[id].score = 0;
    rules_derive(rules);
}

bool practice_lay(Rules *rules, int enemy, int phase) {
    WaveRules *wave = malloc(sizeof *wave);
    if (!wave)
        return false;
    const int original = actor_original(enemy, rules);
    *wave = wave_for(original, home_of(rules, original), rules);
    rules->group_count = 0;
    for (int id = NONE + 1; id < rules->actor_count; id++)
        if (actor_original(id, rules) == original)
            set_enemy(&rules->actors[id], phase, rules->actors[rules->game.hero].team);
    keep_only(rules, wave);
    return true;
}

bool practice_has(const Rules *rules, SectionKind kind, int index) {
    if (kind == SECTION_ACTOR)
        return practice_has_enemy(rules, index);
    const WaveRules *room = rules_section_at(rules, kind, index);
    return room->spawn.count + room->one_of.count > 0 ||
           (wave_draws_enemies(room) && room->budget + room->time > 0);
}

bool practice_lay_room(Rules *rules, SectionKind kind, int index) {
    WaveRules *wave = malloc(sizeof *wave);
    if (!wave)
        return false;
    const WaveRules *room = rules_section_at(rules, kind, index),
                    *host = rules_wave_with(rules, room);
    *wave = *room;
    // A room that no door leads to yet is tried on the ground of the first wave.
    if (room->is_room && room->stages.count == 0 && rules->wave_count > 0)
        wave->stages = (host ? host : rules->waves)->stages;
    snprintf(wave->name, sizeof wave->name, "1");
    wave->is_room = wave->prizes = wave->measure_reaction = false;
    wave->rooms = (IndexList){0};
    wave->door = NONE;
    keep_only(rules, wave);
    return true;
}
