// The screens that open from the title menu. They are drawn over the session's demo.
#ifndef KIRIMAI_UI_TITLE_TITLE_H
#define KIRIMAI_UI_TITLE_TITLE_H

#include "store/rules/source.h"
#include "ui/screens/screens.h"

// All that is otherwise asked before a game, for a screen that knows it already. As with options,
// the profile need not have opened the weapon or the difficulty.
typedef struct {
    uint32_t seed;
    const char *weapon; // a name, or empty if the rules have none
    const char *difficulty;
} GivenStart;

// All zeros leaves the seed to chance.
typedef struct {
    bool is_typed;
    uint32_t value;
} TypedSeed;

// A game as a row of a menu names it.
typedef struct {
    const char *rules;
    int seats; // or 0 for as many as the rules say
    bool daily, is_public, is_private;
    TypedSeed seed;          // a daily game has its own
    const GivenStart *given; // or NULL, to ask the player
    StringList mods;
} GameChoice;

// The built-in games that the title menu puts first, by their key `featured`. The first has a row
// of its own. A place that none has is all zeros.
typedef struct {
    GameRules games[MAX_FEATURED];
    char lesson[NAME_SIZE]; // the game that `leads_to` another, which has a row of its own too
} Featured;

// Whether the question about glyphs may still be asked.
typedef struct {
    bool may_ask;
    Micros waits_until;
} FirstStart;

// Only the first title of a session asks, and only someone who has never played.
FirstStart first_start_begin(Session *session, bool has_played);
// Draws a blank frame while the question may be about to come, and returns whether it did.
bool first_start_draw(const FirstStart *start, Session *session);
// Asks, and saves the answer, once the terminal has shown that it can draw more than one set.
void first_start_ask(FirstStart *start, Session *session);

// Opens the demo in the thick of a late wave. A failure ends the session.
bool demo_open(Session *session, Match *demo);
// Starts another fight when this one is over, or has been behind the logo for long. `hidden_ticks`
// counts how long, from 0.
void demo_tick(Session *session, Match *demo, int *hidden_ticks);

Featured featured_games(void);
// The rules that menus offer. A test sees only the built-in ones. The caller calls rules_list_fini.
RulesList offered_rules(const Session *session);
// Those of them that are files, and can be laid over a game. The caller calls rules_list_fini.
RulesList offered_mods(const Session *session);
// It points into both.
StringList mod_choice_list(const ModChoice *choice, const char *names[MAX_CHOSEN_MODS]);
// Changes the session's mods, whose game is `usual` until any are chosen. Alone, it returns whether
// it came to a game. For a shared one it starts nothing.
bool screen_mods(Session *session, const char *usual, bool is_shared);
// With the mods, for asking what they leave open. The caller frees them.
Rules *load_chosen_rules(const GameChoice *choice, ErrorSink *sink);
// The games that have no row in the title menu.
void screen_games(Session *session, const Featured *featured);
// The names of the games in screen_games.
Words words_for_more_games(const Session *session, const Featured *featured, bool only_mods);
// What the player has met in the built-in games, beginning with that one.
void screen_codex(Session *session, const char *main_game);
// Only the enemies, to choose one to fight.
void screen_practice(Session *session, const char *main_game);
void screen_scores(Session *session);
// It returns once a game has been played from it.
void screen_history(Session *session);
void screen_watch(Session *session, const Path *path);
// Returns whether the player wants to play at a rank, which is then the session's difficulty.
bool screen_ranks(Session *session, const Rules *rules);
void screen_deeds(Session *session, const Rules *rules);
// `usual` names the rules that it first offers for co-op.
void screen_lobby(Session *session, const char *usual);
// Opens a duel as chosen, and asks the rival to it. Returns false if it failed, which the
// player has been told.
bool screen_challenge(Session *session, const Person *rival, const GameChoice *choice);
// Goes to the duel, if the player has accepted a challenge.
void screen_accept(Session *session);

// The places in these rules of what was last chosen, or of what stands in for it if it is locked or
// they lack it.
int usual_weapon(const Session *session, const Rules *rules);
int usual_rank(const Session *session, const Rules *rules);
// Gives the plan both.
void plan_as_usual(MatchPlan *plan, const Session *session, const Rules *rules);
// Esc leaves the seed to chance.
TypedSeed screen_seed(Session *session);
// The title of a menu, with the seed if one was typed.
Words words_with_seed(const char *title, TypedSeed seed);
// Returns its place among the rules' weapons, or MENU_NO_ROW if the player goes back. `seed` is
// NULL for another's game, whose seed and difficulty are settled, and `joining` then describes it.
int screen_weapon(Session *session, const Rules *rules, TypedSeed *seed, const char *joining);
// To the next of these rules that is open to the player.
void turn_difficulty(Session *session, const Rules *rules, Pick pick);
// Asks what these rules leave open, and fills in the plan. Returns whether to go on.
bool screen_choices(Session *session, GameChoice *choice, const Rules *rules, MatchPlan *plan);
// Returns whether it came to a game.
bool screen_start(Session *session, const GameChoice *choice);
// Joins or watches a game that a discovery found.
void screen_come_to(Session *session, const LobbyState *listed, SharedPlan plan);

#endif
