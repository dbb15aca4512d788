#include "game/waves/generate.h"

#include "game/waves/deck.h"

// A stage comes again only when all of the wave's have been drawn.
static int draw_stage(const IndexList *stages, bool used[MAX_STAGES], const Dice *dice) {
    bool all_used = true;
    for (int i = 0; i < stages->count; i++)
        all_used &= used[stages->items[i]];
    Deck deck = {0};
    for (int i = 0; i < stages->count; i++) {
        used[stages->items[i]] &= !all_used;
        deck_add(&deck, stages->items[i], !used[stages->items[i]]);
    }
    const int stage = deck_draw(&deck, dice_roll_timeless(dice, ROLL_STAGE, 0));
    used[stage] = true;
    return stage;
}

const StageRules *generate_stages(const Rules *rules, uint32_t seed, const Itinerary *itinerary,
                                  int first, int last, const StageRules *all[]) {
    const StageRules *stage = NULL;
    bool used[MAX_STAGES] = {false};
    for (int number = 1; number <= last && (all || rules->stage_count > 0); number++) {
        const IndexList *stages = &rules_room_on(rules, itinerary, number)->stages;
        if (stages->count == 0)
            stages = &rules_wave(rules, number)->stages;
        const Dice dice = dice_of_wave(seed, number);
        stage = stages->count > 0 ? &rules->stages[draw_stage(stages, used, &dice)] : NULL;
        if (all && number >= first)
            all[number - first] = stage;
    }
    return stage;
}

static bool anyone_can_take(int upgrade, const Seats *seats, const Loadout loadouts[],
                            const Rules *rules) {
    for (int seat = 0; seat < seats->count; seat++)
        if (loadout_can_take(&loadouts[seat], seats->weapons[seat], upgrade, rules))
            return true;
    return false;
}

static bool is_rare(const UpgradeRules *upgrade, const Rules *rules) {
    for (int i = 0; i < upgrade->families.count; i++)
        if (rules->doors[upgrade->families.items[i]].rare)
            return true;
    return false;
}

// Offers lean towards a build: what follows from the upgrades that a hero has is likelier.
static int offer_weight(const UpgradeRules *upgrade, int door, const Rules *rules) {
    if (upgrade->improves.count > 0 || rules->doors[door].improves)
        return upgrade->improves.count > 0 && rules->doors[door].improves;
    const int follows = upgrade->needs.count + upgrade->needs_families.count > 0 ? 2 : 1;
    if (index_list_has(&upgrade->families, door))
        return 3 * follows;
    if (is_rare(upgrade, rules) || rules->doors[door].rare)
        return 0;
    return door == NONE || upgrade->families.count == 0 ? follows : 0;
}

static Deck offers_behind(int door, const Seats *seats, const Loadout loadouts[],
                          const Rules *rules) {
    Deck deck = {0};
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        if (anyone_can_take(upgrade, seats, loadouts, rules))
            deck_add(&deck, upgrade, offer_weight(&rules->upgrades[upgrade], door, rules));
    return deck;
}

int generate_upgrades(int upgrades[MAX_OFFERS], const Wave *wave, const Seats *seats,
                      const Loadout loadouts[], const Rules *rules, const Dice *dice) {
    Deck deck = offers_behind(wave->door, seats, loadouts, rules);
    if (deck.count == 0)
        deck = offers_behind(NONE, seats, loadouts, rules);
    return deck_deal(&deck, upgrades, rules->doors[wave->door].offers, dice, ROLL_UPGRADE);
}

bool door_has_upgrades(int door, const Seats *seats, const Loadout loadouts[], const Rules *rules) {
    return offers_behind(door, seats, loadouts, rules).count > 0;
}
