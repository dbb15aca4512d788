#include "bots/fencer.h"

#include "bots/goal.h"
#include "game/space/terrain.h"

// With a blow this near, the bot stops swinging and watches for it. In a duel it stops sooner,
// since its own attack would have to wind up first.
enum { WATCH_TICKS = 16, WATCH_TICKS_IN_A_DUEL = 60 };

// A moving warning that was this near the hero is taken to be aimed at it.
#define FOLLOWING_SLACK 25.0F

// No blow reaches further, but a rush or a shot.
#define MELEE_REACH 120.0F

// A fight in which the enemy takes no harm for so long is a stalemate.
enum { PATIENCE_TICKS = 300 };

// The blow that the bot means to parry.
typedef struct {
    const Threat *threat; // or NULL
    float ticks;          // from now until it lands
} Parry;

// A duel needs none, since every attack in it winds up and so leaves time enough.
static float caution(const Prediction *prediction) {
    return prediction->is_duel ? 0 : prediction->skills->caution;
}

// Fast and straight ahead, unlike one who was thrown or who stepped behind the hero.
static bool is_rushing(const Threat *threat) {
    const Observed *seen = threat->seen;
    return seen->type == OBSERVED_FIGHTER && !seen->is_hero &&
           vec_dot(seen->velocity, vec_from_angle(seen->direction, 1)) >= 4;
}

// The ticks until the threat lands on a hero who stays where it is, or INFINITY.
static float ticks_to_blow(const Prediction *prediction, const Threat *threat) {
    const Observed *seen = threat->seen;
    const Circle hero = {prediction->position, prediction->hero->body.radius};
    if (!terrain_in_sight(&prediction->observation->ground, seen->body.centre, hero.centre))
        return INFINITY;
    if (seen->type == OBSERVED_SHOT || is_rushing(threat))
        return ticks_to_contact(circle_grown(seen->body, 1), seen->velocity, hero) -
               (float)prediction->delay;
    if (seen->type != OBSERVED_WARNING || seen->shape == SHAPE_SPAWN)
        return INFINITY;
    // A warning that pointed at the hero and has been moving will go on following it.
    const bool follows =
        (threat->is_turning || vec_dot(threat->velocity, threat->velocity) > 0) &&
        zone_gap(&threat->zone, prediction->hero->body.centre) < hero.radius + FOLLOWING_SLACK;
    Zone zone = threat->zone;
    if (follows) {
        const float ticks = float_min((float)seen->ticks_left, (float)prediction->delay + 8);
        zone.circle.centre =
            vec_add(seen->body.centre, vec_scale(vec_at_most(threat->velocity, 0.7F), ticks));
        zone.ahead = vec_with_length(vec_sub(hero.centre, zone.circle.centre), 1);
    }
    if (zone_gap(&zone, hero.centre) >= hero.radius)
        return INFINITY;
    return (float)(seen->ticks_left - prediction->delay) + 1 +
           zone_delay(&zone, seen->lead, seen->attack_speed, hero);
}

// A guard that met its blow leaves the hero free at once, and the bot expects that.
static Parry choose_parry(const Fencer *fencer, const Prediction *prediction, int64_t now) {
    Parry parry = {NULL, INFINITY};
    const int window = prediction->hero->parry_window;
    for (int i = 0; i < prediction->threat_count && window > 0; i++) {
        const Threat *threat = &prediction->threats[i];
        const float ticks = threat->seen->is_unguardable ? INFINITY : threat->ticks_to_blow;
        const bool is_covered =
            fencer->guarded_at > 0 && (float)now + ticks < (float)(fencer->guarded_at + window + 2);
        if (ticks >= 0 && ticks < parry.ticks && !is_covered)
            parry = (Parry){threat, ticks};
    }
    return parry;
}

// The sum of three even dice is near enough to a bell curve.
static int timing_error(uint64_t roll, float most) {
    const float sum = random_share(roll) + random_share(roll << 20) + random_share(roll << 40);
    return float_round((sum - 1.5F) / 1.5F * most);
}

static void time_guard(Fencer *fencer, const Prediction *prediction, Parry parry, int64_t now) {
    const Skills *skills = prediction->skills;
    if (!parry.threat || fencer->guard_at > 0 || skills->reaction > 0)
        return;
    const uint64_t roll =
        hash_mix(prediction->observation->luck, parry.threat->seen->id * 4U + prediction->hero->id);
    // It errs early, where a block follows the parry.
    const int wait = float_round(parry.ticks) - prediction->hero->parry_window / 2 - 2 +
                     timing_error(roll, prediction->is_duel ? skills->timing_error_in_a_duel
                                                            : skills->timing_error);
    if (wait < skills->interval)
        fencer->guard_at = now + int_max(wait, 0) + 1;
}

Buttons fencer_guard(Fencer *fencer, int64_t now) {
    if (fencer->guard_at == 0 || now + 1 < fencer->guard_at)
        return 0;
    fencer->guard_at = 0;
    fencer->guarded_at = now;
    return BUTTON_GUARD;
}

// A warning that turns after the hero is aimed at wherever the hero is when it ends, and its owner
// may come after the hero until then. A dash is safe only if the blow passes during it.
static float danger_of_pursuit(const Prediction *prediction, const Threat *threat, Vec place,
                               int ticks, bool dashes) {
    const Observed *seen = threat->seen;
    const int spare = seen->ticks_left - prediction->delay;
    const float share = float_clamp((float)spare / (float)ticks, 0, 1);
    const Vec aim =
        vec_add(prediction->position, vec_scale(vec_sub(place, prediction->position), share));
    const Vec way = vec_sub(aim, threat->position);
    const float chase = float_min(vec_length(threat->velocity), 1.2F) *
                        (float)(prediction->delay + int_min(ticks, spare));
    Threat aimed = *threat;
    aimed.zone.ahead = vec_with_length(way, 1);
    aimed.zone.circle.centre =
        vec_add(threat->position, vec_at_most(way, float_min(chase, vec_length(way) / 2)));
    const Circle hero = {place, prediction->hero->body.radius};
    const float arrival =
        (float)spare + zone_delay(&aimed.zone, seen->lead, seen->attack_speed, hero);
    const float in_time = (float)prediction->dash_ticks - 3;
    if (dashes && arrival < in_time)
        return 0;
    // Until it ends, the only way out is to be beyond its reach.
    if (ticks <= spare && seen->shape == SHAPE_LINE && seen->extent < MELEE_REACH) {
        aimed.zone.shape = SHAPE_RING;
        aimed.zone.circle.radius += seen->extent;
    }
    // A dash that is kept for the right moment or the cue will do, so there is little need to run.
    const bool will_dash =
        !dashes && prediction->can_dash && (prediction->skills->reaction > 0 || arrival >= in_time);
    return (will_dash ? 0.1F : 2) * prediction_danger(prediction, &aimed, place, ticks);
}

static float danger_of(const Prediction *prediction, const Threat *threat, Vec place, int ticks,
                       bool dashes) {
    const Observed *seen = threat->seen;
    if (seen->type == OBSERVED_WARNING && threat->is_turning)
        return danger_of_pursuit(prediction, threat, place, ticks, dashes);
    // Another hero's body does no harm.
    const bool is_harmless =
        seen->is_hero ||
        (prediction->is_impatient && seen->type == OBSERVED_FIGHTER && !is_rushing(threat));
    return is_harmless ? 0 : prediction_danger(prediction, threat, place, ticks);
}

// The blow that it will parry is no danger, and nor is another that comes with it.
static float danger_at(const Prediction *prediction, Parry parry, Vec place, int ticks,
                       bool dashes) {
    float danger = 0;
    for (int i = 0; i < prediction->threat_count; i++) {
        const Threat *threat = &prediction->threats[i];
        const bool is_parried = parry.threat && !threat->seen->is_unguardable &&
                                fabsf(threat->ticks_to_blow - parry.ticks) < 6;
        danger += is_parried ? 0 : danger_of(prediction, threat, place, ticks, dashes);
    }
    return danger;
}

// What it would cost to hold these buttons. Costs only add up, so the count stops at the limit.
static float cost_of_course(const Prediction *prediction, Parry parry, const Goal *goal,
                            Buttons course, float limit) {
    const Observed *hero = prediction->hero;
    const float price_of_danger = 40 + 2 * caution(prediction),
                price_of_dash = 70 - 4 * caution(prediction), price_of_fall = 300;
    const bool dashes = course & BUTTON_DASH;
    const Vec heading = heading_of(course);
    float cost = (course & BUTTONS_WALK) == prediction->walk ? 0 : 1;
    Vec place = prediction->position;
    int ticks = dashes ? prediction->dash_ticks : STRIDE;
    const Vec stride = vec_scale(heading, STRIDE * hero->speed);
    if (dashes) {
        const float length = hero->dash_speed * (float)hero->dash_ticks;
        cost += price_of_dash;
        if (cost + float_max(vec_distance(place, goal->place) - fabsf(length), 0) >= limit)
            return INFINITY;
        for (int flown = 0; flown < ticks; flown += STRIDE)
            place = prediction_step(prediction, place,
                                    vec_scale(heading, length * STRIDE / (float)ticks), true);
        if (terrain_at(&prediction->observation->ground, vec_add(place, vec_scale(heading, 4))) ==
            TILE_DROP)
            cost += price_of_fall;
    } else {
        place = prediction_step(prediction, place, stride, false);
    }
    // One who decides seldom walks on for longer than a stride before it can stop.
    const int overrun = goal->is_on_path ? 0 : prediction->skills->interval - STRIDE;
    const Vec further = vec_scale(heading, (float)overrun * hero->speed);
    const Vec stop = overrun > 0 ? prediction_step(prediction, place, further, false) : place;
    cost += vec_distance(stop, goal->place);
    // One who is on ground that warns or burns must leave it, and one who is not keeps off.
    const Ground *ground = &prediction->observation->ground;
    if (!terrain_is_safe(ground, footprint_at(stop)))
        cost += goal->must_leave ? 3 * vec_distance(stop, goal->place) : price_of_fall / 3;
    while (cost < limit && prediction->threat_count > 0) {
        cost += price_of_danger * danger_at(prediction, parry, place, ticks, dashes);
        if ((ticks += STRIDE) > HORIZON || cost >= limit)
            break;
        place = prediction_step(prediction, place, stride, false);
    }
    return cost;
}

// The likeliest way goes first, so that the others can be given up early.
static Buttons choose_course(const Prediction *prediction, Parry parry, const Goal *goal) {
    const Vec way = vec_sub(goal->place, prediction->position);
    const Buttons likeliest =
        2 * vec_length(way) > STRIDE * prediction->hero->speed ? walk_towards(way) : 0;
    Buttons best = likeliest;
    float least = cost_of_course(prediction, parry, goal, best, INFINITY);
    const bool may_dash = prediction->can_dash && prediction->skills->reaction == 0;
    for (int dashes = 0; dashes <= (int)may_dash; dashes++) {
        for (int i = 0; i < WAY_COUNT - dashes; i++) {
            const Buttons course = ways[i] | (dashes ? BUTTON_DASH : 0);
            const float cost = course == likeliest
                                   ? least
                                   : cost_of_course(prediction, parry, goal, course, least);
            if (cost < least) {
                best = course;
                least = cost;
            }
        }
    }
    return best;
}

static bool is_in_reach(const Prediction *prediction, const Threat *enemy) {
    // In a duel, an attack winds up and then lunges.
    const float lunge = enemy->seen->is_hero ? 14 : 3 + 0.8F * caution(prediction);
    const float reach = float_max(prediction->hero->reach + lunge, threat_range(prediction, enemy));
    return prediction_gap_at_impact(prediction, enemy) < reach &&
           !threat_is_shielded_from(enemy, prediction->position) &&
           terrain_in_sight(&prediction->observation->ground, prediction->position,
                            enemy->seen->body.centre);
}

static bool wants_to_swing(const Prediction *prediction, const Goal *goal, int64_t now) {
    const float watch = prediction->is_duel ? WATCH_TICKS_IN_A_DUEL : WATCH_TICKS;
    bool wants = false;
    for (int i = 0; i < prediction->threat_count; i++) {
        const Threat *threat = &prediction->threats[i];
        if (threat->ticks_to_blow < watch && threat->ticks_to_blow >= 0)
            return false;
        wants |= threat->seen->type == OBSERVED_FIGHTER && is_in_reach(prediction, threat);
    }
    if (!goal->enemy)
        return wants;
    const Threat enemy = prediction_threat(prediction, goal->enemy);
    // Against a hero it waits for a moment of its own choosing, unless that one is open.
    const bool bides = prediction->is_duel && !goal->enemy->statuses &&
                       random_share(hash_mix(prediction->observation->luck + prediction->hero->id,
                                             (uint64_t)now)) > 0.2F;
    return (wants || is_in_reach(prediction, &enemy)) && !goal->enemy->is_parrying && !bides;
}

// It stops keeping clear of bodies. By turns it also waits, since two who both go round a drop can
// do so for ever, and walks right up to its enemy, in case it has misjudged the distance.
// And it takes a stray step now and then, since long strides can cross a waypoint to and fro.
static void break_stalemate(Fencer *fencer, Prediction *prediction, Goal *goal, int64_t now) {
    const uint32_t enemy = goal->enemy ? goal->enemy->id : 0;
    const int health = goal->enemy ? goal->enemy->health : 0;
    if (enemy != fencer->enemy || health != fencer->enemy_health) {
        fencer->progress_at = now;
        fencer->enemy = enemy;
        fencer->enemy_health = health;
    }
    const int64_t spells = goal->must_leave ? 0 : (now - fencer->progress_at) / PATIENCE_TICKS;
    prediction->is_impatient = goal->enemy && spells > 0;
    const uint64_t whim =
        hash_mix(prediction->observation->luck + prediction->hero->id, (uint64_t)now);
    if (goal->enemy && goal->is_detour && spells % 2 == 1)
        goal->place = prediction->position;
    else if (goal->is_detour && spells > 0 && random_share(whim) < 0.2F)
        goal->place =
            vec_add(prediction->position, vec_from_angle(random_share(whim << 32) * TURN, 30));
    else if (goal->enemy && !goal->is_detour && !prediction->is_duel && spells % 3 == 2)
        goal->place = goal->enemy->body.centre;
}

// Another blow may follow before its dash is back. So it dashes away from a blow that pursues it
// and that it cannot parry, and goes on retreating until it can dash again.
static void retreat(const Prediction *prediction, Goal *goal) {
    for (int i = 0; i < prediction->threat_count; i++) {
        const Threat *threat = &prediction->threats[i];
        const bool can_parry = prediction->hero->parry_window > 0 && !threat->seen->is_unguardable;
        const Vec away = vec_sub(prediction->position, threat->position);
        if (threat->is_turning && !can_parry && vec_length(away) < MELEE_REACH &&
            (!prediction->can_dash || threat->ticks_to_blow < (float)prediction->dash_ticks - 2)) {
            goal->place = vec_add(prediction->position, vec_with_length(away, MELEE_REACH));
            return;
        }
    }
}

// A warning turns only while the hero moves across it, so the bot remembers which wind-ups have.
static void recognize_pursuit(Fencer *fencer, const Prediction *prediction, Threat *threat) {
    const Observed *owner = threat->seen->type == OBSERVED_WARNING
                                ? observation_find(prediction->observation, threat->seen->by)
                                : NULL;
    if (!owner || owner->is_hero || threat->seen->shape == SHAPE_SPAWN || threat->seen->name)
        return;
    for (int i = 0; i < KNOWN_PURSUITS; i++) {
        if (fencer->pursuits[i] == owner->animation) {
            threat->is_turning = true;
            return;
        }
    }
    if (threat->is_turning)
        fencer->pursuits[fencer->pursuits_seen++ % KNOWN_PURSUITS] = owner->animation;
}

Buttons fencer_decide(Fencer *fencer, const Skills *skills, const Memory *memory, int64_t now) {
    Prediction prediction = prediction_from(memory, skills);
    for (int i = 0; i < prediction.threat_count; i++) {
        Threat *threat = &prediction.threats[i];
        recognize_pursuit(fencer, &prediction, threat);
        threat->ticks_to_blow = ticks_to_blow(&prediction, threat);
    }
    Goal goal = goal_choose(&prediction, &fencer->favourite);
    prediction.is_duel = goal.enemy && goal.enemy->is_hero;
    break_stalemate(fencer, &prediction, &goal, now);
    const Parry parry = choose_parry(fencer, &prediction, now);
    time_guard(fencer, &prediction, parry, now);
    // Walking would change the moment at which the blow lands.
    if (parry.ticks < WATCH_TICKS)
        goal.place = prediction.position;
    if (skills->reaction == 0)
        retreat(&prediction, &goal);
    Buttons course = choose_course(&prediction, parry, &goal);
    // A prize that it has reached without a turn is taken by stopping, and setting off again.
    const Vec way = vec_sub(goal.place, prediction.position);
    if (prediction.observation->awaits_direction &&
        vec_length(way) < 2 * prediction.hero->body.radius)
        course = prediction.walk ? 0 : walk_towards(way);
    if (course & BUTTON_DASH)
        fencer->guard_at = 0;
    const bool swings =
        !(course & BUTTON_DASH) && fencer->guard_at == 0 && wants_to_swing(&prediction, &goal, now);
    return course | (swings ? BUTTON_ATTACK : 0);
}
