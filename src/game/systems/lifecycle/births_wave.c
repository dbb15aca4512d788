// The enemies that a wave brings, singly or as squads.
#include "game/systems/lifecycle.h"
#include "game/waves/arrival.h"
#include "game/waves/enemies.h"

static Venue venue_of(const Seats *seats, const Positions *positions, const Ground *ground) {
    Venue venue = {.ground = ground, .hero_count = seats->count};
    for (int seat = 0; seat < seats->count; seat++)
        venue.heroes[seat] = *positions_at(positions, seats->heroes[seat]);
    return venue;
}

static void announce(Births *births, PendingSpawn spawn, Vec place, Vec faces) {
    births_queue(births, (Birth){.kind = BIRTH_ANNOUNCED,
                                 .parent = NO_ENTITY,
                                 .position = place,
                                 .direction = vec_angle(vec_sub(faces, place)),
                                 .team = (Team)spawn.actor->team,
                                 .spawn = spawn});
}

static void announce_singly(Births *births, const Wave *wave, const Venue *venue,
                            const Rules *rules, const Dice *dice) {
    for (int nth = wave->arrived; nth < wave->arrived + wave->arriving && !births_are_full(births);
         nth++) {
        const PendingSpawn spawn = generate_enemy(wave, nth, rules, dice);
        const uint64_t roll = dice_roll(dice, ROLL_ARRIVAL, (uint64_t)nth);
        announce(births, spawn, arrival_alone(venue, spawn.actor->body.radius, roll),
                 box_centre(venue->ground->box));
    }
}

static void announce_squads(Births *births, const Wave *wave, const Venue *venue,
                            const Rules *rules, const Dice *dice) {
    int nth = wave->arrived;
    for (int i = 0; i < wave->squads_arriving && !births_are_full(births); i++) {
        const SquadRules *squad = generate_squad(wave, wave->squads_arrived + i, rules, dice);
        Vec places[MAX_SQUAD];
        arrival_of_squad(places, venue, squad, rules, dice_roll(dice, ROLL_ARRIVAL, (uint64_t)nth));
        for (int member = 0; member < spawn_list_total(&squad->spawn); member++, nth++)
            announce(births, generate_member(wave, nth, squad, member, rules, dice), places[member],
                     venue_nearest_hero(venue, places[member]));
    }
}

void births_from_wave(Births *births, const Wave *wave, const Seats *seats,
                      const Positions *positions, const Ground *ground, const Rules *rules,
                      const Dice *dice) {
    if (wave->arriving == 0)
        return;
    const Venue venue = venue_of(seats, positions, ground);
    if (wave->squads_arriving > 0)
        announce_squads(births, wave, &venue, rules, dice);
    else
        announce_singly(births, wave, &venue, rules, dice);
}
