// What a cleared wave offers: the prizes, and then the doors.
#include "game/space/terrain.h"
#include "game/systems/lifecycle.h"
#include "game/waves/doors.h"
#include "game/waves/placement.h"

// Each goes as near to its place as it can. One for which there is no room is left out.
static void offer(Births *births, const Pickup pickups[], Vec places[MAX_OFFERS], int count,
                  const Seats *seats, const CharacterViews *views, const Ground *ground,
                  const Rules *rules, Revision revision) {
    for (int i = 0; i < count; i++)
        places[i] = terrain_nearest_floor(ground, places[i]);
    if (!revision_has(revision, QUIRK_PICKUPS_STACK))
        count =
            place_within_reach(places, count, PICKUP_RADIUS, seats, views, ground, &rules->game);
    for (int i = 0; i < count; i++)
        births_queue(births, (Birth){.kind = BIRTH_PICKUP,
                                     .parent = NO_ENTITY,
                                     .position = places[i],
                                     .pickup = pickups[i]});
}

// The nth of `count` places in a row across the view. The row is a share of its height.
static Vec place_in_row(Box view, float row, int nth, int count) {
    return box_at(view, vec(((float)nth + 0.5F) / (float)count, row));
}

// No prize should be taken by accident. A lone hero finds them in the other half of the view, and
// several heroes in the row that leaves them the most room.
static float row_for_prizes(Box view, int count, const Seats *seats, const CharacterViews *views) {
    static const float rows[] = {0.25F, 0.75F, 0.5F};
    if (seats->count == 1)
        return rows[views_at(views, seats->heroes[0])->position.y > box_centre(view).y ? 0 : 1];
    float best = rows[0], most_room = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        float room = INFINITY;
        for (int nth = 0; nth < count; nth++)
            for (int seat = 0; seat < seats->count; seat++)
                room =
                    float_min(room, vec_distance(place_in_row(view, rows[i], nth, count),
                                                 views_at(views, seats->heroes[seat])->position));
        if (room > most_room) {
            best = rows[i];
            most_room = room;
        }
    }
    return best;
}

// Fills in what lies on the floor for one seat, counted from 1, or with 0 for all. Returns how
// many.
static int prizes_for(int prizes[MAX_OFFERS], int seat, const Wave *wave, const Seats *seats,
                      const Loadout loadouts[], const Rules *rules, const Dice *dice) {
    if (wave->number == rules_last_wave(rules)) {
        prizes[0] = PICKUP_FINISH;
        prizes[1] = PICKUP_ONWARD;
        return 2;
    }
    const int first = int_max(seat - 1, 0);
    const Seats alone = {.count = 1, .weapons = {seats->weapons[first]}};
    int count =
        generate_upgrades(prizes, wave, seat > 0 ? &alone : seats, &loadouts[first], rules, dice);
    if (count > 0 && rules->doors[wave->door].optional) {
        count = int_min(count + 1, MAX_OFFERS);
        // It goes first, since cramped ground leaves out the last.
        prizes[count - 1] = prizes[0];
        prizes[0] = PICKUP_DECLINE;
    }
    return count;
}

// No two builds need have anything in common, so each hero gets improvements of its own.
void births_from_choice(Births *births, const Wave *wave, const Seats *seats,
                        const Loadout loadouts[], const CharacterViews *views, const Ground *ground,
                        const Rules *rules, const Dice *dice, Revision revision) {
    if (!wave_was_just_cleared(wave) || !rules->flow.offers_prizes || !wave->rules->prizes)
        return;
    const Box view = ground_view(ground, views_at(views, seats->heroes[0])->position, &rules->game);
    const bool are_personal = rules->doors[wave->door].improves;
    for (int seat = are_personal; seat <= (are_personal ? seats->count : 0); seat++) {
        int prizes[MAX_OFFERS];
        const int count = prizes_for(prizes, seat, wave, seats, loadouts, rules, dice);
        const float row = row_for_prizes(view, count, seats, views);
        Pickup pickups[MAX_OFFERS];
        Vec places[MAX_OFFERS];
        for (int i = 0; i < count; i++) {
            pickups[i] = (Pickup){.prize = prizes[i], .radius = PICKUP_RADIUS, .seat = seat};
            places[i] = place_in_row(view, row, i, count);
        }
        offer(births, pickups, places, count, seats, views, ground, rules, revision);
    }
}

void births_from_doors(Births *births, const Wave *wave, const Seats *seats,
                       const Loadout loadouts[], const Healths *healths,
                       const CharacterViews *views, const Ground *ground, const Rules *rules,
                       const Dice *dice, Revision revision) {
    if (!wave_doors_just_opened(wave))
        return;
    Doorway doors[MAX_OFFERS];
    const int count = generate_doors(doors, wave, seats, loadouts, healths, rules, dice);
    const Box view =
        box_shrunk(ground_view(ground, views_at(views, seats->heroes[0])->position, &rules->game),
                   PICKUP_RADIUS);
    Pickup pickups[MAX_OFFERS];
    Vec places[MAX_OFFERS];
    for (int i = 0; i < count; i++) {
        pickups[i] = (Pickup){.prize = PICKUP_DOOR,
                              .radius = PICKUP_RADIUS,
                              .door = doors[i].door,
                              .room = doors[i].room};
        places[i] = box_at(view, vec(1, ((float)i + 0.5F) / (float)count));
    }
    offer(births, pickups, places, count, seats, views, ground, rules, revision);
}
