#include "bots/skilled.h"

#include <string.h>

#include "game/space/zone.h"

// What a player learns by feel.
#define SWING_SLOWDOWN 0.6F
#define DASH_SPEED 5.0F
enum { SWING_TICKS = 11, DASH_TICKS = 12 };

// Nobody keeps an eye on more than a few things at once.
enum { MOST_THREATS = 3 };

typedef struct {
    const Observed *seen;
    Vec position, velocity; // as guessed for now
    Zone zone;
    float gap; // from the hero
} Threat;

typedef struct {
    const Observation *observation;
    const Observed *hero;
    int delay;
    Vec position; // the hero's, as guessed for now
    Buttons walk;
    bool can_dash;
    Threat threats[MOST_THREATS];
    int threat_count;
} Guess;

static const Buttons ways[] = {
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

static Vec heading_of(Buttons buttons) {
    return vec_at_most(input_walk(&(Input){.buttons = buttons}), 1);
}

static Vec step(const Guess *guess, Vec from, Vec move) {
    Circle body = {vec_add(from, move), guess->hero->body.radius};
    for (size_t i = 0; i < guess->observation->things.count; i++) {
        const Observed *seen = &guess->observation->things.items[i];
        if (seen->type == OBSERVED_OBSTACLE && circles_overlap(body, seen->body))
            body.centre = vec_add(body.centre, circle_way_out(body, seen->body));
    }
    return ground_nearest(&guess->observation->ground, body);
}

static void guess_own_place(Guess *guess, const Recollection *recollection) {
    const Observed *hero = guess->hero;
    int dashing = strstr(hero->animation, "dash") ? DASH_TICKS - hero->frame : 0, swinging = 0;
    Vec dash = vec_from_angle(hero->direction, DASH_SPEED);
    guess->position = hero->body.centre;
    guess->can_dash = hero->dash_ready;
    for (int i = 0; i < recollection->delay; i++, dashing--, swinging--) {
        const Buttons buttons = recollection->pressed[i];
        if (buttons & BUTTON_ATTACK)
            swinging = SWING_TICKS;
        if ((buttons & BUTTON_DASH) && guess->can_dash) {
            guess->can_dash = false;
            dashing = DASH_TICKS;
            dash = vec_scale(heading_of(buttons), DASH_SPEED);
        }
        const Vec walk =
            vec_scale(heading_of(buttons), hero->speed * (swinging > 0 ? SWING_SLOWDOWN : 1));
        guess->position = step(guess, guess->position, dashing > 0 ? dash : walk);
        guess->walk = buttons & BUTTONS_WALK;
    }
}

static Vec velocity_of(const Observed *seen, const Observation *before) {
    const Observed *earlier = observation_find(before, seen->id);
    if (!earlier)
        return seen->type == OBSERVED_SHOT ? vec_from_angle(seen->direction, 2) : vec(0, 0);
    const Vec velocity =
        vec_scale(vec_sub(seen->body.centre, earlier->body.centre), 1.0F / MOTION_TICKS);
    // One who flies backwards has been knocked, and will soon stop.
    return vec_dot(velocity, vec_from_angle(seen->direction, 1)) < -1 ? vec_scale(velocity, 0.2F)
                                                                      : velocity;
}

static bool is_enemy(const Guess *guess, const Observed *seen) {
    return seen->type == OBSERVED_FIGHTER && seen->team != guess->hero->team;
}

// A player judges a place only to within a character cell or so.
static Vec as_judged(Vec place) {
    const Vec cell = vec(5, 10);
    return vec(cell.x * (float)float_round(place.x / cell.x),
               cell.y * (float)float_round(place.y / cell.y));
}

static Threat threat_of(const Guess *guess, const Observed *seen, const Observation *before) {
    Threat threat = {.seen = seen, .position = as_judged(seen->body.centre)};
    if (seen->type == OBSERVED_WARNING) {
        threat.zone = zone_of(seen->shape, (Circle){threat.position, seen->body.radius},
                              seen->direction, seen->extent);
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

// When it has won it stops, so it keeps clear of this.
static bool leads_to_endless_play(const Observed *seen) {
    return seen->type == OBSERVED_PICKUP && strcmp(seen->name, "onward") == 0;
}

static void guess_threats(Guess *guess, const Observation *before) {
    for (size_t i = 0; i < guess->observation->things.count; i++) {
        const Observed *seen = &guess->observation->things.items[i];
        // A friend's bomb is no friend, but the hero's own has a name.
        const bool is_ring =
            seen->type == OBSERVED_WARNING && seen->shape == SHAPE_RING && !seen->name;
        const bool is_hostile = seen->team != NO_TEAM && seen->team != guess->hero->team;
        if (!is_hostile && !is_ring && !leads_to_endless_play(seen))
            continue;
        Threat threat = threat_of(guess, seen, before);
        threat.gap = seen->type == OBSERVED_WARNING
                         ? zone_gap(&threat.zone, guess->position)
                         : vec_distance(threat.position, guess->position);
        keep_if_among_nearest(guess, threat);
    }
}

// From 0 when clear to 1 or more when hit, for the hero at `place` so many ticks from now.
static float danger_from(const Guess *guess, const Threat *threat, Vec place, int ticks) {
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

typedef struct {
    float danger;
    Vec soon; // where it leads
} Course;

static Course try_course(const Guess *guess, Buttons walk, bool dashes) {
    enum { STRIDE = 6, HORIZON = 30 };
    Course course = {0, guess->position};
    Vec place = guess->position;
    for (int ticks = STRIDE; ticks <= HORIZON; ticks += STRIDE) {
        const bool in_dash = dashes && ticks <= DASH_TICKS;
        place =
            step(guess, place,
                 vec_scale(heading_of(walk), STRIDE * (in_dash ? DASH_SPEED : guess->hero->speed)));
        if (ticks == (dashes ? DASH_TICKS : STRIDE))
            course.soon = place;
        for (int i = 0; i < guess->threat_count && (!in_dash || ticks == DASH_TICKS); i++)
            course.danger += danger_from(guess, &guess->threats[i], place, ticks);
    }
    return course;
}

static bool is_shielded_from(const Threat *enemy, Vec place) {
    const float bearing = vec_angle(vec_sub(place, enemy->position));
    return enemy->seen->shield > 0 &&
           fabsf(angle_between(enemy->seen->direction, bearing)) < enemy->seen->shield / 2 + 0.15F;
}

// Captains come before all others, and a shield after them.
static const Observed *choose_enemy(const Guess *guess) {
    const Observed *best = NULL;
    float least = 0;
    for (size_t i = 0; i < guess->observation->things.count; i++) {
        const Observed *seen = &guess->observation->things.items[i];
        const float cost = vec_distance(seen->body.centre, guess->position) - seen->body.radius +
                           (seen->shield > 0 ? 30.0F : 0.0F) - (seen->is_captain ? 1e5F : 0.0F);
        if (is_enemy(guess, seen) && (!best || cost < least)) {
            best = seen;
            least = cost;
        }
    }
    return best;
}

// It has no favourite.
static const Observed *choose_pickup(const Observation *observation) {
    const Observed *best = NULL;
    for (size_t i = 0; i < observation->things.count; i++) {
        const Observed *seen = &observation->things.items[i];
        if (seen->type == OBSERVED_PICKUP && !leads_to_endless_play(seen) &&
            (!best || hash_mix(0, seen->id) < hash_mix(0, best->id)))
            best = seen;
    }
    return best;
}

static Vec choose_goal(const Guess *guess, const Observation *before) {
    const Observed *pickup = choose_pickup(guess->observation), *seen = choose_enemy(guess);
    if (pickup)
        return pickup->body.centre;
    if (!seen)
        return guess->observation->ground.walled ? box_centre(guess->observation->ground.box)
                                                 : guess->position;
    const Threat enemy = threat_of(guess, seen, before);
    float bearing = vec_angle(vec_sub(guess->position, enemy.position));
    if (seen->shield > 0)
        bearing = angle_towards(bearing, seen->direction + PI, 1);
    const Vec offset = vec_from_angle(bearing, seen->body.radius + 0.8F * guess->hero->reach);
    return vec_add(enemy.position, offset);
}

static bool wants_to_swing(const Guess *guess) {
    for (int i = 0; i < guess->threat_count; i++) {
        const Threat *threat = &guess->threats[i];
        const Vec at_impact = vec_add(threat->position, vec_scale(threat->velocity, 6));
        const float gap = vec_distance(at_impact, guess->position) - threat->seen->body.radius;
        if (threat->seen->type != OBSERVED_WARNING && gap < guess->hero->reach + 3 &&
            !is_shielded_from(threat, guess->position))
            return true;
    }
    return false;
}

static bool must_run(const Guess *guess) {
    for (int i = 0; i < guess->threat_count; i++) {
        const Threat *threat = &guess->threats[i];
        if (threat->seen->type == OBSERVED_WARNING && threat->seen->shape != SHAPE_SPAWN &&
            zone_gap(&threat->zone, guess->position) < guess->hero->body.radius)
            return true;
    }
    return false;
}

Buttons skilled_decide(const Recollection *recollection) {
    Guess guess = {.observation = recollection->seen,
                   .hero = observation_hero(recollection->seen),
                   .delay = recollection->delay};
    guess_own_place(&guess, recollection);
    guess.position = as_judged(guess.position);
    guess_threats(&guess, recollection->before);
    const Vec goal = choose_goal(&guess, recollection->before);

    const float price_of_danger = 40, price_of_dash = 70;
    Buttons best = 0;
    float least = 1e30F;
    for (int dashes = 0; dashes <= (int)guess.can_dash; dashes++) {
        for (size_t i = 0; i < COUNT_OF(ways) - (size_t)dashes; i++) {
            const Course course = try_course(&guess, ways[i], dashes);
            const float cost = course.danger * price_of_danger + vec_distance(course.soon, goal) +
                               (dashes ? price_of_dash : 0) + (ways[i] == guess.walk ? 0.0F : 1.0F);
            if (cost < least) {
                best = ways[i] | (dashes ? BUTTON_DASH : 0);
                least = cost;
            }
        }
    }
    const bool swings = !(best & BUTTON_DASH) && !must_run(&guess) && wants_to_swing(&guess);
    return best | (swings ? BUTTON_ATTACK : 0);
}
