#include "bots/prediction.h"

#include <string.h>

#include "game/space/terrain.h"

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

static Vec guess_step(const Guess *guess, Vec from, Vec move, bool dashes) {
    const Ground *ground = &guess->observation->ground;
    Circle body = {from, guess->hero->body.radius};
    if (!ground->stage || !terrain_slide(ground, &body, move, dashes))
        body.centre = vec_add(from, move);
    for (size_t i = 0; i < guess->observation->things.count; i++) {
        const Observed *seen = &guess->observation->things.items[i];
        if ((seen->type == OBSERVED_OBSTACLE || seen->is_solid) &&
            circles_overlap(body, seen->body))
            body.centre = vec_add(body.centre, circle_way_out(body, seen->body));
    }
    return ground_nearest(ground, body);
}

Vec guess_stride(const Guess *guess, Vec from, Buttons walk, bool dashes) {
    return guess_step(
        guess, from,
        vec_scale(heading_of(walk), STRIDE * (dashes ? DASH_SPEED : guess->hero->speed)), dashes);
}

static void guess_own_place(Guess *guess, const Recollection *recollection) {
    const Observed *hero = guess->hero;
    int dashing = strstr(hero->animation, "dash") ? DASH_TICKS - hero->frame : 0, swinging = 0,
        guarding = 0;
    Vec dash = vec_from_angle(hero->direction, DASH_SPEED);
    guess->position = hero->body.centre;
    guess->can_dash = hero->dash_ready;
    for (int i = 0; i < recollection->delay; i++, dashing--, swinging--, guarding--) {
        const Buttons buttons = recollection->pressed[i];
        if (buttons & BUTTON_ATTACK)
            swinging = SWING_TICKS;
        if (buttons & BUTTON_GUARD)
            guarding = GUARD_TICKS;
        if ((buttons & BUTTON_DASH) && guess->can_dash) {
            guess->can_dash = false;
            dashing = DASH_TICKS;
            dash = vec_scale(heading_of(buttons), DASH_SPEED);
        }
        const Vec walk =
            vec_scale(heading_of(buttons), hero->speed * (guarding > 0   ? GUARD_SLOWDOWN
                                                          : swinging > 0 ? SWING_SLOWDOWN
                                                                         : 1));
        guess->position =
            guess_step(guess, guess->position, dashing > 0 ? dash : walk, dashing > 0);
        guess->walk = buttons & BUTTONS_WALK;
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

Threat guess_threat(const Guess *guess, const Observed *seen, const Observation *before) {
    Threat threat = {.seen = seen, .position = as_judged(seen->body.centre)};
    if (seen->type == OBSERVED_WARNING) {
        threat.zone = zone_of(seen->shape, (Circle){threat.position, seen->body.radius},
                              seen->direction, seen->extent);
        const Observed *earlier = observation_find(before, seen->id);
        threat.is_tracking =
            earlier && (earlier->direction != seen->direction ||
                        vec_distance_squared(earlier->body.centre, seen->body.centre) > 0);
        if (earlier)
            threat.velocity = motion_between(earlier, seen);
        return threat;
    }
    threat.velocity = velocity_of(seen, before);
    threat.position = vec_add(threat.position, vec_scale(threat.velocity, (float)guess->delay));
    if (seen->type == OBSERVED_FIGHTER)
        threat.position = ground_nearest(&guess->observation->ground,
                                         (Circle){threat.position, seen->body.radius});
    return threat;
}

static void keep_if_among_nearest(Guess *guess, Threat threat) {
    int place = guess->threat_count;
    for (; place > 0 && threat.gap < guess->threats[place - 1].gap; place--)
        if (place < MOST_THREATS)
            guess->threats[place] = guess->threats[place - 1];
    if (place < MOST_THREATS)
        guess->threats[place] = threat;
    guess->threat_count = int_min(guess->threat_count + 1, MOST_THREATS);
}

bool leads_to_endless_play(const Observed *seen) {
    return seen->type == OBSERVED_PICKUP && strcmp(seen->name, "onward") == 0;
}

static void guess_threats(Guess *guess, const Observation *before) {
    for (size_t i = 0; i < guess->observation->things.count; i++) {
        const Observed *seen = &guess->observation->things.items[i];
        // A friend's bomb hurts too. A ring with a name announces a shot, such as the hero's own.
        const bool is_ring =
            seen->type == OBSERVED_WARNING && seen->shape == SHAPE_RING && !seen->name;
        const bool is_hostile = seen->team != NO_TEAM && seen->team != guess->hero->team &&
                                seen->type != OBSERVED_PROP && seen->type != OBSERVED_PICKUP &&
                                !observed_is_fallen(seen);
        if (!is_hostile && !is_ring && !leads_to_endless_play(seen))
            continue;
        Threat threat = guess_threat(guess, seen, before);
        threat.gap = seen->type == OBSERVED_WARNING
                         ? zone_gap(&threat.zone, guess->position)
                         : vec_distance(threat.position, guess->position);
        keep_if_among_nearest(guess, threat);
    }
}

float guess_danger(const Guess *guess, const Threat *threat, Vec place, int ticks) {
    const Observed *seen = threat->seen;
    const float margin = 7, radius = guess->hero->body.radius;
    float gap, weight = 1;
    if (seen->type == OBSERVED_WARNING) {
        const int spare = seen->ticks_left - guess->delay - ticks;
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

Vec guess_place_beside(const Guess *guess, const Threat *enemy, float distance) {
    const Observed *seen = enemy->seen;
    float bearing = vec_angle(vec_sub(guess->position, enemy->position));
    if (seen->shield > 0)
        bearing = angle_towards(bearing, seen->direction + PI, 1);
    return vec_add(enemy->position, vec_from_angle(bearing, seen->body.radius + distance));
}

Vec guess_resting_place(const Guess *guess) {
    const Ground *ground = &guess->observation->ground;
    return ground->walled ? box_centre(ground->box) : guess->position;
}

float guess_gap_at_impact(const Guess *guess, const Threat *threat) {
    const float ticks_to_impact = 6;
    const Vec at_impact = vec_add(threat->position, vec_scale(threat->velocity, ticks_to_impact));
    return vec_distance(at_impact, guess->position) - threat->seen->body.radius;
}

bool threat_is_shielded_from(const Threat *enemy, Vec place) {
    const float bearing = vec_angle(vec_sub(place, enemy->position));
    return enemy->seen->shield > 0 &&
           fabsf(angle_between(enemy->seen->direction, bearing)) < enemy->seen->shield / 2 + 0.15F;
}

Guess guess_from(const Recollection *recollection) {
    Guess guess = {.observation = recollection->seen,
                   .hero = observation_hero(recollection->seen),
                   .delay = recollection->delay};
    guess_own_place(&guess, recollection);
    // By a wall or a drop, the edge itself shows where the hero is.
    if (!is_by_an_edge(&guess.observation->ground,
                       (Circle){guess.position, guess.hero->body.radius}))
        guess.position = as_judged(guess.position);
    guess_threats(&guess, recollection->before);
    return guess;
}
