// A wind-up announces what the animation after it does. The shapes are worked out from that
// animation, so no rules file can show one attack and make another.
#include "game/space/fan.h"
#include "game/systems/lifecycle.h"

static void announce(Births *births, Birth birth, Shape shape, float radius, float extent,
                     float turned) {
    birth.direction = angle_wrap(birth.direction + turned);
    birth.warning.shape = (uint8_t)shape;
    birth.warning.radius = radius;
    birth.warning.extent = extent;
    birth.warning.turned = turned;
    births_queue(births, birth);
}

static void announce_shots(Births *births, Birth birth, const AnimationRules *strike,
                           const CharacterView *view, const Rules *rules) {
    const int count = strike->at_target ? 0 : spawn_list_total(&strike->shoot);
    for (int nth = 0; nth < count; nth++) {
        const ActorRules *shot = &rules->actors[spawn_list_actor(&strike->shoot, nth)];
        if (shot->type != TYPE_SHOT)
            continue;
        const float length = view->radius + shot->motion.speed * (float)shot->life.ticks;
        if (shot->motion.kind == MOVE_STAND)
            announce(births, birth, SHAPE_RING, shot->body.radius, 0, 0);
        else
            announce(births, birth, SHAPE_LINE, shot->body.radius, length,
                     fan_turn(nth, count, strike->spread));
    }
}

static void announce_strike(Births *births, Birth birth, const AnimationRules *strike,
                            const CharacterView *view, const Rules *rules) {
    const float lunge = float_max(strike->move_forward, 0) * (float)(strike->frames - 1);
    const float sweep = radians(fabsf(strike->weapon_to - strike->weapon_from));
    const float middle = radians(strike->weapon_from + strike->weapon_to) / 2;
    if (strike->cut > 0 && sweep >= TURN)
        announce(births, birth, SHAPE_RING, view->weapon_length + lunge, 0, 0);
    else if (strike->cut > 0)
        announce(births, birth, SHAPE_ARC, view->weapon_length + lunge, sweep, middle);
    if (strike->touch > 0)
        announce(births, birth, SHAPE_LINE, view->radius, lunge, 0);
    announce_shots(births, birth, strike, view, rules);
}

void births_from_windup(Births *births, const Animators *animators, const CharacterViews *views,
                        const Teams *teams, const Rules *rules) {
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
        announce_strike(births, birth, &rules->animations[windup->next], view, rules);
    }
}
