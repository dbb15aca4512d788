#include "bots/prediction.h"

#include "game/space/terrain.h"

// What a player learns by feel.
#define SWING_SLOWDOWN 0.6F
#define GUARD_SLOWDOWN 0.3F
enum { SWING_TICKS = 11, GUARD_TICKS = 16 };

const Buttons ways[WAY_COUNT] = {
    BUTTON_RIGHT,
    BUTTON_RIGHT | BUTTON_DOWN,
    BUTTON_DOWN,
    BUTTON_LEFT | BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_LEFT | BUTTON_UP,
    BUTTON_UP,
    BUTTON_RIGHT | BUTTON_UP,
    0,
};

Buttons walk_towards(Vec direction) {
    return ways[float_round(vec_angle(direction) * (8 / TURN)) % 8];
}

Vec heading_of(Buttons buttons) {
    return vec_at_most(input_walk(&(Input){.buttons = buttons}), 1);
}

// Only those that the hero could come to in so many ticks, one dash included.
static void list_solids(Prediction *prediction, Vec from, int ticks) {
    const Observed *hero = prediction->hero;
    const ObservedList *things = &prediction->observation->things;
    const float dash = fabsf(hero->dash_speed) * (float)hero->dash_ticks;
    const Circle reach = {from, hero->body.radius + hero->speed * (float)ticks + dash};
    prediction->solid_count = 0;
    for (size_t i = 0; i < things->count && prediction->solid_count < MOST_SOLIDS; i++) {
        const Observed *seen = &things->items[i];
        if ((seen->type == OBSERVED_OBSTACLE || seen->is_solid) &&
            circles_overlap(reach, seen->body))
            prediction->solids[prediction->solid_count++] = seen->body;
    }
}

Vec prediction_step(const Prediction *prediction, Vec from, Vec move, bool dashes) {
    const Ground *ground = &prediction->observation->ground;
    Circle body = {from, prediction->hero->body.radius};
    if (!ground->stage || !terrain_slide(ground, &body, move, dashes))
        body.centre = vec_add(from, move);
    for (int i = 0; i < prediction->solid_count; i++)
        if (circles_overlap(body, prediction->solids[i]))
            body.centre = vec_add(body.centre, circle_way_out(body, prediction->solids[i]));
    return ground_nearest(ground, body);
}

static void predict_own_place(Prediction *prediction, const Memory *memory) {
    const Observed *hero = prediction->hero;
    int dashing = hero->is_dashing ? hero->dash_ticks - hero->frame : 0, swinging = 0, guarding = 0;
    Vec dash = vec_from_angle(hero->direction, hero->dash_speed);
    prediction->position = hero->body.centre;
    prediction->can_dash = hero->dash_ready;
    list_solids(prediction, prediction->position, memory->delay);
    for (int i = 0; i < memory->delay; i++, dashing--, swinging--, guarding--) {
        const Buttons buttons = memory->pressed[i];
        if (buttons & BUTTON_ATTACK)
            swinging = SWING_TICKS;
        if (buttons & BUTTON_GUARD)
            guarding = GUARD_TICKS;
        if ((buttons & BUTTON_DASH) && prediction->can_dash) {
            prediction->can_dash = false;
            dashing = hero->dash_ticks;
            dash = vec_scale(heading_of(buttons), hero->dash_speed);
        }
        const float pace = guarding > 0 ? GUARD_SLOWDOWN : swinging > 0 ? SWING_SLOWDOWN : 1;
        const Vec move = dashing > 0 ? dash : vec_scale(heading_of(buttons), hero->speed * pace);
        prediction->position = prediction_step(prediction, prediction->position, move, dashing > 0);
        prediction->walk = buttons & BUTTONS_WALK;
    }
}

static Vec motion_between(const Observed *earlier, const Observed *seen) {
    return vec_scale(vec_sub(seen->body.centre, earlier->body.centre), 1.0F / MOTION_TICKS);
}

static Vec velocity_of(const Observed *seen, const Observation *before) {
    const Observed *earlier = observation_find(before, seen->id);
    if (!earlier)
        return seen->type == OBSERVED_SHOT ? vec_from_angle(seen->direction, 2) : vec(0, 0);
    const Vec velocity = motion_between(earlier, seen);
    // One who flies backwards has been knocked, and will soon stop.
    return vec_dot(velocity, vec_from_angle(seen->direction, 1)) < -1 ? vec_scale(velocity, 0.2F)
                                                                      : velocity;
}

static bool is_by_an_edge(const Ground *ground, Circle body) {
    const Box around = box_around(circle_grown(body, 3));
    return terrain_at(ground, around.least) != TILE_FLOOR ||
           terrain_at(ground, around.most) != TILE_FLOOR ||
           terrain_at(ground, vec(around.least.x, around.most.y)) != TILE_FLOOR ||
           terrain_at(ground, vec(around.most.x, around.least.y)) != TILE_FLOOR;
}

// A player judges a place only to within a character cell or so.
static Vec as_judged(Vec place) {
    const Vec cell = vec(5, 10);
    return vec(cell.x * (float)float_round(place.x / cell.x),
               cell.y * (float)float_round(place.y / cell.y));
}

Threat prediction_threat(const Prediction *prediction, const Observed *seen) {
    Threat threat = {.seen = seen, .position = as_judged(seen->body.centre)};
    if (seen->type == OBSERVED_WARNING) {
        threat.zone = zone_of(seen->shape, (Circle){threat.position, seen->body.radius},
                              seen->direction, seen->extent);
        const Observed *earlier = observation_find(prediction->before, seen->id);
        threat.is_turning = earlier && earlier->direction != seen->direction;
        if (earlier)
            threat.velocity = motion_between(earlier, seen);
        return threat;
    }
    threat.velocity = velocity_of(seen, prediction->before);
    threat.position =
        vec_add(threat.position, vec_scale(threat.velocity, (float)prediction->delay));
    if (seen->type == OBSERVED_FIGHTER)
        threat.position = ground_nearest(&prediction->observation->ground,
                                         (Circle){threat.position, seen->body.radius});
    return threat;
}

static void keep_if_among_nearest(Prediction *prediction, Threat threat) {
    const int most = prediction->skills->threats;
    int place = prediction->threat_count;
    for (; place > 0 && threat.gap < prediction->threats[place - 1].gap; place--)
        if (place < most)
            prediction->threats[place] = prediction->threats[place - 1];
    if (place < most)
        prediction->threats[place] = threat;
    prediction->threat_count = int_min(prediction->threat_count + 1, most);
}

static void predict_threats(Prediction *prediction) {
    for (size_t i = 0; i < prediction->observation->things.count; i++) {
        const Observed *seen = &prediction->observation->things.items[i];
        // A friend's bomb hurts too. A ring with a name announces a shot, such as the hero's own.
        const bool is_ring =
            seen->type == OBSERVED_WARNING && seen->shape == SHAPE_RING && !seen->name;
        const bool is_hostile = seen->team != NO_TEAM && seen->team != prediction->hero->team &&
                                seen->type != OBSERVED_PROP && seen->type != OBSERVED_PICKUP &&
                                !observed_is_fallen(seen);
        // A bot that has won stops, so it keeps clear of the way on.
        if (!is_hostile && !is_ring && !seen->starts_endless_play)
            continue;
        Threat threat = prediction_threat(prediction, seen);
        threat.gap = seen->type == OBSERVED_WARNING
                         ? zone_gap(&threat.zone, prediction->position)
                         : vec_distance(threat.position, prediction->position);
        keep_if_among_nearest(prediction, threat);
    }
}

float prediction_danger(const Prediction *prediction, const Threat *threat, Vec place, int ticks) {
    const Observed *seen = threat->seen;
    const float margin = 7, radius = prediction->hero->body.radius;
    float gap, weight = 1;
    if (seen->type == OBSERVED_WARNING) {
        const int spare = seen->ticks_left - prediction->delay - ticks;
        gap = zone_gap(&threat->zone, place) - radius;
        weight = seen->shape == SHAPE_SPAWN ? 0.2F : spare > 24 ? 0.15F : spare > 8 ? 0.6F : 2;
    } else {
        const Segment path = {
            vec_add(threat->position, vec_scale(threat->velocity, (float)ticks - 6)),
            vec_add(threat->position, vec_scale(threat->velocity, (float)ticks))};
        gap = vec_distance(segment_nearest(path, place), place) - radius - seen->body.radius;
        // A slow body can be struck away, so it matters only when it is about to touch.
        if (seen->type == OBSERVED_FIGHTER && vec_length(threat->velocity) < 2)
            weight = ticks <= 12 ? 0.6F : 0.05F;
    }
    return gap >= margin ? 0 : weight * (float_min(1 - gap / margin, 1) + float_max(-gap, 0) / 20);
}

Vec prediction_place_beside(const Prediction *prediction, const Threat *enemy, float distance) {
    const Observed *seen = enemy->seen;
    float bearing = vec_angle(vec_sub(prediction->position, enemy->position));
    if (observed_has_shield_up(seen))
        bearing = angle_towards(bearing, seen->direction + PI, 1);
    return vec_add(enemy->position, vec_from_angle(bearing, seen->body.radius + distance));
}

Vec prediction_resting_place(const Prediction *prediction) {
    const Ground *ground = &prediction->observation->ground;
    // Near is good enough. One who sees late would step back and forth over the very spot.
    const float near = 2 * STRIDE * prediction->hero->speed;
    const Vec middle = box_centre(ground->box);
    return ground->walled && vec_distance(middle, prediction->position) > near
               ? middle
               : prediction->position;
}

float prediction_gap_at_impact(const Prediction *prediction, const Threat *threat) {
    const float ticks_to_impact = 6;
    const Vec at_impact = vec_add(threat->position, vec_scale(threat->velocity, ticks_to_impact));
    return vec_distance(at_impact, prediction->position) - threat->seen->body.radius;
}

float threat_range(const Prediction *prediction, const Threat *enemy) {
    return enemy->seen->is_broken || enemy->seen->is_reeling ? 0 : prediction->hero->range;
}

bool threat_is_shielded_from(const Threat *enemy, Vec place) {
    const float bearing = vec_angle(vec_sub(place, enemy->position));
    return observed_has_shield_up(enemy->seen) &&
           fabsf(angle_between(enemy->seen->direction, bearing)) < enemy->seen->shield / 2 + 0.15F;
}

Prediction prediction_from(const Memory *memory, const Skills *skills) {
    const Observed *hero = observation_hero(memory->seen);
    const int dash_strides =
        int_clamp((hero->dash_ticks + STRIDE / 2) / STRIDE, 1, HORIZON / STRIDE);
    Prediction prediction = {.skills = skills,
                             .observation = memory->seen,
                             .before = memory->before,
                             .hero = hero,
                             .delay = memory->delay,
                             .dash_ticks = dash_strides * STRIDE};
    predict_own_place(&prediction, memory);
    // By a wall or a drop, the edge itself shows where the hero is.
    if (!is_by_an_edge(&memory->seen->ground, (Circle){prediction.position, hero->body.radius}))
        prediction.position = as_judged(prediction.position);
    list_solids(&prediction, prediction.position, HORIZON);
    predict_threats(&prediction);
    return prediction;
}
