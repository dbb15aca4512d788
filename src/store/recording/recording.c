#include "store/recording/recording.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "base/random.h"
#include "base/text.h"
#include "settings/settings.h"
#include "store/recording/format.h"
#include "store/recording/retunings.h"
#include "store/rules/keys.h"
#include "store/rules/writer.h"
#include "store/text/ini.h"
#include "store/text/lines.h"
#include "store/text/memstream.h"

char *stored_rules_make(const Rules *rules, Error *error) {
    Memstream stream;
    if (memstream_open(&stream))
        rules_write(stream.out, rules);
    if (memstream_close(&stream, error) &&
        (stream.size <= STORED_RULES_MAX_BYTES ||
         error_set(error,
                   "with base and like worked out, the rules are larger than the limit of %d MiB",
                   STORED_RULES_MAX_BYTES >> 20)))
        return stream.text;
    free(stream.text);
    return NULL;
}

static uint64_t hash_text(uint64_t hash, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (text[i] != ' ' && text[i] != '\t' && text[i] != '\n')
            hash = hash_mix(hash, (unsigned char)text[i]);
    return hash;
}

uint64_t stored_rules_checksum(const char *text) {
    return hash_text(0, text, strlen(text));
}

// What tells edited rules apart in the scores: the checksum without drawings, deeds and the keys
// for the menus, and for a lone game without all that cannot change one.
static uint64_t stored_rules_digest(const char *text, const Setup *setup) {
    const bool is_lone = setup_seats(setup) == 1;
    uint64_t digest = 0;
    SectionKind kind = SECTION_GAME;
    for (size_t length; *text; text += length + 1) {
        char copy[LINE_MAX_BYTES];
        length = strcspn(text, "\n");
        snprintf(copy, sizeof copy, "%.*s", (int)length, text);
        const IniLine line = ini_parse(copy);
        if (line.kind == INI_SECTION)
            kind = (SectionKind)text_index(section_names, line.name);
        const RuleKey *key = line.kind == INI_PAIR ? rule_key_find(kind, line.name) : NULL;
        if (!section_layouts[kind].outside_digests &&
            (!key || !(is_lone ? key->outside_digest : key->outside_every_digest)))
            digest = hash_text(digest, text, length);
    }
    return digest;
}

bool rules_digest(uint64_t *digest, const Rules *rules, const Setup *setup, Error *error) {
    char *text = stored_rules_make(rules, error);
    if (!text)
        return false;
    *digest = stored_rules_digest(text, setup);
    free(text);
    return true;
}

Ending ending_of(const Game *game) {
    const Summary summary = game_summary(game);
    Ending ending = {.outcome = summary.outcome,
                     .wave = summary.wave,
                     .winner = summary.winner,
                     .ticks = summary.ticks,
                     .hash = game_hash(game)};
    for (int seat = 0; seat < setup_seats(&game->setup); seat++)
        ending.score += game_summary_for(game, seat).score;
    return ending;
}

static void note_ending(Recording *recording, const Game *game) {
    recording->ending = ending_of(game);
    if (recording->header.id)
        recording->ending.at = time_text_now();
}

static bool note_checkpoint(Recording *recording, const Game *game, Error *error) {
    Checkpoints *all = &recording->checkpoints;
    if (all->count == 0 || all->items[all->count - 1].ticks < game->wave_start.ticks)
        checkpoints_push(all, game->wave_start);
    return !all->failed || error_out_of_memory(error);
}

bool recording_begin(Recording *recording, RecordingHeader header, const Game *game, Error *error) {
    recording->rules_text = stored_rules_make(recording->rules, error);
    if (!recording->rules_text)
        return false;
    memcpy(header.rules, recording->rules->game.name, sizeof header.rules);
    // A rematch comes with the header of the game before it, whose rules may be an old release's.
    if (header.built_in && !header.rules_checksum)
        header.tuning = present_tuning(header.rules);
    header.rules_checksum = stored_rules_checksum(recording->rules_text);
    if (!header.assists[0])
        header.rules_digest = stored_rules_digest(recording->rules_text, &game->setup);
    memcpy(header.difficulty, recording->rules->difficulty.name, sizeof header.difficulty);
    header.first_format = 0;
    header.setup = game->setup;
    if (header.setup.seats == 1)
        header.setup.seats = 0; // the same, and left out of the file
    header_name_weapons(&header, recording->rules);
    header.speed = FULL_SPEED;
    recording->header = header;
    return note_checkpoint(recording, game, error);
}

void recording_fini(Recording *recording) {
    rules_free(recording->rules);
    free(recording->rules_text);
    bytes_fini(&recording->unknown_fields);
    seat_changes_fini(&recording->seats);
    recorded_ticks_fini(&recording->ticks);
    checkpoints_fini(&recording->checkpoints);
    *recording = (Recording){0};
}

bool header_starts_late(const RecordingHeader *header) {
    return header->setup.first_wave > 0 ||
           memcmp(&header->setup.upgrades, &(Loadout){{0}}, sizeof(Loadout)) != 0;
}

uint64_t recording_fresh_id(void) {
    uint64_t id;
    // Only a kernel from before 2014 fails, and a repeated id would merge two runs.
    if (getentropy(&id, sizeof id) != 0)
        abort();
    return id | 1;
}

bool recording_seat(Recording *recording, int seat, SeatHolder holder, Error *error) {
    if (!recording_is_shared(recording))
        return true; // The header says who plays.
    if (recording->seats.count == RECORDING_MAX_SEAT_CHANGES)
        return error_set(error, "seats change hands at most %d times", RECORDING_MAX_SEAT_CHANGES);
    seat_changes_push(&recording->seats, (SeatChange){recording_length(recording), seat, holder});
    return !recording->seats.failed || error_out_of_memory(error);
}

bool recording_add_input(Recording *recording, const Game *game, TickInput input, Error *error) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        input.seats[seat] &= seat < setup_seats(&game->setup) ? RECORDED_BUTTONS : 0;
    if (game_is_over(game))
        note_ending(recording, game);
    if (game->ticks > RECORDING_MAX_TICKS)
        return error_set(error, "a recording holds at most %d ticks", RECORDING_MAX_TICKS);
    if (!recording->ticks.failed && !recording->checkpoints.failed)
        recorded_ticks_push(&recording->ticks,
                            (RecordedTick){.input = input, .check = tick_check(game)});
    return recording->ticks.failed ? error_out_of_memory(error)
                                   : note_checkpoint(recording, game, error);
}

// A file may have been cut between a tick and the checkpoint or ending that belongs to it.
bool recording_cut(Recording *recording, const Game *game, Error *error) {
    const WaveStart *last = recording_checkpoint(recording, game->ticks);
    recording->checkpoints.count = (size_t)(last - recording->checkpoints.items) + 1;
    recording->ticks.count = (size_t)game->ticks;
    SeatChanges *seats = &recording->seats;
    while (seats->count > 0 && seats->items[seats->count - 1].ticks > game->ticks)
        seats->count--;
    recording->ending = (Ending){0};
    if (game_is_over(game))
        note_ending(recording, game);
    return note_checkpoint(recording, game, error);
}

int64_t recording_length(const Recording *recording) {
    return (int64_t)recording->ticks.count;
}

bool recording_has_begun(const Recording *recording) {
    return recording->checkpoints.count > 0;
}

bool recording_is_shared(const Recording *recording) {
    return setup_seats(&recording->header.setup) > 1;
}

bool recording_has_ended(const Recording *recording) {
    return recording->ending.outcome != OUTCOME_RUNNING;
}

bool recording_is_damaged(const Recording *recording) {
    return recording->damage.message[0];
}

// Whether a tick is before, in or after a wave that is not the last.
static int compare_with_wave(const void *key, const void *item) {
    const int64_t tick = *(const int64_t *)key;
    const WaveStart *start = item;
    return (tick >= start[1].ticks) - (tick < start->ticks);
}

const WaveStart *recording_checkpoint(const Recording *recording, int64_t tick) {
    const Checkpoints *all = &recording->checkpoints;
    const WaveStart *last = &all->items[all->count - 1];
    if (all->count == 1 || tick >= last->ticks)
        return last;
    const WaveStart *found =
        bsearch(&tick, all->items, all->count - 1, sizeof *last, compare_with_wave);
    return found ? found : all->items;
}

SeatHolder recording_holder(const Recording *recording, int seat, int64_t tick) {
    for (size_t i = recording->seats.count; i-- > 0;) {
        const SeatChange *change = &recording->seats.items[i];
        if (change->seat == seat && change->ticks <= tick)
            return change->holder;
    }
    SeatHolder holder = {.driver = recording->header.driver};
    if (seat == 0)
        memcpy(holder.player, recording->header.player, sizeof holder.player);
    return holder;
}

uint16_t tick_check(const Game *game) {
    return game_hash(game) & 0xFFF;
}
