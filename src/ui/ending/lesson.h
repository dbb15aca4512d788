// The rows of a last screen that the player can learn from: what felled the hero and the answer to
// it, the damage, and the parries.
#ifndef KIRIMAI_UI_ENDING_LESSON_H
#define KIRIMAI_UI_ENDING_LESSON_H

#include "match/match.h"
#include "view/hud/menu.h"

// `tally` is the viewer's for the whole game, or NULL. Values are wrapped to `width`.
void menu_add_lesson(Menu *menu, const Match *match, const Summary *summary, const SeatTally *tally,
                     int width);

#endif
