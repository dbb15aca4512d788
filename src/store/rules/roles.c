// All that each actor can come to do, with any weapon, upgrade or status. It errs towards "can".
#include <string.h>

#include "store/rules/usage.h"

Offspring offspring_of(const ActorRules *actor, const Rules *rules) {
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

void actor_find_offspring(const ActorRules *actor, const Rules *rules, bool found[MAX_ACTORS]) {
    const Offspring all = offspring_of(actor, rules);
    for (int list = 0; list < all.count; list++)
        for (int i = 0; i < all.lists[list]->count; i++)
            found[all.lists[list]->items[i].actor] = true;
}

bool role_has_none_of(const Role *role, size_t offset, size_t size) {
    const char *bytes = (const char *)&role->actor + offset;
    while (size > 0 && !bytes[size - 1])
        size--;
    return size == 0;
}

// A key that is off is turned on if the edits would do so. Nothing is ever turned off.
static void widen(Role *role, const ActorRules *plain, const Edits *edits, const Rules *rules) {
    ActorRules edited = *plain;
    actor_edit(&edited, edits);
    actor_find_animations(&edited, rules, role->plays);
    actor_find_offspring(&edited, rules, role->spawns);
    role->has_combo |= actor_combo_step(&edited, 1) != NONE;
    if (edited.motion.kind == MOVE_CHASE)
        role->actor.motion.kind = MOVE_CHASE;
    for (int i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->items[i];
        if (edit->kind == EDIT_APPEND)
            trigger_set_add(&role->actor.derived.triggers, &edit->value.list);
        else if (role_has_none_of(role, edit->offset, edit->size))
            memcpy((char *)&role->actor + edit->offset, (const char *)&edited + edit->offset,
                   edit->size);
    }
}

static void find_fired(Role *role, const Rules *rules) {
    for (int id = 1; id < rules->animation_count; id++)
        for (int i = 0; role->plays[id] && i < rules->animations[id].fires.count; i++)
            role->fires[rules->animations[id].fires.items[i]] = true;
}

// Any fighter may get what a trigger gives to others.
static StatusMask statuses_given_to(const Role *role, const Rules *rules) {
    StatusMask mask = 0;
    for (int id = 0; id < rules->trigger_count; id++)
        if (rules->triggers[id].to != TO_SELF || role->fires[id] || role_lists(role, id))
            mask |= status_mask_of(&rules->triggers[id].statuses);
    return mask;
}

static StatusMask statuses_born_with(int id, const Rules *rules) {
    StatusMask mask = 0;
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        if (wave->elites.count > 0 && !rules->actors[id].fighter.boss &&
            (wave_may_bring(wave, id, rules) ||
             wave_may_bring(wave, actor_original(id, rules), rules)))
            mask |= status_mask_of(&wave->elites);
    return mask;
}

// One status may bring the animation or the trigger that gives another.
static void widen_by_statuses(Role *role, const ActorRules *plain, StatusMask from_birth,
                              const Rules *rules) {
    for (;;) {
        find_fired(role, rules);
        const StatusMask fresh = (from_birth | statuses_given_to(role, rules)) & ~role->statuses;
        if (!fresh)
            return;
        role->statuses |= fresh;
        for (int id = 0; id < rules->status_count; id++) {
            if (!(fresh >> id & 1))
                continue;
            widen(role, plain, &rules->statuses[id].edits, rules);
            // What a status plays is found as if it were the actor's idle animation.
            actor_find_animations(&(ActorRules){.animator.idle = rules->statuses[id].plays}, rules,
                                  role->plays);
        }
    }
}

static void find_spawns(Role *role, const Rules *rules) {
    actor_find_offspring(&role->actor, rules, role->spawns);
    for (int id = 1; id < rules->animation_count; id++)
        for (int i = 0; role->plays[id] && i < rules->animations[id].shoot.count; i++)
            role->spawns[rules->animations[id].shoot.items[i].actor] = true;
    for (int id = 0; id < rules->trigger_count; id++)
        for (int i = 0; role->fires[id] && i < rules->triggers[id].spawn.count; i++)
            role->spawns[rules->triggers[id].spawn.items[i].actor] = true;
}

// What only a kill sets off cannot bring the first kill about.
static bool acts_from_afar(const Role *role, const Rules *rules) {
    const ActorRules *actor = &role->actor;
    bool acts = actor->spawns.on_swing.count + actor->spawns.on_dash.count +
                    actor->spawns.on_hurt.count + actor->spawns.on_death.count >
                0;
    for (int id = 1; id < rules->animation_count; id++)
        acts |= role->plays[id] && rules->animations[id].shoot.count > 0;
    for (int id = 0; id < rules->trigger_count; id++) {
        const TriggerRules *trigger = &rules->triggers[id];
        acts |= (trigger->spawn.count + trigger->statuses.count > 0 || trigger->posture > 0) &&
                (role->fires[id] || (trigger->on & ~(1 << CAUSE_KILL) && role_lists(role, id)));
    }
    return acts;
}

static void find_moves(Role *role, const Rules *rules) {
    role->touches = role->actor.touch.damage > 0;
    role->hardest_blow = role->touches ? role->actor.touch.blow : BLOW_QUICK;
    role->blocks = role->actor.health.shot_proof ||
                   (role->actor.shield.arc > 0 && role->actor.type == TYPE_FIGHTER);
    for (int id = 0; id < rules->animation_count; id++) {
        const AnimationRules *animation = &rules->animations[id];
        if (!role->plays[id])
            continue;
        role->cuts |= animation->cut > 0;
        role->touches |= animation->touch > 0;
        role->parries |= animation->parry;
        role->blocks |= animation->block || (animation->parry && !animation->reflects);
        if (animation->cut + animation->touch > 0)
            role->hardest_blow = int_max(role->hardest_blow, animation->blow);
    }
    role->has_combo |= actor_combo_step(&role->actor, 1) != NONE;
    role->acts_from_afar = acts_from_afar(role, rules);
}

static bool is_given_by_trigger(int upgrade, const Rules *rules) {
    for (int id = 0; id < rules->trigger_count; id++)
        if (index_list_has(&rules->triggers[id].upgrades, upgrade))
            return true;
    return false;
}

static void find_role(Role *role, int id, bool has_prizes, const Rules *rules) {
    const ActorRules *plain = &rules->actors[id];
    role->actor = *plain;
    actor_find_animations(plain, rules, role->plays);
    for (int i = 0; role->is_hero && i < rules->upgrade_count; i++)
        if (has_prizes || is_given_by_trigger(i, rules))
            widen(role, plain, &rules->upgrades[i].edits, rules);
    for (int i = 0; role->is_hero && i < rules->weapon_count; i++)
        widen(role, plain, &rules->weapons[i].edits, rules);
    find_fired(role, rules);
    if (plain->type == TYPE_FIGHTER)
        widen_by_statuses(role, plain, 0, rules);
    find_spawns(role, rules);
    if (plain->type == TYPE_FIGHTER && role->is_brought) {
        bool spawns[MAX_ACTORS];
        memcpy(spawns, role->spawns, sizeof spawns);
        widen_by_statuses(role, plain, statuses_born_with(id, rules), rules);
        memcpy(role->spawns, spawns, sizeof spawns);
    }
    find_moves(role, rules);
}

static void count_role(Usage *usage, const Role *role) {
    const ActorRules *actor = &role->actor;
    const bool is_enemy = role->is_other && actor->type == TYPE_FIGHTER;
    usage->has_marchers |= role->is_other && actor->target.march > 0;
    usage->has_beacons |= actor->fighter.beacon || actor->fighter.captain;
    usage->has_captains |= actor->fighter.captain;
    usage->has_bosses |= is_enemy && actor->fighter.boss;
    usage->has_shields |= actor->shield.arc > 0;
    usage->has_enemies |= is_enemy;
    usage->has_attackers |= is_enemy && actor->attack.phases[0].count > 0;
    usage->clashers += role->cuts && actor->animator.rebound != NONE;
}

void usage_find_roles(Usage *usage, const Rules *rules) {
    for (int id = 0; id < rules->trigger_count; id++)
        usage->given |= status_mask_of(&rules->triggers[id].statuses);
    usage->bare_hero.is_hero = true;
    find_role(&usage->bare_hero, rules->game.hero, false, rules);
    for (int id = 1; id < rules->actor_count; id++) {
        if (!usage->is_used[SECTION_ACTOR][id])
            continue;
        find_role(&usage->roles[id], id, true, rules);
        count_role(usage, &usage->roles[id]);
    }
}
