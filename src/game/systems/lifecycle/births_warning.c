// A wind-up announces what the animation after it does. The shapes are worked out from that
// animation, so no rules file can show one attack and make another.
#include "game/animation/strike.h"
#include "game/systems/lifecycle.h"

// `birth` has the owner and the time, and `shape` all the rest of the warning.
static void announce(Births *births, Birth birth, Warning shape) {
    shape.owner = birth.warning.owner;
    shape.play = birth.warning.play;
    shape.ticks = birth.warning.ticks;
    birth.direction = angle_wrap(birth.direction + shape.turned);
    birth.warning = shape;
    births_queue(births, birth);
}

static void announce_shots(Births *births, Birth birth, const AnimationRules *strike,
                           const CharacterView *view, const Rules *rules) {
    const int count = strike->at_target ? 0 : spawn_list_total(&strike->shoot);
    for (int nth = 0; nth < count && !births_are_full(births); nth++) {
        const ActorRules *shot = &rules->actors[spawn_list_actor(&strike->shoot, nth)];
        if (shot->type != TYPE_SHOT)
            continue;
        Warning warning = {
            .shape = SHAPE_RING, .radius = shot->body.radius, .blow = (uint8_t)shot->touch.blow};
        if (actor_is_flying_shot(shot)) {
            warning.shape = SHAPE_LINE;
            warning.turned = fan_turn(nth, count, strike->spread);
            warning.extent = view->radius + shot->motion.speed * (float)shot->life.ticks;
            warning.lead = view->radius;
            warning.speed = shot->motion.speed;
        }
        announce(births, birth, warning);
    }
}

static void announce_strike(Births *births, Birth birth, const AnimationRules *strike,
                            const CharacterView *view, const ActorRules *actor,
                            const Rules *rules) {
    const Strike shapes = strike_of(strike, view, actor);
    for (int i = 0; i < shapes.count; i++)
        announce(births, birth, shapes.warnings[i]);
    announce_shots(births, birth, strike, view, rules);
}

void births_from_windup(Births *births, const Animators *animators, const CharacterViews *views,
                        const Teams *teams, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, animators, views, teams) {
        const Animator *animator = animators_at(animators, entity);
        const AnimationRules *windup = animation_of(animator, rules);
        if (!windup->warn || !animator_just_began(animator))
            continue;
        const CharacterView *view = views_at(views, entity);
        const Birth birth = {
            .kind = BIRTH_WARNING,
            .parent = entity,
            .position = view->position,
            .direction = view->direction,
            .team = *teams_at(teams, entity),
            .warning = {.owner = entity,
                        .play = animator->plays,
                        .ticks = (uint16_t)windup->frames},
        };
        announce_strike(births, birth, &rules->animations[windup->next], view,
                        actor_of(kinds, entity), rules);
    }
}
