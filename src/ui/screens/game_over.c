#include <inttypes.h>
#include <string.h>

#include "store/scores/score_file.h"
#include "ui/dialog.h"
#include "ui/screens/screens.h"
#include "ui/wording.h"

// The last blow is left in sight for this long, and keys count only after as long without one.
static const Micros input_delay = 600 * MILLISECOND;

static void add_upgrades(Menu *menu, const Rules *rules, const Loadout *loadout) {
    enum { WIDTH = 40 };
    char all[MENU_MAX_ROWS * WIDTH] = "";
    for (int i = 0; i < rules->upgrade_count; i++) {
        const UpgradeRules *upgrade = &rules->upgrades[i];
        const size_t used = strlen(all);
        if (loadout->times[i] > 0)
            snprintf(all + used, sizeof all - used, loadout->times[i] > 1 ? "%s%s x%d" : "%s%s",
                     used ? ", " : "", upgrade->label[0] ? upgrade->label : upgrade->name,
                     loadout->times[i]);
    }
    menu_add_wrapped(menu, "Upgrades", all[0] ? all : "none", WIDTH);
}

static void add_rank(Menu *menu, const RecordingHeader *header) {
    Scores scores = {0};
    Ranking ranking = {0};
    Error damage, ignored;
    if (header->id && scores_load(&scores, &damage, &ignored))
        scores_rank(&scores, &ranking);
    size_t count = 0, rank = 0;
    for (size_t i = 0; i < ranking.count; i++) {
        count += score_same_table(&ranking.items[i]->header, header);
        rank = ranking.items[i]->header.id == header->id ? count : rank;
    }
    if (rank > 0)
        menu_add(menu, "Rank", "%zu of %zu", rank, count);
    ranking_fini(&ranking);
    scores_fini(&scores);
}

static Menu game_over_menu(const Match *match) {
    const Summary summary = game_summary(&match->game);
    Menu menu = {.title = summary.outcome == OUTCOME_WON ? "Victory" : "Defeat",
                 .chosen = MENU_NO_ROW,
                 .width = 34};
    if (summary.killer)
        menu_add(&menu, "Felled by", "%s", summary.killer);
    if (summary.wave > 0)
        menu_add(&menu, "Wave", "%d", summary.wave);
    menu_add(&menu, "Score", "%" PRId64, summary.score);
    add_rank(&menu, &match->recording.header);
    menu_add(&menu, "Time", "%s", words_for_time(summary.ticks).text);
    menu_add(&menu, "Seed", "%" PRIu32 " (%s)", match->plan.setup.seed,
             difficulty_names[match->plan.setup.difficulty]);
    if (match->recording.rules->upgrade_count > 0)
        add_upgrades(&menu, match->recording.rules, &summary.loadout);
    return menu;
}

static void draw(Session *session, const Match *match, Menu *menu, Micros shown_at,
                 Micros ready_at) {
    const Micros now = clock_now();
    menu->keys = now >= ready_at ? "Enter again   Esc title   q quit" : NULL;
    screen_draw(session, match);
    if (now >= shown_at)
        menu_draw(menu, &session->canvas);
    if (now < ready_at)
        loop_redraw_at(&session->loop, now < shown_at ? shown_at : ready_at);
}

Next screen_game_over(Session *session, const Match *match) {
    Menu menu = game_over_menu(match);
    const Micros delay = session_is_stepped(session) ? 0 : input_delay;
    const Micros shown_at = clock_now() + delay;
    Micros ready_at = shown_at;
    for (Cue cue; (cue = session_next(session, PACE_STILL)).kind != CUE_LEAVE;) {
        if (cue.kind == CUE_DRAW) {
            draw(session, match, &menu, shown_at, ready_at);
            continue;
        }
        const Pick pick = dialog_key(session, &menu, cue.key);
        if (clock_now() < ready_at)
            ready_at = clock_now() + delay;
        else if (pick == PICK_CHOOSE)
            return NEXT_AGAIN;
        else if (pick == PICK_BACK)
            return NEXT_TITLE;
    }
    return NEXT_LEAVE;
}
