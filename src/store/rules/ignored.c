// Which keys do nothing, given the rest of their section and the part that it has in a game.
#include <string.h>

#include "base/array.h"
#include "game/waves/doors.h"
#include "store/rules/causes.h"
#include "store/rules/source.h"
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

#define ONE_IS_NO_FAN "a fan needs two or more, as in \"3 arrow\""

#define BLOW_POSTURE_KEYS                                                                          \
    "posture_per_quick posture_per_heavy posture_if_blocked posture_if_parried"

// Keys that do nothing unless something happens to the actor.
static const char *for_lack_of_cause(const RuleKey *key, const Role *role, const Usage *usage,
                                     const Rules *rules) {
    static const struct {
        const char *keys;
        Cause cause;
    } needs[] = {
        {"on_swing", CAUSE_SWING},
        {"on_dash", CAUSE_DASH},
        {"on_hurt damaged shot_proof", CAUSE_HURT},
        {"on_kill heal_every", CAUSE_KILL},
        {"on_death", CAUSE_DEATH},
        {"rebound", CAUSE_CLASH},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (has_word(needs[i].keys, key->field.name))
            return why_never_happens(needs[i].cause, role, usage, rules);
    return NULL;
}

// A hero's lifetime does not fell it, but does set off what its death would.
static bool answers_death(const ActorRules *actor, const Rules *rules) {
    bool answers = actor->spawns.on_death.count > 0;
    for (int i = 0; i < actor->triggers.count; i++)
        answers |= rules->triggers[actor->triggers.items[i]].on >> CAUSE_DEATH & 1;
    return answers;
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
        {"move announce cost counts against takes_weapon stands_for " TARGET_KEYS, !role->is_other,
         "a player steers the hero"},
        {"lifetime", !role->is_other && !answers_death(actor, rules),
         "a hero falls only when its health is gone; use a wave's \"time\", or a status with "
         "\"harm\""},
        {"team", !role->is_other && rules_are_versus(rules),
         "heroes who fight each other are on teams 8 to 11"},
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
        {"attack " TARGET_KEYS, !is_hero && !role_has_target(role),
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
        {"score counts", actor->type != TYPE_FIGHTER,
         "it is for fighters; a trigger's \"score\" can pay for anything"},
        {"counts", rules_last_wave(rules) == 0, "the game has no waves"},
        {"combo_window", !role->has_combo, "the hero has no second \"attack\" or \"finisher\""},
        {"pierces", !harms, "the shot has no \"touch\""},
        {"touch_every", is_shot && !actor->shot.pierces,
         "the shot ends at its first hit; give it \"pierces = yes\""},
        {"breaks_shields", !usage->has_shields, "no actor has a \"shield\""},
        {"march", !usage->has_beacons, "no actor is a \"beacon\" or a \"captain\""},
    };
    const char *reason = first_reason(cases, COUNT_OF(cases), key);
    return reason ? reason : for_lack_of_cause(key, role, usage, rules);
}

// What is true of any of the actors who play one animation.
typedef struct {
    bool has_reach, has_target, attacks_with_it, takes_weapon;
    bool can_be_hit, can_move, meets_walls, aims, turns, is_fighter, can_be_interrupted;
} Players;

static Players players_of(int animation, const Rules *rules, const Usage *usage) {
    Players any = {0};
    for (int id = 1; id < rules->actor_count; id++) {
        const Role *role = &usage->roles[id];
        if (!role->plays[animation])
            continue;
        any.can_be_hit |= role_can_be_hit(role);
        any.can_move |= role->actor.type == TYPE_FIGHTER || role->actor.type == TYPE_SHOT;
        any.meets_walls |= role->actor.type == TYPE_FIGHTER || actor_is_flying_shot(&role->actor);
        any.aims |= role->is_hero && role->actor.combo.aim > 0;
        any.turns |= role->is_hero || role_has_target(role);
        any.is_fighter |= role->actor.type == TYPE_FIGHTER;
        any.can_be_interrupted |=
            role->actor.type == TYPE_FIGHTER || role->actor.animator.rebound != NONE;
        any.has_reach |= role->actor.sword.reach > 0;
        any.takes_weapon |= role->actor.fighter.takes_weapon;
        any.has_target |= role_has_target(role);
        for (int phase = 0; phase < MAX_PHASES; phase++)
            any.attacks_with_it |= role_has_target(role) &&
                                   index_list_has(&role->actor.attack.phases[phase], animation);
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
        {"weapon_from weapon_to reach_from reach_to tip", !any.has_reach,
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
        {"tip_from", animation->tip == 1, "the animation has no \"tip\""},
        {"spread", spawn_list_total(&animation->shoot) == 1, ONE_IS_NO_FAN},
        {"safe parry block", !any.can_be_hit, "nothing can hit an actor who plays this"},
        {"walk", !any.can_move, "props and pick-ups do not move"},
        // With either of those it lets others pass through a solid prop.
        {"move_forward",
         !any.can_move && !(any.can_be_hit && (animation->safe || animation->touch > 0)),
         "props and pick-ups do not move"},
        {"on_wall", !any.meets_walls, "only a fighter or a flying shot runs into walls"},
        {"turns", !any.turns, "no actor who plays this ever turns"},
        {"guards", !any.is_fighter, "only a fighter has a \"shield\""},
        {"uninterruptible", !any.can_be_interrupted, "only a fighter is interrupted"},
        {"tracks", !any.aims, "only a hero with an \"aim\" uses it"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_game(const RuleKey *key, const Rules *rules, const Usage *usage) {
    const GameRules *game = &rules->game;
    const int waves = rules_last_wave(rules);
    bool has_pillars = false, has_drops = false, takes_turns = game->tokens + game->blow_gap > 0;
    bool has_ring = false, has_squad_elites = false, has_bare_ground = waves == 0;
    const bool is_versus = rules_are_versus(rules);
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));) {
        has_ring |= wave->close_after > 0;
        has_squad_elites |= wave->squads.count > 0 && wave->elites.count > 0;
        has_bare_ground |= !wave->is_room && wave->stages.count == 0;
        has_pillars |= wave->pillars > 0;
        takes_turns |= wave->tokens > 0;
    }
    for (int i = 0; i < rules->stage_count; i++)
        for (int row = 0; row < rules->stages[i].rows; row++)
            has_drops |= strchr(rules->stages[i].map[row], TILE_DROP) != NULL;
    const Case cases[] = {
        {"hint", waves > 0, "in a game with waves, each wave has its own"},
        {"endless_from endless_growth wave_heal choice_time lone_timer fresh_walk seat_growth "
         "crowd_most",
         waves == 0, "the game has no waves"},
        {"endless_growth", game->endless_from == 0 && !rules_are_versus(rules),
         "the game has no \"endless_from\""},
        {"leads_to", *game->leads_to && !rules_are_listed(game->leads_to),
         "\"kirimai rules\" lists none of that name"},
        {"pillar_radius", !has_pillars, "no wave has \"pillars\""},
        {"streak_most", game->streak_step == 0, "the game has no \"streak_step\""},
        {"tokens wait_distance", rules_are_versus(rules), "nobody takes turns in a duel"},
        {"wait_distance", !takes_turns, "the game has no \"tokens\" or \"blow_gap\""},
        {"fall_damage fall_answer", !has_drops, "no stage has a drop"},
        {"ring_answer", !has_ring, "no wave has a \"close_after\""},
        {"hero_x hero_y", !has_bare_ground, "every wave has a stage, whose @ is the start"},
        {"squad_elites", !has_squad_elites, "no wave has both \"squads\" and \"elites\""},
        {"seat_health", !usage->has_bosses, "no enemy is a \"boss\""},
        {"win_by_captains lose_by_captains", !usage->has_captains, "no actor is a \"captain\""},
        {"win_by_captains lose_by_captains fresh_walk revive_time revive_share revive_reach",
         is_versus, "a duel has no captains, prizes or revivals"},
        {"lone_timer", game->seats > 1, "with these \"seats\" no hero is alone"},
        {"wave_heal fall_damage hero_harm revive_time revive_share revive_reach",
         usage->roles[game->hero].actor.health.most == 0, "the hero has no \"health\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static bool may_have_elites(const WaveRules *wave, const Rules *rules) {
    bool may = wave->elite_chance > 0 || (wave->squads.count > 0 && rules->game.squad_elites > 0);
    for (int door = NONE + 1; door < rules->door_count; door++)
        may |= rules->doors[door].elite_chance > 0;
    return may;
}

static const char *for_wave(const RuleKey *key, const WaveRules *wave, const Rules *rules) {
    const bool brings_nobody =
        wave->spawn.count + wave->one_of.count == 0 && !wave_draws_enemies(wave);
    const Case cases[] = {
        {"kind label text icon icon_colour", !rules->flow.doors_choose_rooms,
         "no door chooses a room"},
        {"at_once delay interval rounds elites", wave_is_quiet(wave) || brings_nobody,
         "nobody comes to the room"},
        {"rounds", wave->spawn.count == 0, "it repeats \"spawn\", and the wave has none"},
        {"rounds", wave_is_step(wave) && !wave_draws_enemies(wave),
         "in a wave with an \"until\", \"spawn\" comes round without end"},
        {"elites", !may_have_elites(wave, rules), "the wave has no \"elite_chance\""},
        {"tokens", rules_are_versus(rules), "nobody takes turns in a duel"},
        {"roster", wave->budget == 0 && wave_ends_by_kills(wave), "the wave has no \"budget\""},
        {"kinds", wave->roster.count == 0, "the wave has no \"roster\""},
        {"budget", !wave_draws_enemies(wave), "the wave has no \"roster\" or \"squads\""},
        {"rooms", rules_are_versus(rules), "no doors open between rounds"},
        {"budget", wave->time > 0, "a wave with a \"time\" has none"},
        {"budget", wave_is_step(wave), "a wave with an \"until\" has none"},
        {"elite_chance", wave->elites.count == 0, "the wave has no \"elites\""},
        {"close_time close_harm close_every", wave->close_after == 0,
         "the wave has no \"close_after\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_trigger(const RuleKey *key, int id, const Rules *rules, const Usage *usage) {
    const TriggerRules *trigger = &rules->triggers[id];
    const TriggerReach reach = trigger_reach(id, usage, rules);
    // A trigger that never fires, or finds no other, gets one warning for that.
    const bool acts = reach.fires && (reach.has_other || trigger->to != TO_OTHER);
    bool may_qualify = false;
    for (int i = 0; i < trigger->if_other.count; i++)
        for (int actor = 1; actor < rules->actor_count; actor++)
            may_qualify |= usage->roles[actor].statuses >> trigger->if_other.items[i] & 1;
    const Case cases[] = {
        {"chance if_other to spawn heal score status upgrade posture",
         trigger->on == 0 && !trigger_is_fired_by_animation(id, rules),
         "the trigger has no \"on\", and no animation fires it"},
        {"every", !(trigger->on & 1 << CAUSE_TIME), "the trigger is not \"on\" time"},
        {"radius", trigger->to == TO_SELF || trigger->to == TO_OTHER,
         "it is for friends and enemies nearby"},
        {"posture", !rules->derived.postures, "no actor has a \"posture\""},
        {"spread", trigger->spawn.count == 0, "the trigger has no \"spawn\""},
        {"spread", spawn_list_total(&trigger->spawn) == 1, ONE_IS_NO_FAN},
        {"to", reach.fires && !acts,
         "what fires the trigger has no other, so nobody gets its effects; use \"to = enemies\" "
         "for those nearby"},
        {"if_other", reach.fires && !reach.has_other,
         "what fires the trigger has no other, so this keeps it from ever firing"},
        {"if_other", !may_qualify,
         "nobody gets such a status, so this keeps the trigger from ever firing"},
        {"status", acts && !reach.finds_fighter, "its \"to\" is never a living fighter"},
        {"heal", acts && !reach.finds_health, "its \"to\" is never a living actor with \"health\""},
        {"posture", acts && !reach.finds_posture,
         "its \"to\" is never a living fighter with a \"posture\""},
        {"score upgrade", acts && !reach.finds_hero, "its \"to\" is never a hero"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_status(const RuleKey *key, int id, const Rules *rules, const Usage *usage) {
    const StatusRules *status = &rules->statuses[id];
    const Case cases[] = {
        {"every", status->harm == 0 && status->heal == 0, "the status has no \"harm\" or \"heal\""},
        {"plays", !(usage->given >> id & 1),
         "it plays when a trigger gives the status, and none does"},
        {"harm heal", !(usage->given >> id & 1) && status->time > 0 && status->time < status->every,
         "the status's \"time\" is over before its first \"every\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_difficulty(const RuleKey *key, const Rules *rules, const Usage *usage) {
    const Case cases[] = {
        {"hero_health", usage->roles[rules->game.hero].actor.health.most == 0,
         "the hero has no \"health\""},
        {"enemy_health enemy_speed", !usage->has_enemies,
         "it is not for heroes, and the game has no enemies"},
        {"enemy_cooldown", !usage->has_attackers, "no enemy has an \"attack\""},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

static const char *for_stage(const RuleKey *key, int id, const Rules *rules) {
    const StageRules *stage = &rules->stages[id];
    bool comes_first = false;
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        comes_first |= index_list_has(&wave->stages, id);
    bool places_any = false;
    for (int row = 0; row < stage->rows; row++)
        for (int column = 0; column < stage->columns; column++)
            places_any |= stage_actor(stage, stage->map[row][column], rules) != NULL;
    const Case cases[] = {
        {"actors", !places_any, "the map has none of their glyphs"},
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
    bool has_budgets = false, has_elites = false;
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));) {
        has_budgets |= wave->budget > 0;
        has_elites |= wave->elites.count > 0;
    }
    const Case cases[] = {
        {"threat", !has_budgets,
         door->threat > 1 ? "no wave has a \"budget\", so this keeps the door shut"
                          : "no wave has a \"budget\""},
        {"elite_chance", !has_elites, "no wave has \"elites\""},
        {"weight", door->weight > 0 && door_is_reserved(id, rules),
         "it is the \"door\" of a room, and opens when a wave's \"rooms\" offer that"},
        {"improves optional", door->offers == 0, "the door \"offers\" nothing"},
        {"improves", !has_improvements, "no upgrade \"improves\" another"},
    };
    return first_reason(cases, COUNT_OF(cases), key);
}

// A list that any section sets may be shorter by the time that the addition is made.
static bool finds_no_room(const Edit *edit, const Role *role, const Rules *rules) {
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        for (int index = 0; index < rules_section_count(rules, kind); index++) {
            const Edit *other = edits_find(rules_section_edits(rules, kind, index), edit->offset);
            if (other && other->kind == EDIT_SET)
                return false;
        }
    }
    const char *list = (const char *)&rules->actors[role->actor.derived.base] + edit->offset;
    SpawnList longer;
    edit_apply(memcpy(&longer, list, edit->size), edit);
    return edit->value.list.count > 0 && memcmp(&longer, list, edit->size) == 0;
}

static const char *for_edit_of(const RuleKey *key, const Edit *edit, const Role *role,
                               const Usage *usage, const Rules *rules) {
    const char *reason = for_actor(key, role, usage, rules);
    if (reason || !edit)
        return reason;
    if (edit->kind == EDIT_MULTIPLY && role_has_none_of(role, edit->offset, edit->size))
        return "it multiplies 0; set a value, or add one with +";
    return edit->kind == EDIT_EXTEND && finds_no_room(edit, role, rules)
               ? "the actor's list has no room for so many more"
               : NULL;
}

// A status does something if it does so for any fighter who may have it.
static const char *for_edit(const RuleKey *key, const Rules *rules, const Usage *usage,
                            SectionKind kind, int index) {
    const Edit *edit = edits_find(rules_section_edits(rules, kind, index), key->field.offset);
    if (kind == SECTION_STATUS && has_word("announce cost against stands_for", key->field.name))
        return "it is settled before the actor has any status";
    Role hero = usage->roles[rules->game.hero];
    hero.is_other = false;
    const char *reason = NULL;
    if (kind != SECTION_STATUS || hero.statuses >> index & 1) {
        reason = for_edit_of(key, edit, &hero, usage, rules);
        if (!reason)
            return NULL;
    }
    for (int id = 1; kind == SECTION_STATUS && id < rules->actor_count; id++) {
        const Role *role = &usage->roles[id];
        if (!role->is_other || !(role->statuses >> index & 1))
            continue;
        const char *own = for_edit_of(key, edit, role, usage, rules);
        if (!own)
            return NULL;
        reason = reason ? reason : own;
    }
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
        return for_edit(key, rules, usage, kind, index);
    switch (kind) {
    case SECTION_GAME:
        return for_game(key, rules, usage);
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
        return for_trigger(key, index, rules, usage);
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
        return for_status(key, index, rules, usage);
    case SECTION_DIFFICULTY:
        return for_difficulty(key, rules, usage);
    default:
        return NULL;
    }
}
