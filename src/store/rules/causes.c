#include "store/rules/causes.h"

#include "base/array.h"

// Causes that never happen if a condition holds.
typedef struct {
    int causes;
    bool holds;
    const char *reason;
} Obstacle;

static bool ground_changes(const Rules *rules) {
    for (int id = 0; id < rules->stage_count; id++)
        if (rules->stages[id].is_next)
            return true;
    return false;
}

const char *why_never_happens(Cause cause, const Role *role, const Usage *usage,
                              const Rules *rules) {
    const ActorRules *actor = &role->actor;
    const bool is_fighter = actor->type == TYPE_FIGHTER, is_prop = actor->type == TYPE_PROP;
    const bool harms = role->cuts || role->touches;
    const bool lasts = actor->health.most == 0 && actor->life.ticks == 0;
    const bool has_own_kind_to_meet =
        role->takes_team || (role->is_hero && (role->is_other || rules_are_versus(rules)));
    const Obstacle obstacles[] = {
        {ON(SWING) | ON(DASH) | ON(STAND), !role->is_hero, "that is only for a hero"},
        {ON(SWING), actor_combo_step(actor, 0) == NONE, "it has no \"attack\""},
        {ON(DASH), actor->dash.animation == NONE, "it has no \"dash\""},
        {ON(TOUCH), !role->touches && actor->type != TYPE_PICKUP,
         "it has no \"touch\"; to act without harm on those who stand there, use \"on = time\", "
         "\"every = 1\", \"to = enemies\" and a \"radius\""},
        {ON(HIT), !harms, "it has no \"cut\" or \"touch\", and a shot has triggers of its own"},
        {ON(HURT) | ON(PARRY) | ON(BLOCK), !role_can_be_hit(role),
         is_prop                    ? "nothing can hit a prop without \"health\" or \"weight\""
         : actor->type == TYPE_SHOT ? "nothing can hit a shot that is not \"deflectable\""
                                    : "nothing can hit a pick-up"},
        {ON(PARRY), !role->parries, "none of its animations has a \"parry\""},
        {ON(BLOCK), !role->blocks, "it has no \"shield\", and no animation with a \"block\""},
        {ON(KILL) | ON(BREAK), actor->type == TYPE_SHOT,
         "whoever shot it gets the credit, so give that actor the trigger"},
        {ON(KILL) | ON(BREAK), !harms && !role->parries && !role->acts_from_afar,
         "it does not cut, touch or shoot"},
        {ON(DEATH), lasts && (is_fighter || (is_prop && !ground_changes(rules))),
         "it has no \"health\" or \"lifetime\""},
        {ON(CLASH) | ON(DEATHBLOW), !role->cuts, "none of its animations has a \"cut\""},
        {ON(CLASH), actor->animator.rebound == NONE, "it has no \"rebound\""},
        {ON(CLASH), usage->clashers == 1 && !has_own_kind_to_meet,
         "no other actor has a \"cut\" and a \"rebound\""},
        {ON(DEATHBLOW) | ON(BROKEN), !is_fighter, "that is only for a fighter"},
        {ON(BREAK) | ON(DEATHBLOW), !rules->derived.postures, "no actor has a \"posture\""},
        {ON(BROKEN), actor->posture.most == 0 || actor->health.most == 0,
         "it needs a \"posture\" and \"health\""},
    };
    for (size_t i = 0; i < COUNT_OF(obstacles); i++)
        if (obstacles[i].holds && obstacles[i].causes >> cause & 1)
            return obstacles[i].reason;
    return NULL;
}

int possible_causes(int causes, const Role *role, const Usage *usage, const Rules *rules) {
    for (Cause cause = 0; cause <= CAUSE_DEATHBLOW; cause++)
        if (causes >> cause & 1 && why_never_happens(cause, role, usage, rules))
            causes &= ~(1 << cause);
    return causes;
}

static void reach_self(TriggerReach *reach, const Role *role) {
    const ActorRules *actor = &role->actor;
    reach->finds_fighter |= actor->type == TYPE_FIGHTER;
    reach->finds_health |=
        actor->health.most > 0 && (actor->type == TYPE_FIGHTER || actor->type == TYPE_PROP);
    reach->finds_posture |= actor->posture.most > 0;
}

static void reach_anyone(TriggerReach *reach, bool finds_hero) {
    reach->finds_fighter = reach->finds_health = reach->finds_posture = true;
    reach->finds_hero |= finds_hero;
}

static void reach_from(TriggerReach *reach, int id, const Role *role, const Usage *usage,
                       const Rules *rules) {
    const TriggerRules *trigger = &rules->triggers[id];
    const int causes = role_lists(role, id) ? possible_causes(trigger->on, role, usage, rules) : 0;
    if (!causes && !role->fires[id])
        return;
    const int with_other = causes & ~(ON(TIME) | ON(SWING) | ON(DASH) | ON(STAND));
    const bool aims = role->fires[id] && role_has_target(role);
    const bool is_versus = rules_are_versus(rules);
    const bool is_ally = role->actor.team == rules->actors[rules->game.hero].team;
    const bool may_be_friend = role->is_hero || role->takes_team || is_ally || is_versus;
    const bool may_be_foe = role->is_other || is_versus;
    reach->fires = true;
    reach->has_other |= with_other || aims;
    if (trigger->to == TO_SELF) {
        reach->finds_hero |= role->is_hero;
        if (causes != ON(DEATH) || role->fires[id] || role->is_hero)
            reach_self(reach, role);
    } else if (trigger->to != TO_OTHER) {
        reach_anyone(reach, trigger->to == TO_FRIENDS ? may_be_friend : may_be_foe);
    } else if (with_other & ~ON(KILL) || aims) {
        // A hero may be its own killer, by a barrel that it breaks.
        reach_anyone(reach,
                     may_be_foe || causes & ON(DEATH) || role->actor.touch.hurts != HURTS_ENEMIES);
    } else {
        reach->finds_hero |= with_other && may_be_foe;
    }
}

TriggerReach trigger_reach(int trigger, const Usage *usage, const Rules *rules) {
    TriggerReach reach = {0};
    for (int id = 1; id < rules->actor_count; id++)
        reach_from(&reach, trigger, &usage->roles[id], usage, rules);
    return reach;
}
