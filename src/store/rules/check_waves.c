// Waves and rooms that bring nobody, or that cannot end.
#include "store/rules/check.h"
#include "store/rules/usage.h"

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
            comes |= weapon_list_admits(against, weapon, rules);
        }
        // Whoever comes against a weapon does so against its schools, so one mistake is enough.
        if (!comes && rules->weapons[weapon].school_of.count == 0)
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
    else if (wave->budget > 0 && !wave_draws_enemies(wave) && wave->one_of.count == 0)
        draft_blame(draft, section_of(wave), wave->name, "budget",
                    "a budget needs enemies to spend it on, as in \"roster = 3 chaser, archer\"");
    else if (wave->roster.count > 0 && !draws && wave->one_of.count == 0)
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

void check_waves(const Rules *rules, Draft *draft) {
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        if (draft_find(draft, section_of(wave), wave->name))
            check_wave(wave, rules, draft);
}
