// Runs, scores and live games in words, the same on a screen and on standard output.
#ifndef KIRIMAI_UI_WORDING_H
#define KIRIMAI_UI_WORDING_H

#include "net/lobby_state.h"
#include "store/profile/facts.h"
#include "store/runs/run_list.h"
#include "store/scores/scores.h"

// A short line of text for the player.
typedef struct {
    char text[192];
} Words;

// What does not fit is left out, a whole character at a time.
void words_format(Words *words, const char *format, ...) PRINTF_LIKE(2, 3);
// Adds it to a list with commas.
void words_add_item(Words *words, const char *item);
// At most that many characters, ending in dots if there were more.
Words words_cut(Words words, int length);

// A message that begins with a path, from the file's own name on. A small screen has no room for
// more.
const char *message_without_folder(const char *message);

// Minutes and seconds.
Words words_for_time(int64_t ticks);
// "1st", "12th", "23rd".
Words words_for_ordinal(size_t number);
// In so many characters. Its name is cut first, as the rest tells two runs of one game apart.
Words words_for_run(const RunSummary *run, int width);
Words words_for_run_in_brief(const RunSummary *run);

// What the daily challenge of those rules is.
Words words_for_daily(const char *rules);

// Its title, unless an earlier actor has the same, and else its name.
Words words_for_enemy(const Rules *rules, int actor);
const char *weapon_label(const WeaponRules *weapon);
// The difficulty, and that seat's weapon.
Words words_for_setup(const Rules *rules, const Setup *setup, int seat);
// What a rank adds, after the name of that rule.
Words words_for_rule(const DifficultyRules *difficulty);
// Each weapon that has won, with its best rank. The highest come first.
Words words_for_best_wins(const Profile *profile, const Rules *rules);

// "duel", "journey co-op", or a lone game's rules.
Words words_for_mode(const LobbyState *game);
Words words_for_all_players(const LobbyState *game);
// The same, cut short for a menu.
Words words_for_players(const LobbyState *game);
// Its mode, and how far it has come.
Words words_for_game(const LobbyState *game);
// How many people are waiting and playing in all these games.
Words words_for_crowd(const LobbyState *games, size_t count);

// How wide the column for assists is. A table in which no game had any leaves it out.
typedef enum { ASSISTS_NONE = 0, ASSISTS_BRIEF = 6, ASSISTS_IN_FULL = 11 } AssistsColumn;

// The first columns of a score table. The player's name can follow them.
Words words_for_score_columns(AssistsColumn column);
Words words_for_score(const ScoreEntry *entry, size_t rank, AssistsColumn column);

#endif
