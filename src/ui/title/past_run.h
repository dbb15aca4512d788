// One run of the history: in words, and on a page of its own.
#ifndef KIRIMAI_UI_TITLE_PAST_RUN_H
#define KIRIMAI_UI_TITLE_PAST_RUN_H

#include "store/profile/history.h"
#include "ui/title/title.h"

// What is left of a run to watch.
typedef enum { FOOTAGE_NONE, FOOTAGE_FOR_NOW, FOOTAGE_KEPT } Footage;

Footage past_run_footage(const PastRun *run, const Player *player);
// Today's built-in rules of that name, for the caller to free. NULL if there are none, or a file of
// the user's hides them.
Rules *past_run_rules(const char *name);

// "journey", or "journey 1.1" if that has been retuned since.
Words words_for_past_game(const PastRun *run);
// In these two, `rules` may be NULL, and names then stand for labels.
Words words_for_past_end(const PastRun *run, const Rules *rules);
// A chip for each upgrade of its build.
void menu_add_past_build(Menu *menu, const PastRun *run, const Rules *rules);
// Why it shows no build, or empty.
Words words_for_missing_build(const PastRun *run, const Rules *rules);

// Offers to watch, keep and play it. Returns whether it came to a game.
bool screen_past_run(Session *session, const PastRun *run);

#endif
