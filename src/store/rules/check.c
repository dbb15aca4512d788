#include "store/rules/check.h"

#include <inttypes.h>
#include <string.h>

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

static void check_actor(const ActorRules *actor, Draft *draft) {
    if (actor->type == TYPE_SHOT && actor->life.ticks == 0)
        draft_blame(draft, SECTION_ACTOR, actor->name, "lifetime", "a shot needs a lifetime");
    for (int phase = 1; phase < MAX_PHASES; phase++)
        if (actor->attack.phases[phase].count > 0 && actor->attack.phases[phase - 1].count == 0)
            draft_blame(draft, SECTION_ACTOR, actor->name, phase == 1 ? "phase_2" : "phase_3",
                        "phase %d has attacks, but the phase before it has none", phase + 1);
}

static bool holds_up_for_ever(const WaveRules *wave, const ActorRules *actor) {
    return wave->time == 0 && actor->fighter.counts && actor->type == TYPE_FIGHTER &&
           actor->health.most == 0 && actor->life.ticks == 0;
}

static void check_arrival(const WaveRules *wave, const char *key, int id, const Rules *rules,
                          Draft *draft) {
    const ActorRules *actor = &rules->actors[id];
    const DraftSection *section = draft_find(draft, SECTION_ACTOR, actor->name);
    if (!section || section->doubtful)
        return;
    if (holds_up_for_ever(wave, actor)) {
        draft_blame(draft, SECTION_WAVE, wave->name, key,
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
                draft, SECTION_WAVE, wave->name, "elites",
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
                draft, SECTION_WAVE, wave->name, "one_of",
                "nobody comes against [weapon %s]; add it to the \"against\" of one of these",
                rules->weapons[weapon].name);
    }
}

static void check_wave(const WaveRules *wave, const Rules *rules, Draft *draft) {
    const bool draws = wave->roster.count > 0 && (wave->budget > 0 || wave->time > 0);
    if (wave->budget > 0 && wave->roster.count == 0)
        draft_blame(draft, SECTION_WAVE, wave->name, "budget",
                    "a budget needs enemies to spend it on, as in \"roster = 3 chaser, archer\"");
    else if (wave->roster.count > 0 && !draws)
        draft_blame(draft, SECTION_WAVE, wave->name, "roster", "a roster needs a budget or a time");
    else if (wave->spawn.count + wave->one_of.count == 0 && !draws && !rules_are_versus(rules))
        draft_blame(draft, SECTION_WAVE, wave->name, "spawn",
                    "a wave needs enemies, as in \"spawn = 3 chaser\"");
    if (wave->stages.count > 0 && rules->game.width == 0)
        draft_blame(draft, SECTION_WAVE, wave->name, "stages",
                    "a stage needs walls: give [game] a width and a height");
    for (int i = 0; i < wave->spawn.count; i++)
        check_arrival(wave, "spawn", wave->spawn.items[i].actor, rules, draft);
    for (int i = 0; i < wave->roster.count; i++)
        check_arrival(wave, "roster", wave->roster.items[i].actor, rules, draft);
    for (int i = 0; i < wave->one_of.count; i++)
        check_arrival(wave, "one_of", wave->one_of.items[i], rules, draft);
    check_leaders(wave, rules, draft);
}

void rules_check(const Rules *rules, Draft *draft) {
    check_game(rules, draft);
    for (int id = 1; id < rules->animation_count; id++)
        check_animation(&rules->animations[id], draft);
    for (int id = 1; id < rules->actor_count; id++)
        check_actor(&rules->actors[id], draft);
    for (int i = 0; i < rules_last_wave(rules); i++)
        if (draft_find(draft, SECTION_WAVE, rules->waves[i].name))
            check_wave(&rules->waves[i], rules, draft);
    rules_check_stages(rules, draft);
    rules_check_spawn_trees(rules, draft);
}
