#include "game/waves/generate.h"

// Cards with weights, drawn without putting back. Upgrades make the largest deck.
typedef struct {
    int count, total;
    struct {
        int card, weight;
    } items[MAX_UPGRADES];
} Deck;

static void deck_add(Deck *deck, int card, int weight) {
    if (weight <= 0)
        return;
    deck->items[deck->count].card = card;
    deck->items[deck->count++].weight = weight;
    deck->total += weight;
}

static int deck_draw(Deck *deck, uint64_t roll) {
    int place = 0;
    for (int left = (int)random_below(roll, (uint32_t)deck->total);
         left >= deck->items[place].weight; place++)
        left -= deck->items[place].weight;
    const int card = deck->items[place].card;
    deck->total -= deck->items[place].weight;
    deck->items[place] = deck->items[--deck->count];
    return card;
}

// Draws up to `most` cards, and returns how many.
static int deck_deal(Deck *deck, int cards[], int most, const Dice *dice, RollPurpose purpose) {
    int count = 0;
    for (; count < most && deck->count > 0; count++)
        cards[count] = deck_draw(deck, dice_roll_timeless(dice, purpose, (uint64_t)count));
    return count;
}

// A stage comes again only when all of the wave's have been drawn.
static int draw_stage(const IndexList *stages, uint64_t *used, const Dice *dice) {
    uint64_t listed = 0;
    for (int i = 0; i < stages->count; i++)
        listed |= UINT64_C(1) << stages->items[i];
    if ((listed & ~*used) == 0)
        *used &= ~listed;
    Deck deck = {0};
    for (int i = 0; i < stages->count; i++)
        deck_add(&deck, stages->items[i], !(*used >> stages->items[i] & 1));
    const int stage = deck_draw(&deck, dice_roll_timeless(dice, ROLL_STAGE, 0));
    *used |= UINT64_C(1) << stage;
    return stage;
}

const StageRules *generate_stages(const Rules *rules, uint32_t seed, int first, int last,
                                  const StageRules *all[]) {
    const StageRules *stage = NULL;
    uint64_t used = 0;
    for (int number = 1; number <= last && (all || rules->stage_count > 0); number++) {
        const IndexList *stages = &rules_wave(rules, number)->stages;
        const Dice dice = dice_of_wave(seed, number);
        stage = stages->count > 0 ? &rules->stages[draw_stage(stages, &used, &dice)] : NULL;
        if (all && number >= first)
            all[number - first] = stage;
    }
    return stage;
}

static int draw_leader(const IndexList *actors, const Seats *seats, const Rules *rules,
                       const Dice *dice) {
    Deck deck = {0};
    for (int i = 0; i < actors->count; i++) {
        const IndexList *against = &rules->actors[actors->items[i]].fighter.against;
        deck_add(&deck, actors->items[i],
                 against->count == 0 || index_list_has(against, seats->weapons[0]));
    }
    int leader = NONE;
    deck_deal(&deck, &leader, 1, dice, ROLL_LEADER);
    return leader;
}

static SpawnList draw_cast(const WaveRules *wave, const Dice *dice) {
    Deck deck = {0};
    for (int i = 0; i < wave->roster.count; i++)
        deck_add(&deck, i, wave->roster.items[i].number);
    int places[MAX_LIST];
    SpawnList cast = {.count = deck_deal(&deck, places, wave->kinds, dice, ROLL_CAST)};
    for (int i = 0; i < cast.count; i++)
        cast.items[i] = wave->roster.items[places[i]];
    return cast;
}

// The first few are one of each, so that every role of the cast appears.
static int draw_from_cast(const SpawnList *cast, int nth, const Dice *dice) {
    if (nth < cast->count)
        return cast->items[nth].actor;
    const uint64_t roll = dice_roll_timeless(dice, ROLL_ENEMY, (uint64_t)nth);
    return spawn_list_actor(cast, (int)random_below(roll, (uint32_t)spawn_list_total(cast)));
}

// The count for a crowd so many times larger, on ground of that --scale.
static int grown(int count, float growth, int scale) {
    const int64_t total = (int64_t)float_round((float)count * growth) * scale;
    return total < MAX_FIGHTERS ? (int)total : MAX_FIGHTERS;
}

// The last enemy may overspend.
static int count_affordable(const SpawnList *cast, int budget, const Rules *rules,
                            const Dice *dice) {
    int count = 0;
    while (cast->count > 0 && budget > 0)
        budget -= rules->actors[draw_from_cast(cast, count++, dice)].fighter.cost;
    return count;
}

// The nth of the list, or else the first after it who is no boss. NONE if all are.
static int next_but_bosses(const SpawnList *list, int nth, const Rules *rules) {
    const int first = spawn_list_place(list, nth);
    for (int i = 0; i < list->count; i++) {
        const int actor = list->items[(first + i) % list->count].actor;
        if (!rules->actors[actor].fighter.boss)
            return actor;
    }
    return NONE;
}

// More heroes bring more enemies, and sooner, but no more bosses: those get more health.
void generate_enemies(Wave *wave, const Rules *rules, const Seats *seats, float growth,
                      const Dice *dice) {
    const WaveRules *own = wave->rules;
    const float company = 1 + rules->game.seat_growth * (float)(seats->count - 1),
                crowd = growth * company;
    const int listed = spawn_list_total(&own->spawn);
    const bool has_others = listed > 0 && next_but_bosses(&own->spawn, 0, rules) != NONE;
    wave->leader = draw_leader(&own->one_of, seats, rules, dice);
    wave->listed_alone = grown(listed, growth * (float)own->rounds, wave->scale);
    wave->listed =
        has_others ? grown(listed, crowd * (float)own->rounds, wave->scale) : wave->listed_alone;
    wave->cast = draw_cast(own, dice);
    const int budget = grown(own->budget, crowd * rules->doors[wave->door].threat, wave->scale);
    if (wave_is_step(own) && listed > 0 && wave->cast.count == 0)
        wave->listed = wave->listed_alone = MAX_FIGHTERS;
    const int drawn = !wave_ends_by_kills(own) && wave->cast.count > 0
                          ? MAX_FIGHTERS
                          : count_affordable(&wave->cast, budget, rules, dice);
    wave->total = (wave->leader != NONE) + wave->listed + drawn;
    wave->interval = float_round((float)own->interval / company);
    wave->at_once = grown(own->at_once, crowd, wave->scale);
}

static int nth_actor(const Wave *wave, int nth, const Rules *rules, const Dice *dice) {
    const SpawnList *list = &wave->rules->spawn;
    if (wave->leader != NONE && nth-- == 0)
        return wave->leader;
    if (nth < wave->listed_alone)
        return spawn_list_actor(list, nth / wave->scale);
    return nth < wave->listed ? next_but_bosses(list, nth / wave->scale, rules)
                              : draw_from_cast(&wave->cast, nth - wave->listed, dice);
}

PendingSpawn generate_enemy(const Wave *wave, int nth, const Rules *rules, const Dice *dice) {
    const IndexList *elites = &wave->rules->elites;
    PendingSpawn spawn = {.actor = &rules->actors[nth_actor(wave, nth, rules, dice)],
                          .owner = NO_ENTITY};
    const uint64_t roll = dice_roll_timeless(dice, ROLL_ELITE, (uint64_t)nth);
    if (elites->count > 0 && !spawn.actor->fighter.boss &&
        random_share(roll) < wave->rules->elite_chance + rules->doors[wave->door].elite_chance)
        spawn.statuses = 1U << elites->items[random_below(roll << 24, (uint32_t)elites->count)];
    return spawn;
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

int generate_doors(int doors[MAX_OFFERS], const Wave *wave, const Seats *seats,
                   const Loadout loadouts[], const Rules *rules, const Dice *dice) {
    const bool next_has_budget = rules_wave(rules, wave->number + 1)->budget > 0;
    Deck deck = {0};
    for (int door = NONE + 1; door < rules->door_count; door++) {
        const DoorRules *own = &rules->doors[door];
        if (own->weight == 0 || (own->threat > 1 && !next_has_budget))
            continue;
        int weight = own->weight;
        for (int seat = 0; seat < seats->count; seat++)
            weight += loadout_family_count(&loadouts[seat], door, rules);
        deck_add(&deck, door, weight);
    }
    const int count = 2 + (int)random_below(dice_roll_timeless(dice, ROLL_DOOR, MAX_OFFERS), 2);
    return deck_deal(&deck, doors, count, dice, ROLL_DOOR);
}
