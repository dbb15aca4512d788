#include "ui/screens/game_over.h"

#include <inttypes.h>
#include <string.h>

#include "match/answer.h"
#include "ui/wording.h"

// The last blow is left in sight for this long, and keys count only after as long without one.
static const Micros input_delay = 600 * MILLISECOND;

// A longer name would leave no room for the rows beside it.
enum { MOST_NAME_LENGTH = 16 };

// Empty for a game that is in no table.
static Words words_for_rank(const Scores *scores, const RecordingHeader *header) {
    Ranking ranking = {0};
    scores_rank(scores, &ranking);
    size_t count = 0, rank = 0;
    for (size_t i = 0; i < ranking.count; i++) {
        count += score_same_table(&ranking.items[i]->header, header);
        rank = ranking.items[i]->header.id == header->id ? count : rank;
    }
    Words words = {""};
    if (rank > 0)
        words_format(&words, "%zu of %zu%s", rank, count,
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

// The score, and where it stands among the others.
static void add_result(Menu *menu, const Session *session, const Match *match, const Look *look) {
    const RecordingHeader *header = &match->recording.header;
    const World *world = &match->game.world;
    const bool is_duel = rules_are_versus(world->rules), is_lone = world->seats.count == 1;
    Scores scores = header->id ? session_scores(session) : (Scores){0};
    const Words rank = is_duel ? (Words){""} : words_for_rank(&scores, header);
    if (is_lone)
        menu_add(menu, "Score", "%" PRId64 "%s%s", world->scores[0].points,
                 rank.text[0] ? ", rank " : "", rank.text);
    else
        add_seats(menu, match, look);
    if (!is_lone && rank.text[0])
        menu_add(menu, "Rank", "%s", rank.text);
    if (is_duel && !look->watching)
        add_duel_record(menu, &scores, &session->player, header);
    scores_fini(&scores);
}

// A run that was resumed counts its earlier waves only now, so that resuming stays quick. It has no
// tally if that would hold up the screen for more than a second or two.
static const SeatTally *find_tally(const Match *match, Tally *room) {
    enum { MOST_FIGHTER_TICKS = 2500000 };
    const Recording *recording = &match->recording;
    const int64_t first = match->tally.first_tick;
    if (first == 0)
        return &match->tally.seats[match->plan.viewer];
    *room = match->tally;
    return match->game.fighter_ticks <= MOST_FIGHTER_TICKS &&
                   tally_complete(room, recording, &(Error){0})
               ? &room->seats[match->plan.viewer]
               : NULL;
}

static void add_answer(Menu *menu, const char *answer, int width) {
    const int first = menu->count;
    menu_add_wrapped(menu, "Answer", answer, width);
    for (int row = first; row < menu->count; row++)
        menu->rows[row].is_stressed = true;
}

// What felled the hero, and the answer to it. In a duel that is a rival, who needs no naming.
static void add_death(Menu *menu, const Match *match, const char *killer, int width) {
    const World *world = &match->game.world;
    const Rules *rules = world->rules;
    const Wound wound = match->tally.seats[match->plan.viewer].last_wound;
    Words words, maker;
    words_format(&words, "%s", wound.source ? words_for_enemy(rules, wound.source).text : killer);
    words_format(&maker, "from %s", words_for_enemy(rules, wound.maker).text);
    if (wound.maker != NONE && wound.maker != rules->game.hero)
        words_add_item(&words, maker.text);
    if (wound.source != rules->game.hero || !rules_are_versus(rules))
        menu_add_wrapped(menu, "Felled by", words.text, width);
    add_answer(menu, answer_to(wound, world_hero_rules(world, match->plan.viewer), rules), width);
}

// "14 in 9 hits: spearman 8, arrow 4, others 2", in at most two rows.
static Words words_for_damage(const SeatTally *tally, int hits, const Rules *rules) {
    enum { MOST_SOURCES = 4, MOST_LENGTH = 56 };
    const Counts counts = tally_damage(tally, rules), *damage = &counts;
    int64_t rest = 0;
    for (int i = 0; i < damage->count; i++)
        rest += damage->items[i].number;
    Words words, sources = {""}, item;
    words_format(&words, "%" PRId64 " in %d hit%s", rest, hits, hits == 1 ? "" : "s");
    for (int i = 0; i < int_min(damage->count, MOST_SOURCES); i++) {
        const char *name = damage->items[i].name;
        const bool is_rival =
            rules_are_versus(rules) && strcmp(name, rules->actors[rules->game.hero].name) == 0;
        words_format(&item, "%s %" PRId64, is_rival ? "rivals" : name, damage->items[i].number);
        if (i > 0 && strlen(words.text) + strlen(sources.text) + strlen(item.text) > MOST_LENGTH)
            break;
        words_add_item(&sources, item.text);
        rest -= damage->items[i].number;
    }
    words_format(&item, "others %" PRId64, rest);
    if (rest > 0)
        words_add_item(&sources, item.text);
    words_format(&words, "%s: %s", words.text, sources.text);
    return damage->count > 0 ? words : (Words){"none"};
}

// A tendency is twice as many one way as the other.
static Words words_for_parries(const SeatTally *tally) {
    const int64_t early = tally->early, late = tally->late;
    Words words;
    words_format(&words, "%" PRId64 " made, %" PRId64 " missed%s", tally->parries, early + late,
                 early + late == 0   ? ""
                 : late == 0         ? ": too early"
                 : early == 0        ? ": too late"
                 : early >= 2 * late ? ": mostly early"
                 : late >= 2 * early ? ": mostly late"
                                     : ": early and late");
    return words;
}

// What the player can learn from.
static void add_lesson(Menu *menu, const Match *match, const Summary *summary,
                       const SeatTally *tally, int width) {
    const Rules *rules = match->recording.rules;
    if (summary->killer)
        add_death(menu, match, summary->killer, width);
    else if (summary->outcome == OUTCOME_LOST && rules->game.lose_by_captains)
        add_answer(menu, "The battle is lost with your last captain, so stay near them.", width);
    if (tally)
        menu_add_wrapped(menu, "Damage", words_for_damage(tally, summary->hits_taken, rules).text,
                         width);
    else
        menu_add(menu, "Damage", "%d hit%s", summary->hits_taken,
                 summary->hits_taken == 1 ? "" : "s");
    if (tally && rules_buttons(rules) & BUTTON_GUARD)
        menu_add(menu, "Parries", "%s", words_for_parries(tally).text);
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
    words_format(&words, "%" PRIu32 " (%s%s%s)", setup->seed,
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

// The result, the lesson and then the rest, so that what a small screen leaves out matters least.
static Menu ending_menu(const Session *session, const Match *match) {
    const Summary summary = game_summary_for(&match->game, match->plan.viewer);
    const Rules *rules = match->recording.rules;
    const Look look = screen_look(session, match);
    // A watcher is told of a duel from the winner's side.
    const bool is_won = summary.outcome == OUTCOME_WON || (look.watching && summary.winner > 0);
    const bool is_duel = rules_are_versus(rules), is_draw = is_duel && summary.winner == 0;
    Menu menu = {.title = is_won    ? "Victory"
                          : is_draw ? "A draw"
                                    : "Defeat",
                 .banner = is_draw || !rules->game.scored ? BANNER_NONE
                           : is_won                       ? BANNER_VICTORY
                                                          : BANNER_DEFEAT,
                 .chosen = MENU_NO_ROW,
                 .width = MENU_MAX_WIDTH};
    if (rules->game.scored)
        add_result(&menu, session, match, &look);
    const bool is_shared = match->game.world.seats.count > 1;
    const int width = value_width(&menu, &session->canvas, is_shared);
    Tally room;
    const SeatTally *tally = find_tally(match, &room);
    if (!(is_duel && look.watching))
        add_lesson(&menu, match, &summary, tally, width);
    if (rules->game.scored && !is_shared)
        add_kills(&menu, &summary, tally, match->recording.rules, width);
    add_time(&menu, rules, &summary);
    if (rules->game.scored && !is_duel)
        add_seed(&menu, match, width);
    menu_add_build(&menu, rules, &summary.loadout);
    return menu;
}

LastScreen last_screen_of(Session *session, const Match *match, Rewind *rewind) {
    const Micros shown_at = clock_now() + (session_is_stepped(session) ? 0 : input_delay);
    LastScreen last = {ending_menu(session, match), shown_at, shown_at, .quiet = input_delay};
    if (rewind)
        last.replay = death_replay_of(session, match, rewind, shown_at);
    if (match->recording.rules->game.scored)
        session_leave_line(session, match);
    return last;
}

// The loop keeps the fight's keys from this screen, and they put it off like any other.
static Micros ready_at(const Session *session, const LastScreen *last) {
    return micros_max(last->ready_at, session->loop.stray.action_at + input_delay);
}

// The key that skipped it may be held until it repeats, or one may be on its way to skip it. After
// that, only keys in quick succession put the menu off.
static void end_replay(LastScreen *last) {
    death_replay_end(&last->replay);
    last->ready_at = clock_now() + KEY_FIRST_REPEAT;
    last->quiet = KEY_MASH_GAP;
}

void last_screen_draw(Session *session, LastScreen *last, const Match *match, const Menu *menu) {
    const Micros now = clock_now();
    if (now < last->shown_at) {
        loop_redraw_at(&session->loop, last->shown_at);
        screen_draw(session, match);
        return;
    }
    if (last->replay.game && death_replay_draw(session, &last->replay, match))
        return;
    if (last->replay.game)
        end_replay(last);
    Menu shown = *menu;
    if (now < ready_at(session, last)) {
        shown.keys = NULL;
        loop_redraw_at(&session->loop, ready_at(session, last));
    }
    dialog_draw(session, match, &shown);
}

// A key that is ready here was meant, so its letter counts even where it also walks or fights.
Pick last_screen_key(Session *session, LastScreen *last, const Match *match, Menu *menu, Key key) {
    const bool is_press = key.motion == MOTION_PRESS && key.code != CODE_POINTER;
    Menu unseen = {.chosen = MENU_NO_ROW};
    Pick pick = dialog_key(session, last->replay.game ? &unseen : menu, key);
    last->menu.top = menu->top;
    if (pick == PICK_LEAVE)
        return pick;
    // Practice has nothing to lose, and starts again as quickly here as it does in the fight.
    if (match->plan.is_practice && dialog_is_command(session, key, 'r'))
        return PICK_RETRY;
    if (clock_now() < ready_at(session, last)) {
        if (key.code != CODE_POINTER)
            last->ready_at = micros_max(last->ready_at, clock_now() + last->quiet);
        return PICK_NOTHING;
    }
    if (is_press)
        pick = key_is(key, 'r') ? PICK_RETRY : key_is(key, 'p') ? PICK_PAUSE : pick;
    if (!last->replay.game)
        return pick;
    if (is_press)
        end_replay(last);
    return PICK_NOTHING;
}
