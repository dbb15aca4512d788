// A wind-up announces what the animation after it does. The shapes are worked out from that
// animation, so no rules file can show one attack and make another.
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

static Warning warning_of_cut(const AnimationRules *strike, const CharacterView *view, float width,
                              float lunge) {
    const float sweep = radians(fabsf(strike->weapon_to - strike->weapon_from));
    const float middle = radians(strike->weapon_from + strike->weapon_to) / 2;
    const float reach =
        view->weapon_length * float_max(strike->reach_from, strike->reach_to) + lunge;
    const float frames = (float)strike->frames,
                speed = radians(strike->weapon_to - strike->weapon_from) / frames;
    if (sweep >= TURN)
        return (Warning){.shape = SHAPE_RING,
                         .radius = reach,
                         .lead = radians(strike->weapon_from),
                         .speed = speed};
    if (sweep > 0 || strike->reach_from == strike->reach_to)
        return (Warning){.shape = SHAPE_ARC,
                         .radius = reach,
                         .extent = sweep,
                         .turned = middle,
                         .lead = radians(strike->weapon_from) - middle,
                         .speed = speed};
    const float drawn_back = view->weapon_length * strike->reach_from;
    return (Warning){.shape = SHAPE_LINE,
                     .radius = float_max(width / 2, 1),
                     .extent = reach,
                     .turned = middle,
                     .lead = drawn_back,
                     .speed = (reach - drawn_back) / frames};
}

static void announce_strike(Births *births, Birth birth, const AnimationRules *strike,
                            const CharacterView *view, const ActorRules *actor,
                            const Rules *rules) {
    const float lunge = float_max(strike->move_forward, 0) * (float)(strike->frames - 1);
    if (strike->cut > 0) {
        Warning cut = warning_of_cut(strike, view, actor->sword.width, lunge);
        cut.blow = (uint8_t)strike->blow;
        announce(births, birth, cut);
        // A second blade covers the mirror image, which needs a warning unless it is the same
        // ground.
        if (actor->sword.second_blade && cut.turned != 0) {
            cut.turned = -cut.turned;
            if (cut.shape != SHAPE_LINE) {
                cut.lead = -cut.lead;
                cut.speed = -cut.speed;
            }
            announce(births, birth, cut);
        }
    }
    if (strike->touch > 0)
        announce(births, birth,
                 (Warning){.shape = SHAPE_LINE,
                           .radius = view->radius,
                           .extent = lunge,
                           .speed = float_max(strike->move_forward, 0),
                           .blow = (uint8_t)strike->blow});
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
