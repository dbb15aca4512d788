// Who is credited with a game, and the table of wins and losses in duels.
#include <string.h>

#include "base/text.h"
#include "store/scores/scores.h"

static bool is_person(const SeatHolder *holder) {
    return holder->driver == DRIVER_KEYS;
}

static bool is_same_holder(const SeatHolder *a, const SeatHolder *b) {
    return is_person(a) == is_person(b) && (!is_person(a) || strcmp(a->player, b->player) == 0);
}

int64_t recording_ticks_held(const Recording *recording, int seat, const SeatHolder *holder,
                             int64_t first, int64_t end) {
    int64_t held = 0, until = end;
    for (size_t i = recording->seats.count; i-- > 0 && until > first;) {
        const SeatChange *change = &recording->seats.items[i];
        if (change->seat != seat || change->ticks >= until)
            continue;
        const int64_t since = change->ticks > first ? change->ticks : first;
        held += is_same_holder(&change->holder, holder) ? until - since : 0;
        until = since;
    }
    return held;
}

static int64_t ticks_held(const Recording *recording, int seat, const SeatHolder *holder) {
    return recording_ticks_held(recording, seat, holder, 0, recording_length(recording));
}

// Whether the seat has been nobody's since that person last steered. A bot that only stands in for
// someone has their name, and one who quits keeps their share when a newcomer follows them.
static bool has_lost_seat(const Recording *recording, int seat, const SeatHolder *person) {
    for (size_t i = recording->seats.count; i-- > 0;) {
        const SeatChange *change = &recording->seats.items[i];
        if (change->seat != seat)
            continue;
        if (is_same_holder(&change->holder, person))
            return false;
        if (!change->holder.player[0])
            return true;
    }
    return false;
}

// Whoever held the seat longest, of those who have not lost it.
static SeatHolder credited_holder(const Recording *recording, int seat) {
    SeatHolder longest = recording_holder(recording, seat, recording_length(recording));
    int64_t most = ticks_held(recording, seat, &longest);
    for (size_t i = 0; i < recording->seats.count; i++) {
        const SeatChange *change = &recording->seats.items[i];
        const SeatHolder *holder = &change->holder;
        if (change->seat != seat || is_same_holder(holder, &longest) ||
            (is_person(holder) && has_lost_seat(recording, seat, holder)))
            continue;
        const int64_t held = ticks_held(recording, seat, holder);
        if (held > most) {
            most = held;
            longest = *holder;
        }
    }
    return longest;
}

bool recording_scores(const Recording *recording) {
    if (recording->header.driver != DRIVER_KEYS || header_starts_late(&recording->header))
        return false;
    bool has_person = recording->seats.count == 0;
    for (size_t i = 0; i < recording->seats.count; i++) {
        const SeatHolder *holder = &recording->seats.items[i].holder;
        if (!is_person(holder) && holder->driver != DRIVER_BOT)
            return false;
        has_person |= is_person(holder);
    }
    return has_person;
}

bool header_earns(const RecordingHeader *header) {
    return header->built_in && header->setup.scale == 1;
}

// The names in a stream are a stranger's, and one with a comma would pass for two.
static const char *name_of(const SeatHolder *holder) {
    if (!is_person(holder))
        return SCORE_BOT;
    return *holder->player && !strchr(holder->player, ',') ? holder->player : SCORE_GONE;
}

ScoreEntry score_entry_of(const Recording *recording, const Player *player) {
    ScoreEntry entry = {.header = recording->header,
                        .ending = recording->ending,
                        .is_owner = player->is_owner,
                        .mark = player->mark,
                        .is_duel =
                            rules_are_versus(recording->rules) && recording_is_shared(recording)};
    memcpy(entry.header.player, player_own_name(player), sizeof entry.header.player);
    for (int seat = 0; recording_is_shared(recording) && seat < entry.header.setup.seats; seat++) {
        const SeatHolder holder = credited_holder(recording, seat);
        text_add_item(entry.players, sizeof entry.players, ", ", name_of(&holder));
    }
    return entry;
}

Player score_player(const ScoreEntry *entry) {
    Player player = {.is_owner = entry->is_owner, .mark = entry->mark};
    memcpy(player.name, entry->header.player, sizeof player.name);
    return player;
}

const char *score_players(const ScoreEntry *entry) {
    return *entry->players ? entry->players : entry->header.player;
}

SeatHolder score_seat(const ScoreEntry *entry, int seat) {
    const char *name = score_players(entry);
    while (seat-- > 0) {
        name += strcspn(name, ",");
        name += strspn(name, ", ");
    }
    SeatHolder holder = {0};
    snprintf(holder.player, sizeof holder.player, "%.*s", (int)strcspn(name, ","), name);
    holder.driver = strcmp(holder.player, SCORE_BOT) == 0 ? DRIVER_BOT : DRIVER_KEYS;
    return holder;
}

bool score_is_kept_by(const ScoreEntry *entry, const Player *player) {
    return entry->is_owner == player->is_owner &&
           (entry->is_owner || (entry->mark == player->mark &&
                                strcmp(entry->header.player, player_own_name(player)) == 0));
}

// The account may have had another name. A guest may have its name, and then one seat of that name
// is the keeper's.
int score_seat_of(const ScoreEntry *entry, const Player *player) {
    const bool is_keeper = score_is_kept_by(entry, player);
    if (!*entry->players)
        return is_keeper ? 0 : NO_SEAT;
    const char *name = is_keeper && player->is_owner ? entry->header.player : player->name;
    int namesakes = entry->is_owner != player->is_owner && strcmp(entry->header.player, name) == 0;
    for (int seat = 0; seat < setup_seats(&entry->header.setup); seat++)
        if (strcmp(score_seat(entry, seat).player, name) == 0 && namesakes-- == 0)
            return seat;
    return NO_SEAT;
}

static void add_row(DuelTable *table, const ScoreEntry *duel, const SeatHolder *who, bool has_won) {
    DuelRow row = {.wins = has_won, .losses = !has_won, .header = &duel->header};
    memcpy(row.player, who->player, sizeof row.player);
    if (strcmp(row.player, SCORE_GONE) != 0)
        duel_table_push(table, row);
}

// Beating a bot, or oneself in another terminal, does not count. Nor does losing to one.
static void add_duel(DuelTable *table, const ScoreEntry *duel) {
    const SeatHolder winner = score_seat(duel, duel->ending.winner - 1);
    bool beat_someone = false;
    for (int seat = 0; is_person(&winner) && seat < setup_seats(&duel->header.setup); seat++) {
        const SeatHolder loser = score_seat(duel, seat);
        if (!is_person(&loser) || is_same_holder(&loser, &winner))
            continue;
        add_row(table, duel, &loser, false);
        beat_someone = true;
    }
    if (beat_someone)
        add_row(table, duel, &winner, true);
}

// Duels under one set of rules share a table, whatever their seats and difficulty.
static int compare_rules(const DuelRow *a, const DuelRow *b) {
    RecordingHeader plain[2] = {*a->header, *b->header};
    for (int i = 0; i < 2; i++) {
        plain[i].setup = (Setup){.scale = plain[i].setup.scale};
        plain[i].daily = false;
        plain[i].difficulty[0] = '\0';
    }
    return score_compare_tables(&plain[0], &plain[1]);
}

static bool is_named_before(const void *earlier, const void *later) {
    const DuelRow *a = earlier, *b = later;
    const int rules = compare_rules(a, b);
    return rules != 0 ? rules < 0 : strcmp(a->player, b->player) < 0;
}

static bool has_fared_better(const void *earlier, const void *later) {
    const DuelRow *a = earlier, *b = later;
    if (compare_rules(a, b) != 0 || (a->wins == b->wins && a->losses == b->losses))
        return is_named_before(a, b);
    return a->wins != b->wins ? a->wins > b->wins : a->losses < b->losses;
}

bool scores_tally_duels(const Scores *scores, DuelTable *table) {
    table->count = 0;
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].is_duel && scores->items[i].ending.winner > 0)
            add_duel(table, &scores->items[i]);
    duel_table_sort(table, is_named_before);
    size_t count = 0;
    for (size_t i = 0; i < table->count; i++) {
        const DuelRow row = table->items[i];
        if (count == 0 || is_named_before(&table->items[count - 1], &row)) {
            table->items[count++] = row;
        } else {
            table->items[count - 1].wins += row.wins;
            table->items[count - 1].losses += row.losses;
        }
    }
    table->count = count;
    duel_table_sort(table, has_fared_better);
    return !table->failed;
}
