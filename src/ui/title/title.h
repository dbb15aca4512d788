// The screens that open from the title menu. They are drawn over the session's demo.
#ifndef KIRIMAI_UI_TITLE_TITLE_H
#define KIRIMAI_UI_TITLE_TITLE_H

#include "ui/screens/screens.h"

// A game as a row of a menu names it.
typedef struct {
    const char *rules;
    int seats; // or 0 for as many as the rules say
    bool daily, is_public;
} GameChoice;

void screen_games(Session *session);
// The names of the games in screen_games.
Words words_for_more_games(bool only_mods);
void screen_scores(Session *session);
void screen_lobby(Session *session);

// Returns its place among the rules' weapons, or MENU_NO_ROW if the player goes back.
int screen_weapon(Session *session, const Rules *rules, bool sets_difficulty);
// To the next that these rules have, or to the default if they lack the present one.
void turn_difficulty(Session *session, const Rules *rules, Pick pick);
// Asks what these rules leave open, and fills in the plan. Returns whether to go on.
bool screen_choices(Session *session, const GameChoice *choice, const Rules *rules,
                    MatchPlan *plan);
// Returns whether it came to a game.
bool screen_start(Session *session, const GameChoice *choice);
// Joins or watches a game that a discovery found.
void screen_come_to(Session *session, const LobbyState *listed, SharedPlan plan);

#endif
