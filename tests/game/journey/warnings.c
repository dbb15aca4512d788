// Every attack is announced in time and in the right place, and the cue to parry it is right.
#include <stdio.h>
#include <stdlib.h>

#include "base/trig.h"
#include "game/entities/sync_components.h"
#include "game/queries/cue.h"
#include "game/space/zone.h"
#include "support/scene.h"

enum { LEAST_WARNING = 30 };

// NOLINTNEXTLINE(misc-no-recursion): rules in which an actor spawns itself are refused
static void expect_shots_announced(const SpawnList *list, const char *source) {
    for (int i = 0; i < list->count; i++) {
        const ActorRules *actor = &world->rules->actors[list->items[i].actor];
        ck_assert_msg(actor->type != TYPE_SHOT || actor->life.announce >= LEAST_WARNING,
                      "%s sets off %s unannounced", source, actor->name);
        if (actor->type == TYPE_SHOT)
            expect_shots_announced(&actor->spawns.on_death, actor->name);
    }
}

static void expect_trigger_announced(int id) {
    const TriggerRules *trigger = &world->rules->triggers[id];
    expect_shots_announced(&trigger->spawn, trigger->name);
}

// The animation can begin with no wind-up before it, so it must do no harm by itself.
static void expect_harmless(int id) {
    const AnimationRules *animation = &world->rules->animations[id];
    ck_assert_msg(animation->cut == 0 && animation->touch == 0, "%s is unannounced",
                  animation->name);
    expect_shots_announced(&animation->shoot, animation->name);
}

static void expect_announced(const ActorRules *actor) {
    const int others[] = {actor->animator.entrance, actor->animator.idle,
                          actor->animator.damaged,  actor->animator.guard,
                          actor->animator.rebound,  actor->dash.animation,
                          actor->animator.broken,   actor->combo.finisher};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        expect_harmless(others[i]);
    for (int phase = 0; phase < MAX_PHASES; phase++)
        for (int i = 0; i < actor->attack.phases[phase].count; i++)
            expect_harmless(actor->attack.phases[phase].items[i]);
    bool plays[MAX_ANIMATIONS] = {false};
    actor_find_animations(actor, world->rules, plays);
    for (int id = 0; id < world->rules->animation_count; id++) {
        const AnimationRules *animation = &world->rules->animations[id];
        if (!plays[id])
            continue;
        if (!animation->warn || animation->frames < LEAST_WARNING ||
            world->rules->animations[animation->next].at_target)
            expect_harmless(animation->next);
        expect_harmless(animation->on_wall);
        expect_harmless(animation->on_parry);
        for (int i = 0; i < animation->fires.count; i++)
            expect_trigger_announced(animation->fires.items[i]);
    }
    const SpawnList *spawns[] = {&actor->spawns.on_swing, &actor->spawns.on_dash,
                                 &actor->spawns.on_hurt, &actor->spawns.on_kill,
                                 &actor->spawns.on_death};
    for (size_t i = 0; i < COUNT_OF(spawns); i++)
        expect_shots_announced(spawns[i], actor->name);
    for (int i = 0; i < actor->derived.triggers.count; i++)
        expect_trigger_announced(actor->derived.triggers.items[i]);
}

static void expect_announced_with_elites(const ActorRules *actor) {
    const Rules *rules = world->rules;
    StatusMask elites = 0;
    for (int wave = 0; wave < rules->wave_count; wave++)
        for (int i = 0; i < rules->waves[wave].elites.count; i++)
            elites |= (StatusMask)1 << rules->waves[wave].elites.items[i];
    const ActorRules elite = variant_rules(&(VariantKey){.base = actor, .statuses = elites}, rules);
    expect_announced(actor);
    expect_announced(&elite);
}

TEST(by_the_rules_every_enemy_attack_is_announced_for_half_a_second) {
    char horde[1024];
    snprintf(horde, sizeof horde, "%s/data/rules/horde.ini", source_folder());
    const char *const games[][2] = {
        {"journey", "normal"}, {"journey", TOP_RANK}, {"duel", "normal"}, {horde, "normal"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        scene_at(games[i][1], "[game]\nbase = \"%s\"\n", games[i][0]);
        const Rules *rules = world->rules;
        for (int id = 1; id < rules->actor_count; id++)
            if (id != rules->game.hero && rules->actors[id].type != TYPE_SHOT &&
                &rules->actors[id] != actor_named("fencer"))
                expect_announced_with_elites(&rules->actors[id]);
        for (int weapon = 0; rules_are_versus(rules) && weapon < rules->weapon_count; weapon++) {
            scene_again((Setup){.weapons = {weapon}});
            expect_announced(keys_of(hero));
        }
    }
}

// One attack, by an enemy or else by the second hero of a duel.
typedef struct {
    const ActorRules *enemy;
    int weapon;
    const AnimationRules *first;
} Attack;

// The attacker faces the hero from a random place within its range.
static Entity begin_attack(const Attack *attack) {
    scene_again((Setup){.weapons = {0, attack->weapon}});
    const Entity attacker = attack->enemy ? stage_put(attack->enemy->name, 0, 0) : hero_of(1);
    const float bearing = roll_float(0, TURN), least = keys_of(attacker)->body.radius + 12;
    const float range = attack->enemy ? float_min(attack->first->range, 150) : 60;
    move_to(hero, vec(1000, 1000));
    move_to(attacker,
            vec_sub(position_of(hero), vec_from_angle(bearing, roll_float(least, range))));
    turn_to(attacker, bearing);
    if (attack->enemy) {
        tactics_edit(&world->tactics, attacker)->ticks_left = UINT16_MAX;
        targets_edit(&world->targets, attacker)->ticks_to_rethink = 0;
    }
    start_playing(attacker, attack->first->name);
    return attacker;
}

// The first hit on the hero of this tick that is a cut, a rush, a shot or a blast of the attacker.
static const Hit *blow_of(Entity attacker) {
    for (const Hit *hit = world->hits.items; hit < world->hits.items + world->hits.count; hit++)
        if (entity_is(hit->victim, hero) && entity_is(hit->owner, attacker) &&
            (hit->swing != 0 || hit->source->type == TYPE_SHOT))
            return hit;
    return NULL;
}

enum { ATTACK_TICKS = 260, MOST_ZONES = 64 };

// As each warning ends the hero is put somewhere near it. A warning shows where the middle of a
// blade goes, so half the blade's width is allowed for.
static bool lands_inside_its_warning(const Attack *attack) {
    const Entity attacker = begin_attack(attack);
    const ActorRules *keys = keys_of(attacker); // Its own blast may fell it.
    Zone zones[MOST_ZONES];
    int count = 0;
    for (int tick = 0; tick < ATTACK_TICKS && is_alive(attacker); tick++) {
        const Position stood = position_of(hero);
        step(1, 0);
        if (blow_of(attacker)) {
            float gap = INFINITY;
            for (int i = 0; i < count; i++)
                gap = float_min(gap, zone_gap(&zones[i], stood) - keys_of(hero)->body.radius);
            if (gap > keys->sword.width / 2 + 0.5F)
                ck_abort_msg("%s of %s hits %g outside its warning", attack->first->name,
                             keys->name, (double)gap);
            return true;
        }
        JOIN (entity, &world->warnings, &world->lifetimes) {
            const Warning *warning = warnings_at(&world->warnings, entity);
            if (lifetimes_at(&world->lifetimes, entity)->ticks_left > 1 ||
                warning->shape == SHAPE_SPAWN || warning->ticks < LEAST_WARNING)
                continue;
            REQUIRE(count < MOST_ZONES);
            const float direction = *directions_at(&world->directions, entity);
            zones[count++] =
                zone_of((Shape)warning->shape, (Circle){position_of(entity), warning->radius},
                        direction, warning->extent);
        }
        if (count > 0 && !warning_of(attacker) && vec_distance(stood, vec(1000, 1000)) == 0) {
            const float turn = roll_float(0, TURN);
            move_to(hero, vec_add(stood, vec_from_angle(turn, roll_float(1, 40))));
        }
    }
    return false;
}

// The hero stands still, and presses guard 12 to 21 ticks after the cue has lit for a parry.
static bool is_parried_at_the_cue(const Attack *attack) {
    const Entity attacker = begin_attack(attack);
    const int reaction = roll_int(12, 21);
    Cue cue = {0};
    for (int tick = 1, due = 0; tick < ATTACK_TICKS && is_alive(attacker); tick++) {
        step(1, tick == due ? BUTTON_GUARD : 0);
        cue_advance(&cue, world, 0, USUAL_REACTION, 0);
        due = due == 0 && cue_is_lit_for(&cue, ANSWER_PARRY) ? tick + reaction + 1 : due;
        const Hit *hit = blow_of(attacker);
        if (!hit)
            continue;
        if (hit->blow == BLOW_UNGUARDABLE ? due != 0 : !hit->parried)
            ck_abort_msg("%s of %s lands at tick %d, and the cue asked for a press at %d",
                         attack->first->name, keys_of(attacker)->name, tick, due);
        return true;
    }
    return false;
}

// Whether anything that follows from it cuts, rushes or shoots.
static bool leads_to_harm(const AnimationRules *animation) {
    const Rules *rules = world->rules;
    for (; animation != &rules->animations[NONE]; animation = &rules->animations[animation->next])
        if (animation->cut + animation->touch > 0 ||
            (animation->shoot.count > 0 &&
             rules->actors[animation->shoot.items[0].actor].type == TYPE_SHOT))
            return true;
    return false;
}

static void try_attacks_of(const ActorRules *actor, Attack attack, bool (*lands)(const Attack *)) {
    bool tried[MAX_ANIMATIONS] = {false};
    for (int phase = 0; phase < MAX_PHASES; phase++) {
        const IndexList *list = &actor->attack.phases[phase];
        for (int i = 0; i <= list->count; i++) {
            const int id = i < list->count ? list->items[i] : actor->combo.finisher;
            attack.first = &world->rules->animations[id];
            if (tried[id] || !leads_to_harm(attack.first))
                continue;
            tried[id] = true;
            int landed = 0;
            for (int trial = 0; trial < 100 && landed < 8; trial++)
                landed += lands(&attack);
            ck_assert_msg(landed > 0, "%s of %s never lands", attack.first->name, actor->name);
        }
    }
}

// On open ground, against a hero whom nothing pushes. The top rank has every attack of the journey.
static void try_all_attacks(bool (*lands)(const Attack *)) {
    static const char open[] = "width = 2000\nheight = 2000\n[actor hero]\nweight = 0\n";
    scene_at(TOP_RANK, "[game]\nbase = journey\nlast_wave = 0\n%s", open);
    const Rules *rules = world->rules;
    for (const ActorRules *actor = rules->actors; actor < rules->actors + rules->actor_count;
         actor++)
        if (actor->team != keys_of(hero)->team && actor != actor_named("fencer"))
            try_attacks_of(actor, (Attack){.enemy = actor}, lands);
    scene("[game]\nbase = duel\n%s[wave 1]\nstages = none\n", open);
    for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
        const VariantKey key = hero_variant(world->rules, weapon, &(Loadout){{0}});
        const ActorRules rival = variant_rules(&key, world->rules);
        try_attacks_of(&rival, (Attack){.weapon = weapon}, lands);
    }
}

TEST(in_play_every_attack_lands_inside_a_warning_that_lasted_half_a_second) {
    try_all_attacks(lands_inside_its_warning);
}

TEST(a_press_one_reaction_after_the_cue_parries_every_attack_that_can_be) {
    try_all_attacks(is_parried_at_the_cue);
}
