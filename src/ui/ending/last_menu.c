#include "ui/ending/last_menu.h"

#include <inttypes.h>

#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "ui/ending/earnings.h"
#include "ui/ending/lesson.h"
#include "ui/ending/next_goal.h"

// A longer name would leave no room for the rows beside it.
enum { MOST_NAME_LENGTH = 16 };

// Empty for a game that is in no table. It is not called a rank, since the ladder has those.
static Words words_for_place(const Scores *scores, const RecordingHeader *header) {
    Ranking ranking = {0};
    scores_rank(scores, &ranking);
    size_t count = 0, rank = 0;
    for (size_t i = 0; i < ranking.count; i++) {
        count += score_same_table(&ranking.items[i]->header, header);
        rank = ranking.items[i]->header.id == header->id ? count : rank;
    }
    Words words = {""};
    if (rank > 0)
        words_format(&words, "%s of %zu%s", words_for_ordinal(rank).text, count,
                     rank == 1 && count > 1 ? ", a new best" : "");
    ranking_fini(&ranking);
    return words;
}

static void add_duel_record(Menu *menu, const Scores *scores, const Player *player,
                            const RecordingHeader *header) {
    DuelTable table = {0};
    scores_tally_duels(scores, &table);
    for (size_t i = 0; i < table.count; i++)
        if (strcmp(table.items[i].player, player->name) == 0 &&
            strcmp(score_duel_table_name(table.items[i].header).text,
                   score_duel_table_name(header).text) == 0)
            menu_add(menu, "Your duels", "%d won, %d lost", table.items[i].wins,
                     table.items[i].losses);
    duel_table_fini(&table);
}

static Words name_in(const Look *look, int seat) {
    Words name;
    const SeatLabel *label = &look->seats[seat];
    if (label->name[0])
        words_format(&name, "%s", label->name);
    else
        words_format(&name, "%s %d", label->bot ? "Bot" : "Seat", seat + 1);
    return words_cut(name, MOST_NAME_LENGTH);
}

// A winner with too few rounds would otherwise go unexplained.
static const char *end_of_duel(const Match *match, int seat) {
    const RecordedTicks *ticks = &match->recording.ticks;
    if (verdict_outcome_for(&match->game.world.verdict, seat) == OUTCOME_WON)
        return ", the winner";
    return ticks->count > 0 && ticks->items[ticks->count - 1].input.seats[seat] & BUTTON_FORFEIT
               ? ", forfeited"
               : "";
}

static void add_seats(Menu *menu, const Match *match, const Look *look) {
    const World *world = &match->game.world;
    for (int seat = 0; seat < world->seats.count; seat++) {
        const Score *score = &world->scores[seat];
        if (rules_are_versus(world->rules))
            menu_add(menu, name_in(look, seat).text, "%d round%s won%s", score->rounds,
                     score->rounds == 1 ? "" : "s", end_of_duel(match, seat));
        else
            menu_add(menu, name_in(look, seat).text, "%" PRId64 ", with %d kills", score->points,
                     score->kills);
    }
}

// The score, and where it stands among the others.
static void add_result(Menu *menu, const Session *session, const Match *match, const Look *look) {
    const RecordingHeader *header = &match->recording.header;
    const World *world = &match->game.world;
    const bool is_duel = rules_are_versus(world->rules), is_lone = world->seats.count == 1;
    Scores scores = header->id ? session_scores(session) : (Scores){0};
    const Words place = is_duel ? (Words){""} : words_for_place(&scores, header);
    if (is_lone)
        menu_add(menu, "Score", "%" PRId64 "%s%s", world->scores[0].points,
                 place.text[0] ? ", " : "", place.text);
    else
        add_seats(menu, match, look);
    if (!is_lone && place.text[0])
        menu_add(menu, "Together", "%s", place.text);
    if (is_duel && !look->watching)
        add_duel_record(menu, &scores, &session->player, header);
    scores_fini(&scores);
}

// A run that was resumed counts its earlier waves only now, so that resuming stays quick. It has no
// tally if that would hold up the screen for more than a second or two.
static const Tally *find_tally(const Match *match, Tally *room) {
    *room = match->tally;
    return tally_complete(room, &match->recording) ? room : NULL;
}

static void add_kills(Menu *menu, const Summary *summary, const SeatTally *tally,
                      const Rules *rules, int width) {
    const Counts kills = tally ? tally_kills(tally, rules) : (Counts){0};
    Words words, streak;
    if (kills.count > 0)
        words_format(&words, "%d, most often %s", summary->kills, kills.items[0].name);
    else
        words_format(&words, "%d", summary->kills);
    words_format(&streak, "best streak %d", summary->best_streak);
    if (summary->best_streak > 0)
        words_add_item(&words, streak.text);
    menu_add_wrapped(menu, "Kills", words.text, width);
}

// "3:21, to room 4 of 20".
static void add_time(Menu *menu, const Rules *rules, const Summary *summary) {
    const int last = rules_last_wave(rules);
    Words words = words_for_time(summary->ticks), place;
    words_format(&place, summary->wave <= last ? "to %s %d of %d" : "to %s %d, past %d",
                 rules_wave_noun(rules), summary->wave, last);
    if (summary->killer && last > 1 && !rules_are_versus(rules))
        words_add_item(&words, place.text);
    menu_add(menu, "Time", "%s", words.text);
}

static void add_seed(Menu *menu, const Match *match, int width) {
    const Setup *setup = &match->game.setup;
    const char *assists = match->recording.header.assists;
    Words words;
    words_format(&words, "%" PRIu32 " (%s%s%s%s)", setup->seed,
                 match->recording.header.daily ? "daily, " : "",
                 words_for_setup(match->recording.rules, setup, match->plan.viewer).text,
                 *assists ? "; assists: " : "", assists);
    menu_add_wrapped(menu, "Seed", words.text, width);
}

// What the widest label leaves of a row. A shared game has its players' names, and adds a row
// later.
static int value_width(const Menu *menu, const Canvas *canvas, bool is_shared) {
    int widest = canvas_text_width(canvas, is_shared ? "Next weapon" : "Felled by");
    for (int i = 0; i < menu->count; i++)
        widest = int_max(widest, canvas_text_width(canvas, menu->rows[i].label));
    return MENU_MAX_WIDTH - widest - 2;
}

static Menu empty_menu(const Rules *rules, const Summary *summary, const Look *look) {
    // A watcher is told of a duel from the winner's side.
    const bool is_won = summary->outcome == OUTCOME_WON || (look->watching && summary->winner > 0);
    const bool is_draw = rules_are_versus(rules) && summary->winner == 0;
    return (Menu){.title = is_won    ? "Victory"
                           : is_draw ? "A draw"
                                     : "Defeat",
                  .banner = is_draw || !rules->game.scored ? BANNER_NONE
                            : is_won                       ? BANNER_VICTORY
                                                           : BANNER_DEFEAT,
                  .chosen = MENU_NO_ROW,
                  .width = MENU_MAX_WIDTH};
}

// What the autosave has may be of an earlier game, if this one is not the player's own.
static Standing standing_of(const Session *session, const Match *match, const Summary *summary,
                            const Look *look, const Tally *tally) {
    const bool is_own = !look->watching && match->recording.rules->game.scored;
    return (Standing){.rules = match->recording.rules,
                      .profile = &session->autosave.profile,
                      .earned = is_own ? session->autosave.earned : (Earned){0},
                      .tally = tally,
                      .seat = match->plan.viewer,
                      .weapon = match->game.setup.weapons[match->plan.viewer],
                      .has_won = summary->outcome == OUTCOME_WON,
                      .wave = score_is_retuned(&match->recording.header) ? 0 : summary->wave};
}

// Rules that came from a recording have no rank but their own and the usual three. NULL if those of
// the game will do.
static Rules *load_ladder(const Standing *standing) {
    const Rules *rules = standing->rules;
    return standing->earned.counts && rules->difficulty_count <= USUAL_DIFFICULTIES + 1 &&
                   rules_are_built_in(rules->game.name)
               ? rules_load(rules->game.name, &(ErrorSink){0})
               : NULL;
}

static void add_rows(Menu *menu, const Menu *more) {
    for (int row = 0; row < more->count; row++)
        menu_add(menu, more->rows[row].label, "%s", more->rows[row].value);
}

static bool scrolls(const Menu *menu, const Canvas *canvas) {
    return menu_rows_in_view(menu, canvas) < menu->count;
}

// One for a new row, and two that the build may need.
static bool has_spare_rows(const Menu *menu, const Canvas *canvas) {
    return !scrolls(&(Menu){.count = menu->count + 3}, canvas);
}

// The earnings, the result, the lesson and then the rest, so that what a small screen leaves out
// matters least. With earnings, a row for each seat would push the lesson out of view.
static void fill(Menu *menu, const Session *session, const Match *match, const Standing *standing,
                 const Menu *result, bool is_brief) {
    const Summary summary = game_summary_for(&match->game, match->plan.viewer);
    const Rules *rules = match->recording.rules;
    const SeatTally *tally = standing->tally ? &standing->tally->seats[standing->seat] : NULL;
    const bool is_duel = rules_are_versus(rules), is_shared = match->game.world.seats.count > 1;
    menu_add_earnings(menu, standing, is_brief);
    const bool result_is_first = !is_shared || menu->count == 0;
    const int width = int_min(value_width(menu, &session->canvas, is_shared),
                              value_width(result, &session->canvas, is_shared));
    if (result_is_first)
        add_rows(menu, result);
    if (!(is_duel && screen_look(session, match).watching))
        menu_add_lesson(menu, match, &summary, tally, width);
    if (!result_is_first)
        add_rows(menu, result);
    if (rules->game.scored && !is_shared)
        add_kills(menu, &summary, tally, rules, width);
    add_time(menu, rules, &summary);
    if (rules->game.scored && !is_duel)
        add_seed(menu, match, width);
}

// Deeds are explained, and news of the codex is told, only where that hides nothing else.
Menu last_menu_of(const Session *session, const Match *match, Words *goal) {
    const Summary summary = game_summary_for(&match->game, match->plan.viewer);
    const Rules *rules = match->recording.rules;
    const Look look = screen_look(session, match);
    Tally room;
    Standing standing = standing_of(session, match, &summary, &look, find_tally(match, &room));
    Rules *today = load_ladder(&standing);
    standing.today = today ? today : rules;
    Menu menu = empty_menu(rules, &summary, &look), result = {0};
    if (rules->game.scored)
        add_result(&result, session, match, &look);
    fill(&menu, session, match, &standing, &result, false);
    if (scrolls(&menu, &session->canvas)) {
        menu = empty_menu(rules, &summary, &look);
        fill(&menu, session, match, &standing, &result, true);
    }
    const Words discoveries = words_for_discoveries(&standing.earned);
    if (discoveries.text[0] && has_spare_rows(&menu, &session->canvas))
        menu_add(&menu, "Codex", "%s", discoveries.text);
    menu_add_build(&menu, rules, &summary.loadout);
    *goal = words_for_next_goal(&standing);
    rules_free(today);
    return menu;
}
