#include "game/waves/arrival.h"

#include "base/trig.h"
#include "game/space/terrain.h"

#define FAR_ENOUGH 110.0F

Vec venue_nearest_hero(const Venue *venue, Vec point) {
    Vec nearest = venue->heroes[0];
    for (int seat = 1; seat < venue->hero_count; seat++)
        if (vec_distance(point, venue->heroes[seat]) < vec_distance(point, nearest))
            nearest = venue->heroes[seat];
    return nearest;
}

static float distance_to_heroes(const Venue *venue, Vec point) {
    return vec_distance(point, venue_nearest_hero(venue, point));
}

// The rules make sure that all of a stage's floor can be walked to.
static Vec footing(const Ground *ground, Circle body) {
    return terrain_nearest_safe(ground, (Circle){ground_nearest(ground, body), body.radius});
}

static Vec random_floor(const Ground *ground, float radius, uint64_t roll) {
    const Vec place = box_at(box_shrunk(ground->box, radius), random_shares(roll));
    return terrain_nearest_safe(ground, (Circle){place, radius});
}

// The first of a few random places that is far enough, or else the farthest.
Vec arrival_alone(const Venue *venue, float radius, uint64_t roll) {
    Vec best = vec(0, 0);
    float farthest = -1;
    for (uint64_t attempt = 0; attempt < 8 && farthest < FAR_ENOUGH; attempt++) {
        const Vec place = random_floor(venue->ground, radius, hash_mix(roll, attempt));
        const float distance = distance_to_heroes(venue, place);
        if (distance > farthest) {
            best = place;
            farthest = distance;
        }
    }
    return best;
}

// Ranks stand one behind another, square to the nearest hero. A long one is folded.
static int form_up(Vec places[], const Venue *venue, const SpawnList *ranks, float radius,
                   Vec front) {
    enum { ABREAST = 4 };
    const Vec back =
        vec_with_length(vec_sub(front, venue_nearest_hero(venue, front)), 2 * radius + 8);
    int count = 0;
    for (int rank = 0; rank < ranks->count; rank++) {
        for (int left = ranks->items[rank].number; left > 0; left -= ABREAST) {
            const int abreast = int_min(left, ABREAST);
            for (int i = 0; i < abreast; i++)
                places[count++] = vec_add(
                    front, vec_scale(vec_across(back), (float)i - (float)(abreast - 1) / 2));
            front = vec_add(front, back);
        }
    }
    return count;
}

static bool has_room(const Ground *ground, Circle body, Vec front) {
    if (vec_distance_squared(footing(ground, body), body.centre) > 0)
        return false;
    if (!ground->stage)
        return true;
    const StageRow met = stage_contents(
        ground->stage, terrain_tiles_between(ground, body.centre, body.centre, body.radius / 2));
    return !(met.walls | met.drops | met.props) && terrain_in_sight(ground, front, body.centre);
}

// The first of many random fronts that is far enough and has room for all, or else the best.
static void from_one_side(Vec places[], const Venue *venue, const SpawnList *ranks, float radius,
                          uint64_t roll) {
    const float cramped = 15; // to have room for one more is worth coming so much nearer
    Vec best = vec(0, 0);
    float most = -INFINITY;
    for (uint64_t attempt = 0; attempt < 64 && most < FAR_ENOUGH; attempt++) {
        const Vec front = random_floor(venue->ground, radius, hash_mix(roll, attempt));
        float distance = FAR_ENOUGH, loss = 0;
        for (int i = form_up(places, venue, ranks, radius, front); i-- > 0;) {
            distance = float_min(distance, distance_to_heroes(venue, places[i]));
            loss += has_room(venue->ground, (Circle){places[i], radius}, front) ? 0 : cramped;
        }
        if (distance - loss > most) {
            best = front;
            most = distance - loss;
        }
    }
    for (int i = form_up(places, venue, ranks, radius, best); i-- > 0;)
        places[i] = footing(venue->ground, (Circle){places[i], radius});
}

// They share out a ring round the heroes, but for the parts that walls and drops bring too near.
static bool from_all_sides(Vec places[], const Venue *venue, int count, float radius,
                           uint64_t roll) {
    Vec middle = vec(0, 0), ring[MAX_SQUAD];
    for (int seat = 0; seat < venue->hero_count; seat++)
        middle = vec_add(middle, vec_scale(venue->heroes[seat], 1 / (float)venue->hero_count));
    float reach = 0;
    for (int seat = 0; seat < venue->hero_count; seat++)
        reach = float_max(reach, vec_distance(middle, venue->heroes[seat]) + FAR_ENOUGH);
    int open = 0;
    for (int i = 0; i < MAX_SQUAD; i++) {
        const float angle = angle_wrap(TURN * (random_share(roll) + (float)i / MAX_SQUAD));
        ring[open] =
            footing(venue->ground, (Circle){vec_add(middle, vec_from_angle(angle, reach)), radius});
        open += distance_to_heroes(venue, ring[open]) >= 0.6F * FAR_ENOUGH;
    }
    for (int i = 0; i < count && open > 0; i++)
        places[i] = ring[i * open / count];
    return open > 0;
}

void arrival_of_squad(Vec places[MAX_SQUAD], const Venue *venue, const SquadRules *squad,
                      const Rules *rules, uint64_t roll) {
    float radius = 0;
    for (int rank = 0; rank < squad->spawn.count; rank++)
        radius = float_max(radius, rules->actors[squad->spawn.items[rank].actor].body.radius);
    if (!squad->surrounds ||
        !from_all_sides(places, venue, spawn_list_total(&squad->spawn), radius, roll))
        from_one_side(places, venue, &squad->spawn, radius, roll);
}
