#include "game/waves/doors.h"

#include "game/waves/deck.h"

// The heroes as they will go through the door.
typedef struct {
    const Seats *seats;
    Loadout loadouts[MAX_SEATS]; // with the prizes that they have just taken
    bool is_hurt;                // one of them is, even after the healing between waves
} Travellers;

static Travellers travellers_of(const Wave *wave, const Seats *seats, const Loadout loadouts[],
                                const Healths *healths, const Rules *rules) {
    Travellers all = {.seats = seats};
    for (int seat = 0; seat < seats->count; seat++) {
        const Health *health = healths_find(healths, seats->heroes[seat]);
        all.loadouts[seat] = wave_loadout_after(wave, seat, loadouts, rules);
        all.is_hurt |= health && health->now + rules->game.wave_heal < health->most;
    }
    return all;
}

// A door that a room always has must be worth the walk. One that is drawn always has upgrades.
static bool has_something_to_give(const WaveRules *room, const Travellers *travellers,
                                  const Rules *rules) {
    const DoorRules *door = &rules->doors[room->door];
    if (room->door == NONE || (door->heal > 0 && travellers->is_hurt))
        return true;
    return door->offers > 0
               ? door_has_upgrades(room->door, travellers->seats, travellers->loadouts, rules)
               : door->heal == 0;
}

static bool would_be_third(const WaveRules *room, const Wave *wave, const Rules *rules) {
    const int before = wave->number - 1;
    return before >= wave->first && strcmp(room->kind, wave->rules->kind) == 0 &&
           strcmp(room->kind, rules_room_on(rules, &wave->itinerary, before)->kind) == 0;
}

// The rooms with the fewest faults, so that there is always a way on.
static Deck rooms_after(const Wave *wave, const Travellers *travellers, const Rules *rules) {
    const int next = wave->number + 1;
    const IndexList *rooms = &rules_wave(rules, next)->rooms;
    Deck deck = {0};
    if (!rules_offer_rooms(rules, next)) {
        deck_add(&deck, rules_first_room(rules, next), 1);
        return deck;
    }
    for (int allowed = 0; deck.count == 0; allowed++) {
        bool is_in_deck[MAX_ROOMS] = {false};
        for (int i = 0; i < rooms->count; i++) {
            const WaveRules *room = rules_room(rules, next, rooms->items[i]);
            const int faults = 2 * would_be_third(room, wave, rules) +
                               !has_something_to_give(room, travellers, rules);
            deck_add(&deck, rooms->items[i], faults <= allowed && !is_in_deck[rooms->items[i]]);
            is_in_deck[rooms->items[i]] = true;
        }
    }
    return deck;
}

bool door_is_reserved(int door, const Rules *rules) {
    for (const WaveRules *room = NULL; (room = rules_next_played(rules, room));)
        if (room->door == door)
            return true;
    return false;
}

// A threat multiplies a budget, so it needs a room with one.
static bool wave_spends_budget(const WaveRules *room) {
    return room->budget > 0 && wave_draws_enemies(room);
}

static Deck doors_to_draw(bool any_has_budget, const Seats *seats, const Loadout loadouts[],
                          const Rules *rules) {
    Deck deck = {0};
    for (int door = NONE + 1; door < rules->door_count; door++) {
        const DoorRules *own = &rules->doors[door];
        if (own->weight == 0 || door_is_reserved(door, rules) ||
            (own->threat > 1 && !any_has_budget))
            continue;
        int weight = own->weight;
        for (int seat = 0; seat < seats->count; seat++)
            weight += loadout_family_count(&loadouts[seat], door, rules);
        deck_add(&deck, door, weight);
    }
    return deck;
}

// NONE once the deck has run out.
static int draw_door(Deck *deck, const WaveRules *room, uint64_t *drawn, const Rules *rules,
                     const Dice *dice) {
    while (deck->count > 0) {
        const int door = deck_draw(deck, dice_roll_timeless(dice, ROLL_DOOR, (*drawn)++));
        if (rules->doors[door].threat <= 1 || wave_spends_budget(room))
            return door;
    }
    return NONE;
}

// Each room gets one door. Where there are too few rooms, they come again with other prizes.
int generate_doors(Doorway doorways[MAX_OFFERS], const Wave *wave, const Seats *seats,
                   const Loadout loadouts[], const Healths *healths, const Rules *rules,
                   const Dice *dice) {
    const int next = wave->number + 1;
    const int wanted = 2 + (int)random_below(dice_roll_timeless(dice, ROLL_DOOR, MAX_OFFERS), 2);
    const Travellers travellers = travellers_of(wave, seats, loadouts, healths, rules);
    Deck deck = rooms_after(wave, &travellers, rules);
    int rooms[MAX_OFFERS], count = 0;
    const int room_count = deck_deal(&deck, rooms, wanted, dice, ROLL_ROOM);
    bool any_has_budget = false;
    for (int i = 0; i < room_count; i++)
        any_has_budget |= wave_spends_budget(rules_room(rules, next, rooms[i]));
    deck = doors_to_draw(any_has_budget, seats, loadouts, rules);
    uint64_t drawn = 0;
    for (int i = 0; i < wanted * room_count && count < wanted; i++) {
        const WaveRules *room = rules_room(rules, next, rooms[i % room_count]);
        const bool is_again = i >= room_count;
        if (is_again && room->door != NONE)
            continue;
        const int door =
            room->door != NONE ? room->door : draw_door(&deck, room, &drawn, rules, dice);
        if (door != NONE || (!is_again && rules_offer_rooms(rules, next)))
            doorways[count++] = (Doorway){rooms[i % room_count], door};
    }
    return count;
}
