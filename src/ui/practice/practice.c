#include "ui/practice/practice.h"

#include "store/rules/copy.h"
#include "store/rules/practice.h"
#include "store/rules/reader.h"
#include "ui/unlocked.h"

Rules *practice_load(const char *game, const char *difficulty, ErrorSink *sink) {
    Layers layers = {0};
    snprintf(layers.difficulty, sizeof layers.difficulty, "%s", difficulty);
    Rules *rules = rules_load_with(game, &layers, &(ErrorSink){0});
    return rules ? rules : rules_load(game, sink);
}

Practice practice_of(const char *game, const Rules *rules, int enemy, int weapon) {
    return (Practice){rules,
                      game,
                      .kind = SECTION_ACTOR,
                      .subject = enemy,
                      .phases = actor_phase_count(&rules->actors[enemy]),
                      .weapon = weapon};
}

Practice practice_in_mods(const MatchPlan *origin, const Rules *rules, SectionKind kind,
                          int subject, int weapon) {
    const int phases = kind == SECTION_ACTOR ? actor_phase_count(&rules->actors[subject]) : 1;
    return (Practice){rules,
                      .origin = origin,
                      .kind = kind,
                      .subject = subject,
                      .phases = phases,
                      .weapon = weapon,
                      .is_modded = true};
}

// A fall or a fire is nobody's doing, but in a boss's room it belongs to that fight.
static int enemy_behind(Wound wound, const World *world) {
    if (practice_has_enemy(world->rules, wound.maker))
        return wound.maker;
    if (practice_has_enemy(world->rules, wound.source))
        return wound.source;
    JOIN (entity, &world->kinds, &world->healths, &world->teams) {
        const ActorRules *actor = actor_of(&world->kinds, entity);
        if (actor->fighter.boss && *teams_at(&world->teams, entity) != world->seats.team &&
            practice_has_enemy(world->rules, actor->derived.base))
            return actor->derived.base;
    }
    return NONE;
}

static int phase_reached(const World *world, int enemy) {
    int phase = 0;
    JOIN (entity, &world->kinds, &world->healths, &world->teams)
        if (actor_of(&world->kinds, entity)->derived.base == enemy &&
            *teams_at(&world->teams, entity) != world->seats.team)
            phase = int_max(phase, actor_phase(&world->rules->actors[enemy],
                                               healths_at(&world->healths, entity)));
    return phase;
}

Practice practice_after(const Match *match) {
    const World *world = &match->game.world;
    const int seat = match->plan.viewer, weapon = match->game.setup.weapons[seat];
    const int enemy = game_summary_for(&match->game, seat).killer
                          ? enemy_behind(match->tally.seats[seat].last_wound, world)
                          : NONE;
    return (Practice){.rules = world->rules,
                      .is_modded = match_plan_is_modded(&match->plan),
                      .assists = match->plan.assists,
                      .origin = match_plan_has_files(&match->plan) ? &match->plan : NULL,
                      .kind = SECTION_ACTOR,
                      .subject = enemy,
                      .phases = actor_phase_count(&world->rules->actors[enemy]),
                      .phase = phase_reached(world, enemy),
                      .weapon = weapon,
                      .build = world->loadouts[seat],
                      .build_weapon = weapon};
}

static Words words_for_subject(const Practice *practice) {
    if (practice->kind == SECTION_ACTOR)
        return words_for_enemy(practice->rules, practice->subject);
    Words words;
    words_format(&words, "%s %s", section_names[practice->kind],
                 rules_section_name(practice->rules, practice->kind, practice->subject));
    return words;
}

Words words_for_practice(const Practice *practice) {
    const WeaponRules *weapon = rules_weapon(practice->rules, practice->weapon);
    Words words = words_for_subject(practice), item;
    words_format(&item, "from phase %d", practice->phase + 1);
    if (practice->phase > 0)
        words_add_item(&words, item.text);
    if (weapon) {
        words_format(&item, "with the %s", weapon->name);
        words_add_item(&words, item.text);
    }
    return words;
}

// Some upgrades are for one weapon only.
static Loadout build_of(const Practice *practice) {
    return practice->weapon == practice->build_weapon ? practice->build : (Loadout){{0}};
}

static Menu menu_of(const Practice *practice, int phases, int chosen) {
    const Rules *rules = practice->rules;
    const Loadout build = build_of(practice);
    Menu menu = {.chosen = chosen,
                 .note = practice->kind == SECTION_ACTOR
                             ? rules->actors[practice->subject].look.answer
                             : NULL,
                 .keys = "Enter choose   Left/Right change   Esc back"};
    menu_add_text(&menu, "Fight");
    if (phases > 1)
        menu_add(&menu, "Phase", "< %d of %d >", practice->phase + 1, phases);
    if (rules->weapon_count > 1)
        menu_add(&menu, "Weapon", "< %s >", weapon_label(&rules->weapons[practice->weapon]));
    menu_add_build(&menu, rules, &build);
    return menu;
}

bool practice_has_choices(const Practice *practice) {
    return practice->rules->weapon_count > 1 || practice->phases > 1;
}

bool practice_ask(Session *session, const Match *backdrop, Practice *practice) {
    const int phases = practice->phases;
    const Words title = words_for_subject(practice);
    const Unlocked unlocked =
        unlocked_in(&session->autosave.profile, practice->rules, practice->is_modded);
    Practice wanted = *practice;
    for (int chosen = 0; practice_has_choices(practice);) {
        Menu menu = menu_of(&wanted, phases, chosen);
        menu.title = title.text;
        const Pick pick = dialog_ask(session, backdrop, &menu);
        const bool turns = pick == PICK_CHOOSE || pick == PICK_LESS || pick == PICK_MORE;
        chosen = menu.chosen;
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return false;
        if (pick == PICK_CHOOSE && chosen == 0)
            break;
        if (turns && chosen == 1 && phases > 1)
            wanted.phase = dialog_turn(wanted.phase, phases, pick);
        else if (turns && chosen > 0)
            wanted.weapon =
                unlocked_weapon_after(&unlocked, wanted.weapon, pick == PICK_LESS ? -1 : 1);
    }
    *practice = wanted;
    return true;
}

// NULL after an error.
static Rules *rules_for_fight(const Session *session, const Practice *practice, ErrorSink *sink) {
    Rules *rules = practice->reloads ? practice_load(practice->reloads, session->difficulty, sink)
                                     : rules_copy(practice->rules);
    if (rules && (practice->kind == SECTION_ACTOR
                      ? practice_lay(rules, practice->subject, practice->phase)
                      : practice_lay_room(rules, practice->kind, practice->subject)))
        return rules;
    if (rules || !practice->reloads)
        error_report_at(sink, NULL, 0, "out of memory");
    rules_free(rules);
    return NULL;
}

bool practice_open(Session *session, Match *match, Practice *practice) {
    const MatchPlan plan = {.assists = practice->assists,
                            .setup = {session_seed(session), .scale = 1,
                                      .weapons = {practice->weapon},
                                      .upgrades = build_of(practice)},
                            .is_practice = true};
    Error error;
    ErrorSink sink = error_sink_first(&error);
    Rules *rules = rules_for_fight(session, practice, &sink);
    if (practice->reloads)
        practice->rules = rules;
    if (match_open_with(match, &plan, rules, &sink))
        return true;
    match_close(match);
    dialog_tell(session, session->demo, "Cannot practise", error.cause);
    return false;
}
