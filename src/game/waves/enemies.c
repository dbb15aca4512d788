#include "game/waves/enemies.h"

#include "game/waves/deck.h"

static int draw_leader(const IndexList *actors, const Seats *seats, const Rules *rules,
                       const Dice *dice) {
    Deck deck = {0};
    for (int i = 0; i < actors->count; i++) {
        const IndexList *against = &rules->actors[actors->items[i]].fighter.against;
        deck_add(&deck, actors->items[i], weapon_list_admits(against, seats->weapons[0], rules));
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

// The list is shuffled anew each time that it is used up.
const SquadRules *generate_squad(const Wave *wave, int nth, const Rules *rules, const Dice *dice) {
    const IndexList *squads = &wave->rules->squads;
    Deck deck = {0};
    for (int i = 0; i < squads->count; i++)
        deck_add(&deck, squads->items[i], 1);
    int squad = 0;
    for (int drawn = nth - nth % squads->count; drawn <= nth; drawn++)
        squad = deck_draw(&deck, dice_roll_timeless(dice, ROLL_SQUAD, (uint64_t)drawn));
    return &rules->squads[squad];
}

static int squad_cost(const SquadRules *squad, const Rules *rules) {
    int cost = 0;
    for (int i = 0; i < squad->spawn.count; i++)
        cost +=
            squad->spawn.items[i].number * rules->actors[squad->spawn.items[i].actor].fighter.cost;
    return cost;
}

// A squad is dear, so the last comes only if half of it is paid for. The first always does.
static int count_affordable_members(const Wave *wave, int budget, const Rules *rules,
                                    const Dice *dice) {
    int count = 0;
    for (int nth = 0; budget > 0; nth++) {
        const SquadRules *squad = generate_squad(wave, nth, rules, dice);
        const int cost = squad_cost(squad, rules);
        if (nth == 0 || cost <= 2 * budget)
            count += spawn_list_total(&squad->spawn);
        budget -= cost;
    }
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
    wave->weapon = seats->weapons[0];
    wave->leader = draw_leader(&own->one_of, seats, rules, dice);
    wave->listed_alone = grown(listed, growth * (float)own->rounds, wave->scale);
    wave->listed =
        has_others ? grown(listed, crowd * (float)own->rounds, wave->scale) : wave->listed_alone;
    wave->cast = draw_cast(own, dice);
    const int budget = grown(own->budget, crowd * rules->doors[wave->door].threat, wave->scale);
    if (wave_is_step(own) && listed > 0 && !wave_draws_enemies(own))
        wave->listed = wave->listed_alone = MAX_FIGHTERS;
    const int drawn = !wave_ends_by_kills(own) && wave_draws_enemies(own) ? MAX_FIGHTERS
                      : own->squads.count > 0 ? count_affordable_members(wave, budget, rules, dice)
                      : own->budget == 0      ? wave->cast.count
                                              : count_affordable(&wave->cast, budget, rules, dice);
    wave->total = wave_undrawn(wave) + drawn;
    wave->interval = float_round((float)own->interval / company);
    // The floor does not grow with the seats, so only so many more can be told apart on it.
    const int most = rules->game.crowd_most > 0 ? rules->game.crowd_most : MAX_FIGHTERS;
    wave->at_once =
        int_max(grown(own->at_once, growth, wave->scale),
                int_min(grown(own->at_once, crowd, wave->scale), grown(most, 1, wave->scale)));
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

static PendingSpawn draw_spawn(const Wave *wave, int nth, int actor, bool is_elite,
                               const Rules *rules, const Dice *dice) {
    const IndexList *elites = &wave->rules->elites;
    PendingSpawn spawn = {.actor = actor_against(&rules->actors[actor], wave->weapon, rules),
                          .owner = NO_ENTITY};
    const uint64_t roll = dice_roll_timeless(dice, ROLL_ELITE, (uint64_t)nth);
    if (elites->count > 0 && !spawn.actor->fighter.boss &&
        (is_elite ||
         random_share(roll) < wave->rules->elite_chance + rules->doors[wave->door].elite_chance))
        spawn.statuses = (StatusMask)1
                         << elites->items[random_below(roll << 24, (uint32_t)elites->count)];
    return spawn;
}

PendingSpawn generate_enemy(const Wave *wave, int nth, const Rules *rules, const Dice *dice) {
    return draw_spawn(wave, nth, nth_actor(wave, nth, rules, dice), false, rules, dice);
}

PendingSpawn generate_member(const Wave *wave, int nth, const SquadRules *squad, int member,
                             const Rules *rules, const Dice *dice) {
    return draw_spawn(wave, nth, spawn_list_actor(&squad->spawn, member),
                      member < rules->game.squad_elites, rules, dice);
}
