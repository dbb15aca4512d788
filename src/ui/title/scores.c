// The score tables, one at a time, and after them the duels.
#include <inttypes.h>

#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "ui/title/title.h"

enum { PAGE_ROWS = 10 };

typedef struct {
    Session *session;
    const Match *backdrop;
    Ranking ranking;
    DuelTable duels;
    bool is_damaged;
    size_t first, end; // of the table, in the ranking; the duels count as one place more
    Menu cursor;       // with a row for each entry of the table, though none is filled in
} Board;

static bool shows_duels(const Board *board) {
    return board->first == board->ranking.count;
}

static void turn_to(Board *board, size_t place) {
    if (place == board->ranking.count) {
        board->first = place;
        board->end = place + 1;
        board->cursor = (Menu){.count = (int)board->duels.count};
        return;
    }
    for (board->end = 0; board->end <= place;) {
        board->first = board->end;
        board->end = ranking_table_end(&board->ranking, board->first);
    }
    board->cursor = (Menu){.count = (int)(board->end - board->first)};
}

static const ScoreEntry *entry_at(const Board *board, int row) {
    return board->ranking.items[board->first + (size_t)row];
}

static void add_rows(Menu *menu, const Board *board) {
    const int top = board->cursor.chosen / PAGE_ROWS * PAGE_ROWS;
    menu_add(menu, score_columns, "player");
    for (int row = top; row < int_min(top + PAGE_ROWS, board->cursor.count); row++)
        menu_add(menu, words_for_score(entry_at(board, row), (size_t)row + 1).text, "%s",
                 score_players(entry_at(board, row)));
    menu->chosen = 1 + board->cursor.chosen - top;
}

static size_t count_places(const Board *board) {
    return board->ranking.count + (board->duels.count > 0);
}

static const char *keys_of(const Board *board) {
    const bool is_only_table = board->first == 0 && board->end == count_places(board);
    return is_only_table ? "Esc back" : "Left/Right other tables   Esc back";
}

static void draw_duels(const Board *board) {
    const int chosen = board->cursor.chosen, top = chosen / PAGE_ROWS * PAGE_ROWS;
    const TableName name = score_duel_table_name(board->duels.items[chosen].header);
    Menu menu = {.title = "Duels between people",
                 .chosen = 1 + chosen - top,
                 .note = name.text,
                 .keys = keys_of(board),
                 .width = MENU_MAX_WIDTH};
    menu_add(&menu, " won  lost", "player");
    for (int row = top; row < int_min(top + PAGE_ROWS, board->cursor.count); row++) {
        const DuelRow *record = &board->duels.items[row];
        Words numbers;
        words_format(&numbers, "%4d %5d", record->wins, record->losses);
        menu_add(&menu, numbers.text, "%s", record->player);
    }
    dialog_draw(board->session, board->backdrop, &menu);
}

static void draw_scores(const Board *board) {
    const ScoreEntry *chosen = entry_at(board, board->cursor.chosen);
    const TableName name = score_table_name(&chosen->header);
    Path path;
    Words note;
    words_format(&note, "%.10s, %s%sseed %" PRIu32 ". %s%s", chosen->ending.at.text,
                 chosen->header.weapons, chosen->header.weapons[0] ? ", " : "",
                 chosen->header.setup.seed,
                 archive_find(chosen, &path) ? "Enter to watch it." : "It is no longer kept.",
                 board->is_damaged ? " Some scores could not be read." : "");
    Menu menu = {
        .title = name.text, .note = note.text, .keys = keys_of(board), .width = MENU_MAX_WIDTH};
    add_rows(&menu, board);
    dialog_draw(board->session, board->backdrop, &menu);
}

static void watch(const Board *board) {
    Path path;
    Match match;
    Error error;
    if (shows_duels(board) || !archive_find(entry_at(board, board->cursor.chosen), &path))
        return;
    if (match_load_recording(&match, path.text, &error)) {
        screen_replay(board->session, &match);
    } else {
        autosave_explain(&board->session->player, &error);
        dialog_tell(board->session, board->backdrop, "Cannot watch", error.message);
    }
    match_close(&match);
}

static void browse(Board *board) {
    const size_t count = count_places(board);
    turn_to(board, 0);
    for (Cue cue; (cue = session_next(board->session, PACE_STILL)).kind != CUE_LEAVE;) {
        if (cue.kind == CUE_DRAW) {
            (shows_duels(board) ? draw_duels : draw_scores)(board);
            continue;
        }
        const Pick pick = dialog_key(board->session, &board->cursor, cue.key);
        if (pick == PICK_BACK)
            return;
        if (pick == PICK_CHOOSE)
            watch(board);
        else if (pick == PICK_LESS || pick == PICK_MORE)
            turn_to(board, (pick == PICK_MORE ? board->end : board->first + count - 1) % count);
    }
}

void screen_scores(Session *session) {
    const Match *match = session->demo;
    Board board = {.session = session, .backdrop = match};
    Scores scores = {0};
    Error damage = {0}, error;
    const bool loaded =
        (!session->autosave.keeps_runs || scores_load(&scores, &damage, &error)) &&
        ((scores_rank(&scores, &board.ranking) && scores_tally_duels(&scores, &board.duels)) ||
         error_out_of_memory(&error));
    board.is_damaged = damage.message[0];
    if (!loaded) {
        autosave_explain(&session->player, &error);
        dialog_tell(session, match, "Scores", error.message);
    } else if (count_places(&board) == 0) {
        dialog_tell(session, match, "Scores", "No scores yet. Finish a game to set one.");
    } else {
        browse(&board);
    }
    duel_table_fini(&board.duels);
    ranking_fini(&board.ranking);
    scores_fini(&scores);
}
