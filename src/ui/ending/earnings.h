// What a game has earned, as its last screen says it.
#ifndef KIRIMAI_UI_ENDING_EARNINGS_H
#define KIRIMAI_UI_ENDING_EARNINGS_H

#include "ui/ending/standing.h"
#include "view/hud/menu.h"

// Stressed rows for ranks, deeds and schools. If `is_brief`, deeds are only named.
void menu_add_earnings(Menu *menu, const Standing *standing, bool is_brief);
// What is new to the codex, as in "3 new enemies, 1 new upgrade", or empty.
Words words_for_discoveries(const Earned *earned);

#endif
