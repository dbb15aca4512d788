#include "store/rules/practice.h"

#include <stdlib.h>

#include "game/components.h"
#include "store/rules/reader.h"
#include "store/rules/stand_ins.h"
#include "store/rules/value.h"
#include "store/rules/writer.h"
#include "store/text/memstream.h"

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

static void write_key(FILE *out, SectionKind kind, const char *name, const void *value,
                      const Rules *rules) {
    fprintf(out, "%s = ", name);
    rules_value_write(out, value, rule_key_find(kind, name), rules);
    fputc('\n', out);
}

// On a battlefield or on ground without walls, the two would have to search for each other.
static void write_game(FILE *out, const Rules *rules, const WaveRules *home) {
    const GameRules *game = &rules->game;
    fputs("[game]\ndrop = waves, groups\nscored = no\nlast_wave = 1\nendless_from = 0\nseats = 1\n"
          "rounds_to_win = 0\nwin_by_captains = no\nlose_by_captains = no\nstreak_step = 0\n"
          "map = no\nhint =\nleads_to =\n",
          out);
    if (home->stages.count > 0 ||
        (game->width > 0 && game->width <= game->view_width && game->height <= game->view_height))
        return;
    const float x = game->view_width / 2, y = game->view_height / 2;
    write_key(out, SECTION_GAME, "hero_x", &x, rules);
    write_key(out, SECTION_GAME, "hero_y", &y, rules);
    write_key(out, SECTION_GAME, "width", &game->view_width, rules);
    write_key(out, SECTION_GAME, "height", &game->view_height, rules);
}

// A boss comes once, and a common enemy three times in turn. One that only helps others comes with
// two of those.
static void write_wave(FILE *out, const Rules *rules, const WaveRules *home, int enemy) {
    const ActorRules *actor = &rules->actors[enemy];
    const int company = can_harm(actor, rules) ? NONE : company_from(home, rules);
    const SpawnList spawn = company != NONE
                                ? (SpawnList){2, {{enemy, 1}, {company, 2}}}
                                : (SpawnList){1, {{enemy, actor->fighter.boss ? 1 : 3}}};
    fprintf(out, "[wave 1]\ntitle = Practice\ndelay = 30\ninterval = 20\nat_once = %d\n",
            company != NONE ? 3 : 1);
    write_key(out, SECTION_WAVE, "spawn", &spawn, rules);
    write_key(out, SECTION_WAVE, "stages", &home->stages, rules);
    write_key(out, SECTION_WAVE, "pillars", &home->pillars, rules);
}

// It keeps the phases from that one on, with their share of its health. A summons does not count
// towards its wave, and a group may have put it on another side than its own.
static void write_enemy(FILE *out, const Rules *rules, const ActorRules *enemy, int phase) {
    static const char *const keys[MAX_PHASES] = {"attack", "phase_2", "phase_3"};
    const int phases = actor_phase_count(enemy), heroes = rules->actors[rules->game.hero].team;
    fprintf(out, "counts = yes\nteam = %d\nhealth = %d\n",
            enemy->team == heroes ? !heroes : enemy->team,
            int_max(enemy->health.most * (phases - phase) / phases, 1));
    for (int i = 0; i < phases; i++)
        write_key(out, SECTION_ACTOR, keys[i],
                  phase + i < phases ? &enemy->attack.phases[phase + i] : &(IndexList){0}, rules);
}

static void write_layer(FILE *out, const Rules *rules, int enemy, int phase) {
    const WaveRules *home = home_of(rules, enemy);
    write_game(out, rules, home);
    write_wave(out, rules, home, enemy);
    for (int id = NONE + 1; id < rules->actor_count; id++) {
        fprintf(out, "[actor %s]\nscore = 0\n", rules->actors[id].name);
        if (actor_original(id, rules) == enemy)
            write_enemy(out, rules, &rules->actors[id],
                        int_min(phase, actor_phase_count(&rules->actors[id]) - 1));
    }
    for (int id = 0; id < rules->trigger_count; id++)
        fprintf(out, "[trigger %s]\nscore = 0\n", rules->triggers[id].name);
}

// The layer goes over the rules as they are written out, and not over their file, which a resumed
// run no longer has.
Rules *practice_rules(const Rules *rules, int enemy, int phase, ErrorSink *sink) {
    Memstream below, above;
    Error error;
    if (memstream_open(&below))
        rules_write(below.out, rules);
    if (memstream_open(&above))
        write_layer(above.out, rules, actor_original(enemy, rules), phase);
    const bool has_below = memstream_close(&below, &error);
    Rules *practice = NULL;
    if (memstream_close(&above, &error) && has_below) {
        Lines base, layer;
        lines_from_memory(&base, rules->game.name, below.text, below.size);
        lines_from_memory(&layer, "practice", above.text, above.size);
        RulesRequest request = {.top = &layer};
        memcpy(request.layers.difficulty, rules->difficulty.name, NAME_SIZE);
        practice = rules_read_as(&base, &request, sink);
    } else {
        error_report(sink, &error);
    }
    free(below.text);
    free(above.text);
    return practice;
}
