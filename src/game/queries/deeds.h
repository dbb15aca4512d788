// The judge of deeds. It reads the World after each tick, so a replay comes to the same deeds. One
// that begins at a checkpoint finds no deed that it would not have found from the start.
#ifndef KIRIMAI_GAME_QUERIES_DEEDS_H
#define KIRIMAI_GAME_QUERIES_DEEDS_H

#include "game/queries/measures.h"

// How one hero stands with each deed, by its place in the Rules.
typedef struct {
    Measures swing, room, run; // so far in each
    int before_swing;          // the Measures that came between the last two swings, until a dash
    int since_swing;           // those that have come since the last
    bool has_fallen;           // in this room
    uint64_t watched;          // the deeds of a swing or a streak that can be done in this room
    uint16_t in_a_row[MAX_DEEDS], best[MAX_DEEDS];
} SeatDeeds;

// All zeros is the start, of a game or of any wave, and it can be copied by assignment.
typedef struct {
    bool is_whole;                    // it has seen the game from its first wave
    bool is_won;                      // and has judged the win
    uint64_t felled[MAX_ACTORS / 64]; // a bit for each kind of fighter that fell in this room
    SeatDeeds seats[MAX_SEATS];
} DeedJudge;

// The nearest that a hero has come, such as 4 of 6. It is done once `reached` is `needed`. They
// are rooms if the deed asks for several, or for a win and no count. Otherwise they are its count,
// or 0 of 1 if it has none.
typedef struct {
    int reached, needed;
} DeedProgress;

// Call it once after each tick.
void deeds_judge(DeedJudge *judge, const World *world);
DeedProgress deeds_progress(const DeedJudge *judge, int seat, int deed, const Rules *rules);
bool deeds_have(const DeedJudge *judge, int seat, int deed, const Rules *rules);
// Whether it can be done with that weapon, at the difficulty of these rules.
bool deed_is_open(const DeedRules *deed, int weapon, const Rules *rules);

#endif
