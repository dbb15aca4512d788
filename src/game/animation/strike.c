#include "game/animation/strike.h"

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

Strike strike_of(const AnimationRules *strike, const CharacterView *view, const ActorRules *actor) {
    const float lunge = float_max(strike->move_forward, 0) * (float)(strike->frames - 1);
    Strike shapes = {0};
    if (strike->cut > 0) {
        Warning cut = warning_of_cut(strike, view, actor->sword.width, lunge);
        cut.blow = (uint8_t)strike->blow;
        shapes.warnings[shapes.count++] = cut;
        // A second blade covers the mirror image, which needs a warning unless it is the same
        // ground.
        if (actor->sword.second_blade && cut.turned != 0) {
            cut.turned = -cut.turned;
            if (cut.shape != SHAPE_LINE) {
                cut.lead = -cut.lead;
                cut.speed = -cut.speed;
            }
            shapes.warnings[shapes.count++] = cut;
        }
    }
    if (strike->touch > 0)
        shapes.warnings[shapes.count++] = (Warning){.shape = SHAPE_LINE,
                                                    .radius = view->radius,
                                                    .extent = lunge,
                                                    .speed = float_max(strike->move_forward, 0),
                                                    .blow = (uint8_t)strike->blow};
    return shapes;
}
