// Where a wave's enemies arrive.
#include "game/space/terrain.h"
#include "game/systems/lifecycle.h"
#include "game/waves/enemies.h"

static float distance_to_heroes(Vec point, const Inputs *inputs, const Positions *positions) {
    float least = INFINITY;
    JOIN (hero, inputs, positions)
        least = float_min(least, vec_distance(point, *positions_at(positions, hero)));
    return least;
}

// The first of a few random places that is well away from the heroes, or else the farthest.
static Vec arrival_place(uint64_t roll, const Ground *ground, float radius, const Inputs *inputs,
                         const Positions *positions) {
    const float far_enough = 110;
    const Box box = box_shrunk(ground->box, radius);
    Vec best = box.least;
    float farthest = -1;
    for (uint64_t attempt = 0; attempt < 8 && farthest < far_enough; attempt++) {
        const Vec place =
            terrain_nearest_floor(ground, box_at(box, random_shares(hash_mix(roll, attempt))));
        const float distance = distance_to_heroes(place, inputs, positions);
        if (distance > farthest) {
            best = place;
            farthest = distance;
        }
    }
    return best;
}

void births_from_wave(Births *births, const Wave *wave, const Inputs *inputs,
                      const Positions *positions, const Ground *ground, const Rules *rules,
                      const Dice *dice) {
    const Vec middle = box_centre(ground->box);
    for (int nth = wave->arrived; nth < wave->arrived + wave->arriving && !births_are_full(births);
         nth++) {
        const PendingSpawn spawn = generate_enemy(wave, nth, rules, dice);
        const Vec place = arrival_place(dice_roll(dice, ROLL_ARRIVAL, (uint64_t)nth), ground,
                                        spawn.actor->body.radius, inputs, positions);
        births_queue(births, (Birth){.kind = BIRTH_ANNOUNCED,
                                     .parent = NO_ENTITY,
                                     .position = place,
                                     .direction = vec_angle(vec_sub(middle, place)),
                                     .team = (Team)spawn.actor->team,
                                     .spawn = spawn});
    }
}
