// Which keys do nothing, given the rest of their section and the part that it has in a game.
#include <string.h>

#include "base/array.h"
#include "game/waves/doors.h"
#include "store/rules/source.h"
#include "store/rules/usage.h"
#include "store/rules/value.h"

// Keys that do nothing if a condition holds.
typedef struct {
    const char *keys; // with spaces between them
    bool holds;
    const char *reason;
} Case;

static const char *first_reason(const Case *cases, size_t count, const RuleKey *key) {
    for (size_t i = 0; i < count; i++)
        if (cases[i].holds && has_word(cases[i].keys, key->field.name))
            return cases[i].reason;
    return NULL;
}

#define TARGET_KEYS "ease turn sight march rethink keep_away strafe phase_2 phase_3 cooldown"

#define BLOW_POSTURE_KEYS                                                                          \
    "posture_per_quick posture_per_heavy posture_if_blocked posture_if_parried"

static bool has_target(const Role *role) {
    const ActorRules *actor = &role->actor;
    return role->is_other && actor->motion.kind != MOVE_FLY &&
           (actor->type == TYPE_FIGHTER ||
            (actor->type == TYPE_SHOT && actor->motion.kind != MOVE_STAND));
}

static const char *for_actor(const RuleKey *key, const Role *role, const Usage *usage,
                             const Rules *rules) {
    const ActorRules *actor = &role->actor;
    const bool is_shot = actor->type == TYPE_SHOT, is_hero = role->is_hero;
    const bool is_pickup = actor->type == TYPE_PICKUP;
    const bool harms = role->cuts || role->touches;
    const Case cases[] = {
        {"fast_diagonals dash dash_cooldown dashes finisher combo_window buffer aim on_swing "
         "on_dash guard",
         !is_hero, "only a hero uses it"},
        {"move announce cost counts against takes_weapon stands_for shows_blade " TARGET_KEYS,
         !role->is_other, "a player steers the hero"},
        {"score", !role->is_other && !rules_are_versus(rules), "only felling an enemy scores"},
        {"health weight elbow_room shield mercy heal_every damaged boss score on_hurt on_kill "
         "damage_taken shot_proof",
         is_shot, "it is for fighters, and this is a shot"},
        {"move speed attack shield " TARGET_KEYS, is_pickup || actor->type == TYPE_PROP,
         "props and pick-ups neither move nor fight"},
        {"health weight elbow_room mercy damaged on_hurt score damage_taken shot_proof", is_pickup,
         "nothing can hit a pick-up"},
        {"drawing", is_shot || is_pickup, "a shot or a pick-up is drawn as its glyph"},
        {"pierces deflectable", !is_shot, "it is for shots"},
        {"attack " TARGET_KEYS, !is_hero && !has_target(role),
         "an actor that flies has no target, and nor has a blast"},
        {"speed ease keep_away strafe", !is_hero && actor->motion.kind == MOVE_STAND,
         "the actor's \"move\" is stand"},
        {"strafe", actor->spacing.distance == 0, "the actor has no \"keep_away\" to circle at"},
        {"cooldown", actor->attack.phases[0].count == 0, "the actor has no \"attack\""},
        {"dash_cooldown dashes", actor->dash.animation == NONE, "the hero has no \"dash\""},
        {"phase_2 phase_3 mercy heal_every boss score damage_taken", actor->health.most == 0,
         "the actor has no \"health\""},
        {"posture", actor->type != TYPE_FIGHTER || actor->health.most == 0,
         "only a fighter with \"health\" has a posture"},
        {"posture", actor->animator.broken == NONE, "the actor has no \"broken\""},
        {"posture_wait posture_drain broken", actor->posture.most == 0,
         "the actor has no \"posture\""},
        {"posture_wait", actor->posture.drain == 0, "the actor has no \"posture_drain\""},
        {"posture_per_parry " BLOW_POSTURE_KEYS, !rules->derived.postures,
         "no actor has a \"posture\""},
        {"posture_per_parry", !role->parries, "none of the actor's animations has a \"parry\""},
        {"aim second_blade shows_blade", actor->sword.reach == 0, "the actor has no \"reach\""},
        {"blade_width rebound", !role->cuts, "none of the actor's animations has a \"cut\""},
        {"touch_every knockback", actor->touch.damage == 0,
         "it goes with the actor's \"touch\"; an animation has keys of its own"},
        {"hurts blow", !role->touches, "neither the actor nor its animations have a \"touch\""},
        {"power breaks_shields backstab " BLOW_POSTURE_KEYS, !harms,
         "the actor neither cuts nor touches"},
        {"elbow_room", actor->body.weight == 0,
         "an actor with no \"weight\" passes through others"},
        {"cost", !role->is_bought,
         "the actor is in the \"roster\" or \"squads\" of no wave that has a \"budget\""},
        {"against", !role->is_drawn && actor->fighter.stands_for == NONE,
         "the actor is in no wave's \"one_of\""},
        {"takes_weapon", rules->weapon_count == 0, "the rules have no weapons"},
        {"takes_weapon", !role->is_brought,
         "only a wave gives the weapon, and none brings the actor"},
        {"stands_for", !rules->actors[actor->fighter.stands_for].fighter.takes_weapon,
         "that actor has no \"takes_weapon\""},
        {"stands_for", actor->fighter.against.count == 0, "the actor has no \"against\""},
        {"beacon", !usage->has_marchers, "no actor has a \"march\""},
        {"announce", !role->is_announced, "the actor is only ever there from the start"},
        {"team", !role->keeps_team,
         "the actor takes the team of its group, or of whoever sets it off"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

// What is true of any of the actors who play one animation.
typedef struct {
    bool has_reach, has_target, attacks_with_it, takes_weapon;
} Players;

static Players players_of(int animation, const Rules *rules, const Usage *usage) {
    Players any = {0};
    for (int id = 1; id < rules->actor_count; id++) {
        const Role *role = &usage->roles[id];
        if (!role->plays[animation])
            continue;
        any.has_reach |= role->actor.sword.reach > 0;
        any.takes_weapon |= role->actor.fighter.takes_weapon;
        any.has_target |= has_target(role);
        for (int phase = 0; phase < MAX_PHASES; phase++)
            any.attacks_with_it |=
                has_target(role) && index_list_has(&role->actor.attack.phases[phase], animation);
    }
    return any;
}

static const char *for_animation(const RuleKey *key, int id, const Rules *rules,
                                 const Usage *usage) {
    const AnimationRules *animation = &rules->animations[id];
    const Players any = players_of(id, rules, usage);
    const Case cases[] = {
        {"shoot", animation->loop && animation->frames == 1,
         "a loop of one frame never shoots; give it two frames"},
        {"next", animation->loop, "an animation that loops never ends"},
        {"cut weapon_from weapon_to reach_from reach_to tip", !any.has_reach,
         "no actor who plays this has a \"reach\", so there is no blade"},
        {"tip", animation->cut == 0, "the animation has no \"cut\""},
        {"knockback hits_once blow", animation->cut == 0 && animation->touch == 0,
         "the animation has no \"cut\" or \"touch\""},
        {"spread at_target", animation->shoot.count == 0, "the animation has no \"shoot\""},
        {"at_target blink", !any.has_target, "no actor who plays this has a target"},
        {"range", !any.attacks_with_it, "only the first animation of an enemy's attack has one"},
        {"on_parry reflects", !animation->parry, "the animation has no \"parry\""},
        {"swing or_shoot", !any.takes_weapon, "no actor who plays this has \"takes_weapon\""},
        {"or_shoot", animation->swing == SWING_NONE, "the animation has no \"swing\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static bool rules_are_listed(const char *name) {
    RulesList list = rules_list();
    bool is_listed = false;
    for (size_t i = 0; i < list.count; i++)
        is_listed |= strcmp(list.items[i].name, name) == 0;
    rules_list_fini(&list);
    return is_listed;
}

static const char *for_game(const RuleKey *key, const Rules *rules) {
    const GameRules *game = &rules->game;
    const int waves = rules_last_wave(rules);
    bool has_pillars = false, has_drops = false, takes_turns = game->tokens + game->blow_gap > 0;
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));) {
        has_pillars |= wave->pillars > 0;
        takes_turns |= wave->tokens > 0;
    }
    for (int i = 0; i < rules->stage_count; i++)
        for (int row = 0; row < rules->stages[i].rows; row++)
            has_drops |= strchr(rules->stages[i].map[row], TILE_DROP) != NULL;
    const Case cases[] = {
        {"hint", waves > 0, "in a game with waves, each wave has its own"},
        {"endless_from endless_growth wave_heal choice_time lone_timer fresh_walk", waves == 0,
         "the game has no waves"},
        {"endless_growth", game->endless_from == 0 && !rules_are_versus(rules),
         "the game has no \"endless_from\""},
        {"leads_to", *game->leads_to && !rules_are_listed(game->leads_to),
         "\"kirimai rules\" lists none of that name"},
        {"pillar_radius", !has_pillars, "no wave has \"pillars\""},
        {"streak_most", game->streak_step == 0, "the game has no \"streak_step\""},
        {"tokens wait_distance", rules_are_versus(rules), "nobody takes turns in a duel"},
        {"wait_distance", !takes_turns, "the game has no \"tokens\" or \"blow_gap\""},
        {"fall_damage", !has_drops, "no stage has a drop"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_wave(const RuleKey *key, const WaveRules *wave, const Rules *rules) {
    const Case cases[] = {
        {"kind label text icon icon_colour", !rules->flow.doors_choose_rooms,
         "no door chooses a room"},
        {"at_once delay interval rounds elites", wave_is_quiet(wave), "nobody comes to the room"},
        {"kinds", wave->roster.count == 0, "the wave has no \"roster\""},
        {"budget", !wave_draws_enemies(wave), "the wave has no \"roster\" or \"squads\""},
        {"rooms", rules_are_versus(rules), "no doors open between rounds"},
        {"budget", wave->time > 0, "a wave with a \"time\" has none"},
        {"budget", wave_is_step(wave), "a wave with an \"until\" has none"},
        {"elite_chance", wave->elites.count == 0, "the wave has no \"elites\""},
        {"close_time", wave->close_after == 0, "the wave has no \"close_after\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

bool trigger_is_fired_by_animation(int trigger, const Rules *rules) {
    for (int id = 1; id < rules->animation_count; id++)
        if (index_list_has(&rules->animations[id].fires, trigger))
            return true;
    return false;
}

static const char *for_trigger(const RuleKey *key, int id, const Rules *rules) {
    const TriggerRules *trigger = &rules->triggers[id];
    const Case cases[] = {
        {"chance if_other to spawn heal score status upgrade posture",
         trigger->on == 0 && !trigger_is_fired_by_animation(id, rules),
         "the trigger has no \"on\", and no animation fires it"},
        {"every", !(trigger->on & 1 << CAUSE_TIME), "the trigger is not \"on\" time"},
        {"radius", trigger->to == TO_SELF || trigger->to == TO_OTHER,
         "it is for friends and enemies nearby"},
        {"posture", !rules->derived.postures, "no actor has a \"posture\""},
        {"spread", trigger->spawn.count == 0, "the trigger has no \"spawn\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_status(const RuleKey *key, const StatusRules *status) {
    const Case never = {"every", status->harm == 0 && status->heal == 0,
                        "the status has no \"harm\" or \"heal\""};
    return first_reason(&never, 1, key);
}

static const char *for_stage(const RuleKey *key, int id, const Rules *rules) {
    const StageRules *stage = &rules->stages[id];
    bool comes_first = false;
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        comes_first |= index_list_has(&wave->stages, id);
    const Case cases[] = {
        {"after warning", stage->next.count == 0 && stage->rows > 0, "the stage has no \"next\""},
        {"mirrors", stage->is_next && !comes_first,
         "the stage only comes as another's \"next\", and lies as that one did"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_group(const RuleKey *key, const GroupRules *group) {
    const Case empty = {"team x y width height direction", group->spawn.count == 0,
                        "the group has no \"spawn\""};
    return first_reason(&empty, 1, key);
}

static const char *for_upgrade(const RuleKey *key, int id, const Rules *rules) {
    bool can_come = false;
    for (int door = NONE + 1; door < rules->door_count; door++)
        can_come |= rules->doors[door].improves;
    for (int i = 0; i < rules->trigger_count; i++)
        can_come |= index_list_has(&rules->triggers[i].upgrades, id);
    const Case never = {"improves", !can_come,
                        "no door has \"improves = yes\", so it is never offered"};
    return first_reason(&never, 1, key);
}

static const char *for_weapon(const RuleKey *key, const WeaponRules *weapon, const Rules *rules) {
    int deed;
    Error ignored;
    const Case unknown = {
        "earned_by", !rules_find_section(rules, SECTION_DEED, weapon->earned_by, &deed, &ignored),
        "there is no [deed] of that name"};
    return first_reason(&unknown, 1, key);
}

static const char *for_door(const RuleKey *key, int id, const Rules *rules) {
    const DoorRules *door = &rules->doors[id];
    bool has_improvements = false;
    for (int i = 0; i < rules->upgrade_count; i++)
        has_improvements |= rules->upgrades[i].improves.count > 0;
    const Case cases[] = {
        {"weight", door->weight > 0 && door_is_reserved(id, rules),
         "it is the \"door\" of a room, and opens when a wave's \"rooms\" offer that"},
        {"improves optional", door->offers == 0, "the door \"offers\" nothing"},
        {"improves", !has_improvements, "no upgrade \"improves\" another"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

// A status may fall on any fighter, so only what none could use is ignored.
static const char *for_edit(const RuleKey *key, const Rules *rules, const Usage *usage,
                            SectionKind kind) {
    Role hero = usage->roles[rules->game.hero];
    hero.is_other = false;
    const char *reason = for_actor(key, &hero, usage, rules);
    for (int id = 1; reason && kind == SECTION_STATUS && id < rules->actor_count; id++)
        if (usage->roles[id].is_other && rules->actors[id].type == TYPE_FIGHTER &&
            !for_actor(key, &usage->roles[id], usage, rules))
            reason = NULL;
    return reason;
}

static const char *for_deed(const RuleKey *key, const DeedRules *deed) {
    const Case cases[] = {
        {"at_least", !deed->count, "the deed has no \"count\""},
        {"at_most", !deed->limit, "the deed has no \"limit\""},
        {"at_most", deed->within == WITHIN_STREAK, "anything in the \"limit\" ends a streak"},
        {"after", deed->within != WITHIN_SWING, "the deed is not \"within\" a swing"},
        {"rooms enemy", deed->within != WITHIN_ROOM, "the deed is not \"within\" a room"},
        {"kind", deed->within == WITHIN_WIN, "a win is of all the rooms"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_line(const RuleKey *key, const LineRules *line) {
    const Case cases[] = {
        {"title", !line_is_page(line), "only a page has one, and this is said at a meeting"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

const char *why_ignored(const RuleKey *key, const Rules *rules, const Usage *usage,
                        SectionKind kind, int index) {
    if (!rule_key_is_own(key, kind))
        return for_edit(key, rules, usage, kind);
    switch (kind) {
    case SECTION_GAME:
        return for_game(key, rules);
    case SECTION_ACTOR:
        return for_actor(key, &usage->roles[index], usage, rules);
    case SECTION_ANIMATION:
        return for_animation(key, index, rules, usage);
    case SECTION_GROUP:
        return for_group(key, &rules->groups[index]);
    case SECTION_WAVE:
        return for_wave(key, &rules->waves[index], rules);
    case SECTION_ROOM:
        return for_wave(key, &rules->rooms[index], rules);
    case SECTION_TRIGGER:
        return for_trigger(key, index, rules);
    case SECTION_UPGRADE:
        return for_upgrade(key, index, rules);
    case SECTION_WEAPON:
        return for_weapon(key, &rules->weapons[index], rules);
    case SECTION_DOOR:
        return for_door(key, index, rules);
    case SECTION_STAGE:
        return for_stage(key, index, rules);
    case SECTION_DEED:
        return for_deed(key, &rules->deeds[index]);
    case SECTION_LINE:
        return for_line(key, &rules->lines[index]);
    case SECTION_STATUS:
        return for_status(key, &rules->statuses[index]);
    default:
        return NULL;
    }
}
