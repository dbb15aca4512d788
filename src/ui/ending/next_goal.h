// The one thing that a last screen suggests trying for: a boss, a deed or a rank.
#ifndef KIRIMAI_UI_ENDING_NEXT_GOAL_H
#define KIRIMAI_UI_ENDING_NEXT_GOAL_H

#include "ui/ending/standing.h"

// Empty if the game could earn nothing, or nothing is left for it to earn.
Words words_for_next_goal(const Standing *standing);

#endif
