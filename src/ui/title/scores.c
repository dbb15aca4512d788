// The score tables, one at a time, and after them the duels.
#include <inttypes.h>

#include "base/text.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "ui/title/title.h"

typedef struct {
    Session *session;
    Ranking ranking;
    DuelTable duels;
    bool is_damaged;
    AssistsColumn column;
    size_t first, end; // of the table, in the ranking; the duels count as one place more
    Menu menu;
} Board;

static bool shows_duels(const Board *board) {
    return board->first == board->ranking.count;
}

static const ScoreEntry *entry_at(const Board *board, int row) {
    return board->ranking.items[board->first + (size_t)row];
}

static size_t count_places(const Board *board) {
    return board->ranking.count + (board->duels.count > 0);
}

static void add_score(Menu *menu, const void *board, int row) {
    const ScoreEntry *entry = entry_at(board, row);
    menu_add(menu, words_for_score(entry, (size_t)row + 1, ((const Board *)board)->column).text,
             "%s", score_players(entry));
}

static void add_duellist(Menu *menu, const void *duels, int row) {
    const DuelRow *record = &((const DuelTable *)duels)->items[row];
    Words numbers;
    words_format(&numbers, "%4d %5d", record->wins, record->losses);
    menu_add(menu, numbers.text, "%s", record->player);
}

static void turn_to(Board *board, size_t place) {
    for (board->end = 0; board->end <= place;) {
        board->first = board->end;
        board->end =
            shows_duels(board) ? place + 1 : ranking_table_end(&board->ranking, board->first);
    }
    const bool duels = shows_duels(board);
    // A narrow screen needs the room for the player's name.
    board->column = duels || !ranking_has_assists(&board->ranking, board->first, board->end)
                        ? ASSISTS_NONE
                    : board->session->canvas.columns < 80 ? ASSISTS_BRIEF
                                                          : ASSISTS_IN_FULL;
    const bool is_only_table = board->first == 0 && board->end == count_places(board);
    board->menu = (Menu){.count = (int)(duels ? board->duels.count : board->end - board->first),
                         .add_row = duels ? add_duellist : add_score,
                         .list = duels ? (const void *)&board->duels : board,
                         .heading = {.value = "player"},
                         .keys = is_only_table ? "Esc back" : "Left/Right other tables   Esc back",
                         .width = MENU_MAX_WIDTH};
    text_copy_printable(board->menu.heading.label, sizeof board->menu.heading.label,
                        duels ? " won  lost" : words_for_score_columns(board->column).text);
}

static Words note_on(const Board *board, const ScoreEntry *entry) {
    Path path;
    Words note;
    words_format(&note, "%.10s, %s%sseed %" PRIu32 ". %s%s", entry->ending.at.text,
                 entry->header.weapons, entry->header.weapons[0] ? ", " : "",
                 entry->header.setup.seed,
                 archive_find(entry, &path) ? "Enter to watch it." : "It is no longer kept.",
                 board->is_damaged ? " Some scores could not be read." : "");
    return note;
}

static void draw(const Board *board) {
    Menu menu = board->menu;
    const bool duels = shows_duels(board);
    const TableName name = duels ? score_duel_table_name(board->duels.items[menu.chosen].header)
                                 : score_table_name(&entry_at(board, menu.chosen)->header);
    const Words note = duels ? (Words){""} : note_on(board, entry_at(board, menu.chosen));
    menu.title = duels ? "Duels between people" : name.text;
    menu.note = duels ? name.text : note.text;
    dialog_draw(board->session, board->session->demo, &menu);
}

static void watch(const Board *board) {
    Path path;
    if (!shows_duels(board) && archive_find(entry_at(board, board->menu.chosen), &path))
        screen_watch(board->session, &path);
}

static void browse(Board *board) {
    const size_t count = count_places(board);
    turn_to(board, 0);
    for (LoopEvent event; (event = session_next(board->session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW) {
            draw(board);
            continue;
        }
        const Pick pick = dialog_key(board->session, &board->menu, event.key);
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
    Board board = {.session = session};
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
