#include "ui/screens/game_over.h"

#include <inttypes.h>
#include <string.h>

#include "ui/screens/screens.h"
#include "ui/wording.h"

// The last blow is left in sight for this long, and keys count only after as long without one.
static const Micros input_delay = 600 * MILLISECOND;

static void add_rank(Menu *menu, const Scores *scores, const RecordingHeader *header) {
    Ranking ranking = {0};
    scores_rank(scores, &ranking);
    size_t count = 0, rank = 0;
    for (size_t i = 0; i < ranking.count; i++) {
        count += score_same_table(&ranking.items[i]->header, header);
        rank = ranking.items[i]->header.id == header->id ? count : rank;
    }
    if (rank > 0)
        menu_add(menu, "Rank", "%zu of %zu%s", rank, count,
                 rank == 1 && count > 1 ? ", a new best" : "");
    ranking_fini(&ranking);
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

static void add_standing(Menu *menu, const Session *session, const Match *match, const Look *look) {
    const RecordingHeader *header = &match->recording.header;
    Scores scores = header->id ? session_scores(session) : (Scores){0};
    if (!rules_are_versus(match->recording.rules))
        add_rank(menu, &scores, header);
    else if (!look->watching)
        add_duel_record(menu, &scores, &session->player, header);
    scores_fini(&scores);
}

static Words name_in(const Look *look, int seat) {
    Words name;
    const SeatLabel *label = &look->seats[seat];
    if (label->name[0])
        words_format(&name, "%s", label->name);
    else
        words_format(&name, "%s %d", label->bot ? "Bot" : "Seat", seat + 1);
    return name;
}

static void add_seats(Menu *menu, const Match *match, const Look *look) {
    const World *world = &match->game.world;
    for (int seat = 0; seat < world->seats.count; seat++) {
        const Score *score = &world->scores[seat];
        if (rules_are_versus(world->rules))
            menu_add(menu, name_in(look, seat).text, "%d round%s won%s", score->rounds,
                     score->rounds == 1 ? "" : "s",
                     verdict_outcome_for(&world->verdict, seat) == OUTCOME_WON ? ", the winner"
                                                                               : "");
        else
            menu_add(menu, name_in(look, seat).text, "%" PRId64 ", with %d kills", score->points,
                     score->kills);
    }
}

// A run that was resumed counts its earlier waves only now, so that resuming stays quick. It has no
// tally if that would hold up the screen for more than a second or two.
static bool find_tally(SeatTally *own, const Match *match) {
    enum { MOST_FIGHTER_TICKS = 2500000 };
    Tally tally = match->tally;
    const Recording *recording = &match->recording;
    if (tally.first_tick > 0 &&
        (recording_checkpoint(recording, tally.first_tick)->fighter_ticks > MOST_FIGHTER_TICKS ||
         !tally_complete(&tally, recording, &(Error){0})))
        return false;
    *own = tally.seats[match->plan.viewer];
    return true;
}

// "12, most often chaser".
static void add_count(Menu *menu, const char *label, int number, const char *words,
                      const Counts *counts) {
    if (number > 0 && counts->count > 0)
        menu_add(menu, label, "%d, %s %s", number, words, counts->items[0].name);
    else
        menu_add(menu, label, "%d", number);
}

static void add_deeds(Menu *menu, const Match *match, const Summary *summary,
                      const SeatTally *tally) {
    const Rules *rules = match->recording.rules;
    const Score *score = &match->game.world.scores[match->plan.viewer];
    if (summary->killer && summary->outcome == OUTCOME_LOST)
        menu_add(menu, "Felled by", "%s", summary->killer);
    if (summary->wave > 0 && summary->outcome == OUTCOME_LOST)
        menu_add(menu, rules->stage_count > 0 ? "Room" : "Wave",
                 summary->wave <= rules_last_wave(rules) ? "%d of %d" : "%d, past %d",
                 summary->wave, rules_last_wave(rules));
    if (match->game.world.seats.count == 1)
        add_count(menu, "Kills", score->kills, "most often", &tally->kills);
    menu_add(menu, "Best streak", "%d", score->best_streak);
    add_count(menu, "Hits taken", score->hits_taken, "hurt most by", &tally->damage);
}

static Menu ending_menu(const Session *session, const Match *match) {
    const Summary summary = game_summary_for(&match->game, match->plan.viewer);
    const Rules *rules = match->recording.rules;
    const Setup *setup = &match->game.setup;
    const Look look = screen_look(session, match);
    // A watcher is told of a duel from the winner's side.
    const bool is_won = summary.outcome == OUTCOME_WON || (look.watching && summary.winner > 0);
    const bool is_duel = rules_are_versus(rules), is_draw = is_duel && summary.winner == 0;
    Menu menu = {.title = is_won    ? "Victory"
                          : is_draw ? "A draw"
                                    : "Defeat",
                 .banner = is_won    ? BANNER_VICTORY
                           : is_draw ? BANNER_NONE
                                     : BANNER_DEFEAT,
                 .chosen = MENU_NO_ROW,
                 .width = 44};
    if (setup_seats(setup) > 1)
        add_seats(&menu, match, &look);
    else
        menu_add(&menu, "Score", "%" PRId64, summary.score);
    add_standing(&menu, session, match, &look);
    SeatTally tally = {0};
    const bool has_tally = find_tally(&tally, match);
    if (!is_duel)
        add_deeds(&menu, match, &summary, &tally);
    if (has_tally && rules_buttons(rules) & BUTTON_GUARD && !(is_duel && look.watching))
        menu_add(&menu, "Parries", "%" PRId64, tally.parries);
    menu_add(&menu, "Time", "%s", words_for_time(summary.ticks).text);
    if (!is_duel)
        menu_add(&menu, "Seed", "%" PRIu32 " (%s)", setup->seed,
                 words_for_setup(rules, setup, match->plan.viewer).text);
    menu_add_build(&menu, rules, &summary.loadout);
    return menu;
}

LastScreen last_screen_of(const Session *session, const Match *match) {
    const Micros shown_at = clock_now() + (session_is_stepped(session) ? 0 : input_delay);
    return (LastScreen){ending_menu(session, match), shown_at, shown_at};
}

// The loop keeps the fight's keys from this screen, and they put it off like any other.
static Micros ready_at(const Session *session, const LastScreen *last) {
    return micros_max(last->ready_at, session->loop.stray.action_at + input_delay);
}

void last_screen_draw(Session *session, const LastScreen *last, const Match *match,
                      const Menu *menu) {
    const Micros now = clock_now();
    Menu shown = *menu;
    if (now < ready_at(session, last)) {
        shown.keys = NULL;
        loop_redraw_at(&session->loop,
                       now < last->shown_at ? last->shown_at : ready_at(session, last));
    }
    if (now < last->shown_at)
        screen_draw(session, match);
    else
        dialog_draw(session, match, &shown);
}

Pick last_screen_key(Session *session, LastScreen *last, Key key) {
    const Pick pick = dialog_key(session, &last->menu, key);
    if (pick == PICK_LEAVE || clock_now() >= ready_at(session, last))
        return pick;
    if (key.code != CODE_POINTER)
        last->ready_at = clock_now() + input_delay;
    return PICK_NOTHING;
}
