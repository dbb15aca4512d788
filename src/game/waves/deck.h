// A deck of cards with weights, from which the seed draws.
#ifndef KIRIMAI_GAME_WAVES_DECK_H
#define KIRIMAI_GAME_WAVES_DECK_H

#include "game/resources.h"

// Cards with weights, drawn without putting back. Upgrades make the largest deck.
typedef struct {
    int count, total;
    struct {
        int card, weight;
    } items[MAX_UPGRADES];
} Deck;

static inline void deck_add(Deck *deck, int card, int weight) {
    if (weight <= 0)
        return;
    deck->items[deck->count].card = card;
    deck->items[deck->count++].weight = weight;
    deck->total += weight;
}

static inline int deck_draw(Deck *deck, uint64_t roll) {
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
static inline int deck_deal(Deck *deck, int cards[], int most, const Dice *dice,
                            RollPurpose purpose) {
    int count = 0;
    for (; count < most && deck->count > 0; count++)
        cards[count] = deck_draw(deck, dice_roll_timeless(dice, purpose, (uint64_t)count));
    return count;
}

#endif
