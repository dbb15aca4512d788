#include "store/recording/reader.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "settings/settings.h"
#include "store/recording/writer.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"

// A stream has a line for each tick, which takes more room than a file's twenty.
enum { STREAM_MAX_BYTES = 4 * RECORDING_MAX_BYTES, UNKNOWN_FIELDS_MAX_BYTES = 64 << 10 };

static bool fail_as_no_recording(const RecordingReader *reader, Error *error) {
    return error_at(error, reader->name, 0,
                    "this is not a recording: one begins with \"" RECORDING_MAGIC
                    "\" and a number");
}

static bool take_format(RecordingReader *reader, const char *text, Error *error) {
    const size_t length = strlen(RECORDING_MAGIC " ");
    uint64_t format = 0;
    if (strncmp(text, RECORDING_MAGIC " ", length) != 0 ||
        !text_to_unsigned(text + length, UINT64_MAX, &format) || format == 0)
        return fail_as_no_recording(reader, error);
    if (format > RECORDING_FORMAT)
        return error_at(error, reader->name, 0,
                        "it needs a newer Kirimai: its format is %" PRIu64
                        ", and this one reads %d",
                        format, RECORDING_FORMAT);
    reader->format = (int)format;
    if (format < 3) {
        reader->recording->header.first_format = reader->format;
        reader->recording->header.setup.revision = FIRST_REVISION;
    }
    reader->part = PART_HEADER;
    return true;
}

// The text is kept with a NUL after it, which its count leaves out.
static bool gather(Bytes *all, const char *text, const char *ending, Error *error) {
    const size_t size = all->count + strlen(text) + strlen(ending);
    if (size > STORED_RULES_MAX_BYTES)
        return error_set(error, "the rules are larger than the limit of %d KiB",
                         STORED_RULES_MAX_BYTES / 1024);
    if (!bytes_reserve(all, size + 1))
        return error_out_of_memory(error);
    snprintf(all->items + all->count, size + 1 - all->count, "%s%s", text, ending);
    all->count = size;
    return true;
}

static bool take_header_line(RecordingReader *reader, char *text, Error *error) {
    Recording *recording = reader->recording;
    const Setup *setup = &recording->header.setup;
    if (strcmp(text, RULES_BEGIN) == 0) {
        reader->part = PART_RULES;
        reader->rules_line = reader->line;
        return fields_are_complete(header_fields, reader->seen, error) &&
               (setup->revision > 0 || error_set(error, "\"revision\" is missing"));
    }
    if (reader->format >= 3 && !fields_find(header_fields, text, strcspn(text, " \t")))
        return recording->unknown_fields.count < UNKNOWN_FIELDS_MAX_BYTES
                   ? gather(&recording->unknown_fields, text, "\n", error)
                   : error_set(error, "the header has over %d KiB of unknown fields",
                               UNKNOWN_FIELDS_MAX_BYTES >> 10);
    const char *name = take_word(&text);
    if (!fields_read_one(header_fields, &recording->header, name, text, &reader->seen, error))
        return false;
    if (setup->revision > LATEST_REVISION)
        return error_set(error,
                         "it needs a newer Kirimai: it was played under revision %d of the "
                         "simulation, and the latest here is %d",
                         setup->revision, LATEST_REVISION);
    return reader->format > 1 || setup_seats(setup) == 1 ||
           error_set(error, "format 1 has no \"%s\"", name);
}

// Rules that were changed inside the file are edited rules. In the older formats the digest is also
// the checksum, and some keys stand outside it, so the text is made afresh.
static bool keep_rules_text(RecordingReader *reader, Error *error) {
    Recording *recording = reader->recording;
    RecordingHeader *header = &recording->header;
    const uint64_t checksum = stored_rules_checksum(reader->rules.items);
    if (checksum != (reader->format < 3 ? header->rules_digest : header->rules_checksum)) {
        header->built_in = false;
        header->rules_digest = checksum;
    }
    if (reader->format < 3) {
        recording->rules_text = stored_rules_make(recording->rules, error);
    } else {
        recording->rules_text = reader->rules.items;
        reader->rules = (Bytes){0};
    }
    if (recording->rules_text)
        header->rules_checksum = stored_rules_checksum(recording->rules_text);
    return recording->rules_text;
}

static bool read_rules(RecordingReader *reader, Error *error) {
    Recording *recording = reader->recording;
    RecordingHeader *header = &recording->header;
    if (!gather(&reader->rules, "", "", error) || !gather(&reader->undigested, "", "", error))
        return false;
    Lines text, undigested;
    lines_from_memory(&text, reader->name, reader->rules.items, reader->rules.count);
    lines_from_memory(&undigested, reader->name, reader->undigested.items,
                      reader->undigested.count);
    text.number = reader->rules_line;
    undigested.number = reader->undigested_line;
    ErrorSink sink = error_sink_first(error);
    RulesRequest request = {.undigested = &undigested};
    memcpy(request.layers.difficulty, header->difficulty, NAME_SIZE);
    recording->rules = rules_read_as(&text, &request, &sink);
    if (!recording->rules)
        return false;
    memcpy(recording->rules->game.name, header->rules, NAME_SIZE);
    reader->part = PART_BODY;
    Error cause;
    return (keep_rules_text(reader, &cause) &&
            header_find_weapons(header, recording->rules, &cause)) ||
           error_at(error, reader->name, reader->line, "%s", cause.message);
}

static bool take_hero(RecordingReader *reader, char *text, Error *error) {
    const Recording *recording = reader->recording;
    const char *number = take_word(&text);
    uint64_t seat;
    if (!text_to_unsigned(number, (uint64_t)setup_seats(&recording->header.setup), &seat) ||
        (int)seat != reader->heroes + 1)
        return error_set(error, "hero \"%.40s\" is out of place", number);
    return hero_read(&reader->next.seats[reader->heroes++], text, recording->rules, error);
}

static bool is_in_place(const WaveStart *start, const Recording *recording) {
    const Checkpoints *all = &recording->checkpoints;
    const int first_wave =
        rules_last_wave(recording->rules) > 0 ? int_max(recording->header.setup.first_wave, 1) : 0;
    if (all->count == 0)
        return start->wave == first_wave && start->ticks == 0;
    const WaveStart *last = &all->items[all->count - 1];
    return first_wave > 0 && start->wave == last->wave + 1 && start->ticks > last->ticks &&
           start->ticks == recording_length(recording);
}

// A checkpoint names only its own room, and has the rest of its itinerary from the one before.
static bool follow_itinerary(WaveStart *start, int room, const Recording *recording, Error *error) {
    const Checkpoints *all = &recording->checkpoints;
    const Rules *rules = recording->rules;
    if (all->count > 0)
        start->itinerary = all->items[all->count - 1].itinerary;
    wave_start_choose_room(start, room);
    const bool is_offered = start->wave > 0 && rules_offer_rooms(rules, start->wave)
                                ? index_list_has(&rules_wave(rules, start->wave)->rooms, room)
                                : room == OWN_ROOM;
    return is_offered || error_set(error, "wave %d is never played in the room \"%s\"", start->wave,
                                   rules->rooms[room].name);
}

static bool take_checkpoint(RecordingReader *reader, char *text, Error *error) {
    Recording *recording = reader->recording;
    WaveStart *start = &reader->next;
    if (reader->format > 1 && reader->heroes < setup_seats(&recording->header.setup))
        return error_set(error, "expected hero %d before the checkpoint", reader->heroes + 1);
    if (!checkpoint_read(start, text, recording->rules, reader->format, error))
        return false;
    if (!is_in_place(start, recording))
        return error_set(error, "the checkpoint of wave %d at tick %" PRId64 " is out of place",
                         start->wave, start->ticks);
    if (!follow_itinerary(start, reader->room, recording, error))
        return false;
    if (reader->format > 1 && !recording_has_begun(recording))
        recording->header.setup.upgrades = start->seats[0].loadout;
    checkpoints_push(&recording->checkpoints, *start);
    *start = (WaveStart){0};
    reader->heroes = 0;
    reader->room = OWN_ROOM;
    return !recording->checkpoints.failed || error_out_of_memory(error);
}

static bool take_ending(Recording *recording, char *text, Error *error) {
    Ending ending;
    if (!ending_read(&ending, text, error))
        return false;
    if (ending.ticks != recording_length(recording) || ending.ticks == 0)
        return error_set(error, "it ends at tick %" PRId64 ", but has input for %" PRId64,
                         ending.ticks, recording_length(recording));
    if (ending.winner > setup_seats(&recording->header.setup))
        return error_set(error, "there is no seat %d to win", ending.winner);
    recording->ending = ending;
    return true;
}

static bool take_speed(RecordingHeader *header, const char *text, Error *error) {
    const int before = header->speed;
    const bool read = field_read(&speed_field, header, text, error);
    header->speed = int_min(header->speed, before);
    return read;
}

static bool take_seat(Recording *recording, char *text, Error *error) {
    SeatChange change;
    return seat_change_read(&change, text, setup_seats(&recording->header.setup), error) &&
           recording_seat(recording, change.seat, change.holder, error);
}

static bool take_body_line(RecordingReader *reader, char *text, Error *error) {
    Recording *recording = reader->recording;
    const char *word = take_word(&text);
    uint64_t tick;
    if (strcmp(word, "checkpoint") == 0)
        return take_checkpoint(reader, text, error);
    if (reader->format > 1 && strcmp(word, "hero") == 0)
        return take_hero(reader, text, error);
    if (reader->heroes > 0 && strcmp(word, "upgrade") == 0)
        return upgrade_read(&reader->next.seats[reader->heroes - 1].loadout, text, recording->rules,
                            error);
    if (reader->heroes > 0 && strcmp(word, "room") == 0)
        return rules_find_section(recording->rules, SECTION_ROOM, text, &reader->room, error);
    if (!recording_has_begun(recording))
        return error_set(error, "expected the first checkpoint");
    if (reader->heroes > 0)
        return error_set(error, "expected a checkpoint");
    if (strcmp(word, "seat") == 0)
        return take_seat(recording, text, error);
    if (strcmp(word, speed_field.name) == 0)
        return take_speed(&recording->header, text, error);
    if (strcmp(word, "end") == 0)
        return take_ending(recording, text, error);
    if (!text_to_unsigned(word, UINT64_MAX, &tick) || tick != recording->ticks.count + 1)
        return error_set(error, "expected tick %zu, not \"%.40s\"", recording->ticks.count + 1,
                         word);
    return ticks_read(recording, text, reader->format, error);
}

// Any other comment is a person's.
static bool take_comment(RecordingReader *reader, char *text, Error *error) {
    const char *word = take_word(&text);
    if (reader->part == PART_HEADER && reader->format < 3 && strcmp(word, ASIDE_RULES) == 0) {
        if (reader->undigested.count == 0)
            reader->undigested_line = reader->line - 1;
        return gather(&reader->undigested, text, "\n", error);
    }
    return reader->part != PART_BODY || reader->format > 1 || strcmp(word, ASIDE_HERO) != 0 ||
           hero_aside_read(&reader->next.seats[0], text, error);
}

void recording_reader_init(RecordingReader *reader, Recording *recording, const char *name) {
    *recording = (Recording){.header = {.speed = FULL_SPEED}};
    *reader = (RecordingReader){.recording = recording, .name = name};
}

void recording_reader_fini(RecordingReader *reader) {
    bytes_fini(&reader->rules);
    bytes_fini(&reader->undigested);
}

static bool take_line(RecordingReader *reader, char *text, Error *error) {
    if (reader->bytes > STREAM_MAX_BYTES)
        return error_set(error, "it is longer than the limit of %d MiB", STREAM_MAX_BYTES >> 20);
    if (reader->part == PART_RULES)
        return gather(&reader->rules, text, "\n", error);
    if (!*text || *text == '#')
        return take_comment(reader, text, error);
    return reader->part == PART_HEADER ? take_header_line(reader, text, error)
                                       : take_body_line(reader, text, error);
}

bool recording_reader_take(RecordingReader *reader, char *line, Error *error) {
    reader->line++;
    reader->bytes += strlen(line) + 1;
    char *text = text_trim(line);
    if (recording_has_ended(reader->recording))
        return true;
    if (reader->part == PART_FORMAT && *text && *text != '#')
        return take_format(reader, text, error);
    if (reader->part == PART_RULES && strcmp(text, RULES_END) == 0)
        return read_rules(reader, error);
    Error cause;
    return take_line(reader, text, &cause) ||
           error_at(error, reader->name, reader->line, "%s", cause.message);
}

// Of a line that has no line ending, and so may have been cut short: whether that would show.
// A checkpoint, a seat or a speed could read as another.
static bool proves_whole(const RecordingReader *reader, const char *text) {
    text += strspn(text, " \t");
    return reader->part == PART_FORMAT ||
           (recording_has_begun(reader->recording) &&
            ((*text >= '0' && *text <= '9') || strncmp(text, "end", 3) == 0));
}

static void take_lines(RecordingReader *reader, Lines *lines) {
    Recording *recording = reader->recording;
    for (char *text; !recording_has_ended(recording) && (text = lines_next(lines));) {
        Error error;
        if ((!lines->ended && !proves_whole(reader, text)) ||
            recording_reader_take(reader, text, &error))
            continue;
        if (lines->ended || reader->part == PART_FORMAT)
            recording->damage = error;
        return;
    }
    if (lines->failed)
        recording->damage = lines->error;
}

bool recording_read(Recording *recording, Lines *lines, Error *error) {
    RecordingReader reader;
    recording_reader_init(&reader, recording, lines->name);
    take_lines(&reader, lines);
    recording_reader_fini(&reader);
    if (recording->ticks.failed || recording->checkpoints.failed || recording->seats.failed)
        return error_out_of_memory(error);
    if (recording_has_begun(recording))
        return true;
    if (recording_is_damaged(recording)) {
        *error = recording->damage;
        return false;
    }
    if (reader.part == PART_FORMAT)
        return fail_as_no_recording(&reader, error);
    return error_at(error, lines->name, lines->number,
                    "the recording is cut short: it ends before its game begins");
}

bool recording_load(Recording *recording, const char *path, Error *error) {
    Lines lines;
    *recording = (Recording){0};
    if (!lines_open(&lines, path, RECORDING_MAX_BYTES, error))
        return false;
    const bool read = recording_read(recording, &lines, error);
    lines_close(&lines);
    return read;
}

bool recording_copy(Recording *copy, const Recording *recording, int64_t tick, Error *error) {
    Bytes text = {0};
    Lines lines;
    *copy = (Recording){0};
    recording_write_until(&text, recording, &(Bookmark){0}, tick);
    lines_from_memory(&lines, "the game", text.items, text.count);
    const bool copied =
        text.failed ? error_out_of_memory(error) : recording_read(copy, &lines, error);
    bytes_fini(&text);
    return copied && (!recording_is_damaged(copy) || error_set(error, "%s", copy->damage.message));
}
