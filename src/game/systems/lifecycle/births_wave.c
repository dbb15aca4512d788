// What a wave brings: its enemies, and then the pick-ups.
#include "base/trig.h"
#include "game/systems/lifecycle.h"

enum { PICKUPS_OFFERED = 3 };

static float distance_to_heroes(Vec point, const Inputs *inputs, const Positions *positions) {
    float least = 1e9F;
    JOIN (hero, inputs, positions)
        least = float_min(least, vec_distance(point, *positions_at(positions, hero)));
    return least;
}

// The first of a few random places that is well away from the hero, or else the farthest.
static Vec arrival_place(uint64_t roll, Box box, const Inputs *inputs, const Positions *positions) {
    const float far_enough = 110;
    Vec best = box.least;
    float farthest = -1;
    for (uint64_t attempt = 0; attempt < 8 && farthest < far_enough; attempt++) {
        const Vec place = box_at(box, random_shares(hash_mix(roll, attempt)));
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
    for (int nth = wave->arrived; nth < wave->arrived + wave->arriving; nth++) {
        const SpawnList *list = &wave->rules->spawn;
        const ActorRules *actor =
            &rules->actors[spawn_list_actor(list, nth / wave->scale % spawn_list_total(list))];
        const Vec place =
            arrival_place(dice_roll(dice, ROLL_ARRIVAL, (uint64_t)nth),
                          box_shrunk(ground->box, actor->body.radius), inputs, positions);
        births_queue(births, (Birth){.kind = BIRTH_ANNOUNCED,
                                     .parent = NO_ENTITY,
                                     .position = place,
                                     .direction = vec_angle(vec_sub(middle, place)),
                                     .team = (Team)actor->team,
                                     .spawn = {actor, NO_ENTITY}});
    }
}

static bool anyone_can_take(int upgrade, const Seats *seats, const Loadout loadouts[],
                            const Rules *rules) {
    for (int seat = 0; seat < seats->count; seat++)
        if (loadout_can_take(&loadouts[seat], upgrade, rules))
            return true;
    return false;
}

// Up to three different upgrades, from which every hero chooses.
static int draw_upgrades(int prizes[PICKUPS_OFFERED], const Seats *seats, const Loadout loadouts[],
                         const Rules *rules, const Dice *dice) {
    // The offer belongs to the seed and the wave, however long the fight took.
    const Dice timeless = {.key = dice->key};
    int deck[MAX_UPGRADES], left = 0, count = 0;
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        if (anyone_can_take(upgrade, seats, loadouts, rules))
            deck[left++] = upgrade;
    for (; count < PICKUPS_OFFERED && left > 0; count++) {
        const uint32_t pick =
            random_below(dice_roll(&timeless, ROLL_UPGRADE, (uint64_t)count), (uint32_t)left);
        prizes[count] = deck[pick];
        deck[pick] = deck[--left];
    }
    return count;
}

// They lie in a row across the view, in the half where the first hero is not, so that none is taken
// by accident.
void births_from_choice(Births *births, const Wave *wave, const Seats *seats,
                        const Loadout loadouts[], const Positions *positions, const Ground *ground,
                        const Rules *rules, const Dice *dice) {
    if (!wave_was_just_cleared(wave))
        return;
    int prizes[PICKUPS_OFFERED] = {PICKUP_FINISH, PICKUP_ONWARD};
    const int count = wave->number == rules_last_wave(rules)
                          ? 2
                          : draw_upgrades(prizes, seats, loadouts, rules, dice);
    const Vec hero = *positions_at(positions, seats->heroes[0]);
    const Box view = ground_view(ground, hero, &rules->game);
    const float row = hero.y > box_centre(view).y ? 0.25F : 0.75F;
    for (int i = 0; i < count; i++)
        births_queue(births,
                     (Birth){.kind = BIRTH_PICKUP,
                             .parent = NO_ENTITY,
                             .position = box_at(view, vec(((float)i + 0.5F) / (float)count, row)),
                             .pickup = {prizes[i], 10}});
}
