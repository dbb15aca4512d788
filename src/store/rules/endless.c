#include "store/rules/endless.h"

#include "store/rules/causes.h"

// No hero is sure to have been offered any one upgrade.
static const Role *role_in(const Company *company, int id) {
    return id == company->rules->game.hero && !company->is_hostile[id] ? &company->usage->bare_hero
                                                                       : &company->usage->roles[id];
}

// Returns whether that is news.
static bool admit_one(Company *company, int id, bool is_hostile, int parent) {
    if (company->is_present[id] && (company->is_hostile[id] || !is_hostile))
        return false;
    company->is_present[id] = true;
    company->is_hostile[id] = is_hostile;
    company->parents[id] = parent;
    return true;
}

// With all that it spawns, which is on its team.
static void admit(Company *company, int id, bool is_hostile) {
    int pending[MAX_ACTORS] = {id};
    for (int count = admit_one(company, id, is_hostile, NONE); count > 0;) {
        const int parent = pending[--count];
        const Role *role = role_in(company, parent);
        for (int child = 1; child < company->rules->actor_count; child++)
            if (role->spawns[child] && admit_one(company, child, is_hostile, parent))
                pending[count++] = child;
    }
}

static bool is_hostile_team(int team, const Rules *rules) {
    return team != rules->actors[rules->game.hero].team;
}

// `team` may be OWN_TEAM.
static void admit_from_start(Company *company, int id, int team) {
    const Rules *rules = company->rules;
    const ActorRules *actor = &rules->actors[id];
    const bool is_hostile = is_hostile_team(team == OWN_TEAM ? actor->team : team, rules);
    admit(company, id, is_hostile);
    company->has_captains |= is_hostile && actor->fighter.captain && rules->game.win_by_captains;
}

static void admit_stage(Company *company, const StageRules *stage) {
    for (int row = 0; row < stage->rows; row++) {
        company->has_drops |= stage->bits[row].drops != 0;
        company->floor_falls |= stage->bits[row].drops != 0 && stage->is_next;
        for (int column = 0; column < stage->columns; column++) {
            const ActorRules *actor = stage_actor(stage, stage->map[row][column], company->rules);
            if (actor)
                admit_from_start(company, actor->derived.base, OWN_TEAM);
        }
    }
}

// With all that they become.
static void admit_stages(Company *company, const IndexList *stages, bool is_seen[MAX_STAGES]) {
    const IndexList *pending[1 + MAX_STAGES] = {stages};
    for (int count = 1; count > 0;) {
        const IndexList *list = pending[--count];
        for (int i = 0; i < list->count; i++) {
            const StageRules *stage = &company->rules->stages[list->items[i]];
            if (is_seen[list->items[i]])
                continue;
            is_seen[list->items[i]] = true;
            admit_stage(company, stage);
            pending[count++] = &stage->next;
        }
    }
}

static void admit_wave(Company *company) {
    const Rules *rules = company->rules;
    const WaveRules *wave = company->wave;
    bool is_seen[MAX_STAGES] = {false};
    admit_stages(company, &wave->stages, is_seen);
    for (int i = 0; wave->is_room && wave->stages.count == 0 && i < rules_last_wave(rules); i++)
        if (index_list_has(&rules->waves[i].rooms, (int)(wave - rules->rooms)))
            admit_stages(company, &rules->waves[i].stages, is_seen);
    for (int id = 1; id < rules->actor_count; id++)
        if (wave_may_bring(wave, id, rules) ||
            (rules->actors[id].fighter.against.count > 0 &&
             wave_may_bring(wave, actor_original(id, rules), rules)))
            admit(company, id, is_hostile_team(rules->actors[id].team, rules));
    bool of_elites[MAX_ACTORS] = {false};
    for (int i = 0; i < wave->elites.count; i++) {
        ActorRules elite = {0};
        actor_edit(&elite, &rules->statuses[wave->elites.items[i]].edits);
        actor_find_offspring(&elite, rules, of_elites);
    }
    for (int id = 1; id < rules->actor_count; id++)
        if (of_elites[id])
            admit(company, id, true);
}

Company company_of(const WaveRules *wave, const Usage *usage, const Rules *rules) {
    Company company = {.rules = rules, .usage = usage, .wave = wave};
    admit(&company, rules->game.hero, false);
    for (const GroupRules *group = rules->groups;
         group && group < rules->groups + rules->group_count; group++)
        for (int i = 0; i < group->spawn.count; i++)
            admit_from_start(&company, group->spawn.items[i].actor, group->team);
    if (wave)
        admit_wave(&company);
    return company;
}

// The best blows that anyone in the room has for one enemy.
typedef struct {
    bool harms, breaks_shields;
    int hardest_blow;
} Arms;

// Any shot may be sent back.
static Arms arms_against(int enemy, const Company *company) {
    const Role *victim = role_in(company, enemy);
    Arms arms = {0};
    for (int id = 1; id < company->rules->actor_count; id++) {
        const Role *role = role_in(company, id);
        const bool is_its_friend = company->is_hostile[id] && !role->takes_team &&
                                   !victim->takes_team && role->actor.team == victim->actor.team;
        if (!company->is_present[id] || id == enemy || !(role->cuts || role->touches) ||
            (is_its_friend && role->actor.touch.hurts == HURTS_ENEMIES))
            continue;
        arms.harms = true;
        arms.breaks_shields |= role->actor.attack.breaks_shields;
        arms.hardest_blow = int_max(arms.hardest_blow, role->hardest_blow);
    }
    return arms;
}

// Whether a status can come to it before any blow has landed on it.
static bool may_get_status_unhurt(int enemy, const Company *company) {
    const Rules *rules = company->rules;
    const ActorRules *victim = &rules->actors[enemy];
    const bool strikes =
        victim->derived.cuts || victim->derived.touches || victim->touch.damage > 0;
    const int answers = strikes ? ON(PARRY) | ON(BLOCK) | ON(HURT) | ON(CLASH) : 0;
    for (int id = 1; id < rules->actor_count; id++) {
        const Role *role = role_in(company, id);
        for (int t = 0; company->is_present[id] && t < rules->trigger_count; t++) {
            const TriggerRules *trigger = &rules->triggers[t];
            if (trigger->statuses.count == 0 || (trigger->to == TO_SELF && id != enemy))
                continue;
            const int causes = trigger->to == TO_SELF    ? ~(ON(HURT) | ON(DEATH))
                               : trigger->to == TO_OTHER ? answers | ON(BREAK)
                                                         : ~0;
            const bool is_listed =
                id == enemy ? index_list_has(&victim->triggers, t) : role_lists(role, t);
            if (role->fires[t] || (trigger->on & causes && is_listed))
                return true;
        }
    }
    return false;
}

// Of the animations that it plays while it is unhurt: whether all are safe, or stop every blow.
static bool is_always_covered(const ActorRules *actor, const Arms *arms, const Rules *rules) {
    ActorRules unhurt = *actor;
    unhurt.animator.damaged = unhurt.animator.guard = unhurt.dash.animation = NONE;
    unhurt.animator.broken = actor->posture.most > 0 ? actor->animator.broken : NONE;
    unhurt.animator.rebound = actor->derived.cuts ? actor->animator.rebound : NONE;
    unhurt.attack.phases[1].count = unhurt.attack.phases[2].count = 0;
    bool plays[MAX_ANIMATIONS] = {[NONE] = actor->animator.idle == NONE};
    actor_find_animations(&unhurt, rules, plays);
    for (int id = 0; id < rules->animation_count; id++) {
        const AnimationRules *animation = &rules->animations[id];
        if (plays[id] && !animation->safe &&
            !(actor->shield.arc >= 360 && animation->guards && !arms->breaks_shields) &&
            !(animation->parry && arms->hardest_blow < BLOW_UNGUARDABLE) &&
            !(animation->block && arms->hardest_blow == BLOW_QUICK))
            return false;
    }
    return true;
}

static Deadlock never_falls(int id, const Company *company) {
    const Rules *rules = company->rules;
    const Role *role = role_in(company, id);
    const ActorRules actor = rules->actors[id];
    bool gets_health = false;
    for (int status = 0; status < rules->status_count; status++) {
        if (!((role->statuses & company->usage->given) >> status & 1))
            continue;
        ActorRules changed = actor;
        actor_edit(&changed, &rules->statuses[status].edits);
        if (changed.life.ticks > 0 || changed.fighter.counts != actor.fighter.counts)
            return (Deadlock){0};
        gets_health |= changed.health.most > 0;
    }
    if (actor.life.ticks > 0)
        return (Deadlock){0};
    if (actor.health.most == 0 && !gets_health)
        return (Deadlock){
            company->wave ? "it cannot die; give it \"health\", a \"lifetime\" or \"counts = no\""
                          : "it cannot die; give it \"health\"",
            "health lifetime counts type"};
    const Arms arms = arms_against(id, company);
    const bool is_untouched = !arms.harms || is_always_covered(&actor, &arms, rules);
    // A blow that is blocked still throws.
    const bool may_be_thrown = company->has_drops && arms.harms && actor.body.weight > 0 &&
                               !rules->animations[actor.animator.idle].safe;
    if (!is_untouched || company->floor_falls || may_be_thrown ||
        may_get_status_unhurt(id, company))
        return (Deadlock){0};
    return arms.harms ? (Deadlock){"no blow gets through in any of its animations; give it one "
                                   "without \"safe\", \"parry\", \"block\" or a full \"shield\"",
                                   "shield idle"}
                      : (Deadlock){"nothing there can hurt it; give the hero an \"attack\" that "
                                   "cuts, touches or shoots",
                                   ""};
}

// Whether the next is announced before the last can have gone.
static bool overlap(const SpawnList *list, int interval, const Rules *rules) {
    for (int i = 0; i < list->count; i++) {
        const ActorRules *child = &rules->actors[list->items[i].actor];
        const int least = child->life.announce + (child->health.most == 0 ? child->life.ticks : 0);
        if (child->type == TYPE_FIGHTER && child->fighter.counts && interval <= least)
            return true;
    }
    return false;
}

static bool summons_without_pause(const ActorRules *actor, const Rules *rules) {
    const AnimationRules *idle = &rules->animations[actor->animator.idle];
    bool summons = idle->frames > 1 && idle->next == NONE && actor->animator.damaged == NONE &&
                   actor->attack.phases[0].count == 0 && overlap(&idle->shoot, idle->frames, rules);
    for (int i = 0; i < actor->triggers.count; i++) {
        const TriggerRules *trigger = &rules->triggers[actor->triggers.items[i]];
        summons |= trigger->on & ON(TIME) && trigger->chance == 1 && trigger->to == TO_SELF &&
                   trigger->if_other.count == 0 && overlap(&trigger->spawn, trigger->every, rules);
    }
    return summons;
}

Deadlock deadlock_by(int id, const Company *company) {
    const Rules *rules = company->rules;
    const WaveRules *wave = company->wave;
    const ActorRules *actor = &rules->actors[id], *hero = &company->usage->bare_hero.actor;
    const bool waits = wave && wave_ends_by_kills(wave) && !company->has_captains;
    if (!company->is_hostile[id] || rules_are_versus(rules))
        return (Deadlock){0};
    if (waits && (actor->type == TYPE_PROP || actor->type == TYPE_FIGHTER) &&
        actor->health.most == 0 && actor->life.ticks == 0 && !company->floor_falls &&
        summons_without_pause(actor, rules))
        return (Deadlock){
            "it cannot die, and summons faster than they can fall; give it \"health\", "
            "or those that it summons \"counts = no\"",
            "triggers idle health"};
    if (actor->type != TYPE_FIGHTER ||
        !(wave ? waits && actor->fighter.counts : company->has_captains && actor->fighter.captain))
        return (Deadlock){0};
    if (actor->motion.kind == MOVE_FLY && rules->game.width == 0 && actor->life.ticks == 0 &&
        actor->motion.speed > hero->motion.speed && hero->dash.animation == NONE)
        return (Deadlock){
            "once missed, it flies off faster than the hero walks; give [game] a \"width\" and a "
            "\"height\", or it a \"lifetime\"",
            "move speed"};
    return never_falls(id, company);
}

// The causes for which the actor has somebody in the room.
static int causes_with_company(int self, const Company *company) {
    int causes = ON(DEATH) | ON(TIME) | ON(SWING) | ON(DASH) | ON(STAND) | ON(BROKEN);
    if (company->rules->actors[self].type == TYPE_PICKUP)
        causes |= ON(TOUCH);
    for (int id = 1; id < company->rules->actor_count; id++) {
        const Role *other = role_in(company, id);
        const ActorRules *actor = &other->actor;
        if (!company->is_present[id] || (id == self && !company->usage->roles[id].is_other))
            continue;
        if (role_can_be_hit(other))
            causes |= ON(HIT) | ON(TOUCH);
        if (other->cuts || other->touches)
            causes |= ON(HURT) | ON(BLOCK) | ON(PARRY);
        if (other->cuts && actor->animator.rebound != NONE)
            causes |= ON(CLASH);
        if (actor->type == TYPE_FIGHTER && actor->health.most > 0)
            causes |= ON(KILL) | (actor->posture.most > 0 ? ON(BREAK) | ON(DEATHBLOW) : 0);
    }
    return causes;
}

const char *why_never_fired_in(int trigger, const Company *company) {
    const Rules *rules = company->rules;
    const TriggerRules *own = &rules->triggers[trigger];
    const char *reason =
        "no actor there has it; add it to the hero's \"triggers\", or bring one that has";
    if (!trigger_reach(trigger, company->usage, rules).has_other &&
        (own->to == TO_OTHER || own->if_other.count > 0))
        return "what fires it has no other; take out its \"to\" or \"if_other\"";
    for (int id = 1; id < rules->actor_count; id++) {
        // A step may well be meant for the upgrade that the last one gave.
        const Role *role = &company->usage->roles[id];
        if (!company->is_present[id])
            continue;
        if (role->fires[trigger])
            return NULL;
        if (!role_lists(role, trigger))
            continue;
        const int causes = possible_causes(own->on, role, company->usage, rules);
        if (causes & causes_with_company(id, company))
            return NULL;
        reason =
            causes ? "its \"on\" needs an enemy of a kind that does not come; add one to \"spawn\""
                   : "its \"on\" never happens to an actor that has it";
    }
    return reason;
}
