// The score tables, one at a time.
#include <inttypes.h>

#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "ui/dialog.h"
#include "ui/screens/screens.h"
#include "ui/wording.h"

enum { PAGE_ROWS = 10 };

typedef struct {
    Session *session;
    const Match *backdrop;
    Ranking ranking;
    bool is_damaged;
    size_t first, end; // of the table, in the ranking
    Menu cursor;       // with a row for each entry of the table, though none is filled in
} Board;

static void turn_to(Board *board, size_t place) {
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
                 entry_at(board, row)->header.player);
    menu->chosen = 1 + board->cursor.chosen - top;
}

static void draw(const Board *board) {
    const ScoreEntry *chosen = entry_at(board, board->cursor.chosen);
    const TableName name = score_table_name(&chosen->header);
    const bool is_only_table = board->first == 0 && board->end == board->ranking.count;
    Path path;
    Words note;
    snprintf(note.text, sizeof note.text, "%.10s, seed %" PRIu32 ". %s%s", chosen->ending.at.text,
             chosen->header.setup.seed,
             archive_find(chosen, &path) ? "Enter to watch it." : "It is no longer kept.",
             board->is_damaged ? " Some scores could not be read." : "");
    Menu menu = {.title = name.text,
                 .note = note.text,
                 .keys = is_only_table ? "Esc back"
                                       : "Left/Right other tables   Esc back",
                 .width = MENU_MAX_WIDTH};
    add_rows(&menu, board);
    dialog_draw(board->session, board->backdrop, &menu);
}

static void watch(const Board *board) {
    Path path;
    Match match;
    Error error;
    if (!archive_find(entry_at(board, board->cursor.chosen), &path))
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
    const size_t count = board->ranking.count;
    turn_to(board, 0);
    for (Cue cue; (cue = session_next(board->session, PACE_STILL)).kind != CUE_LEAVE;) {
        if (cue.kind == CUE_DRAW) {
            draw(board);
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

void screen_scores(Session *session, const Match *match) {
    Board board = {.session = session, .backdrop = match};
    Scores scores;
    Error damage, error;
    const bool loaded = scores_load(&scores, &damage, &error) &&
                        (scores_rank(&scores, &board.ranking) || error_out_of_memory(&error));
    board.is_damaged = damage.message[0];
    if (!loaded) {
        autosave_explain(&session->player, &error);
        dialog_tell(session, match, "Scores", error.message);
    } else if (board.ranking.count == 0) {
        dialog_tell(session, match, "Scores", "No scores yet. Finish a game to set one.");
    } else {
        browse(&board);
    }
    ranking_fini(&board.ranking);
    scores_fini(&scores);
}
