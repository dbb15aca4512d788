#include "store/recording/format.h"

#include <string.h>

#include "base/text.h"
#include "settings/settings.h"
#include "store/rules/value.h"
#include "store/text/ini.h"

// Far beyond any game, and with room to go on counting.
#define UP_TO_A_BILLION .most = 1000000000
#define COORDINATE .least = -2000000000, .most = 2000000000
#define LARGE .most = INT64_C(1) << 53

static const char *const driver_names[] = {"keys", "bot", "script", "step", NULL};

// The revision comes first, so that a later one is refused before anything that it brought.
const Field header_fields[] = {
    {"revision", FIELD_INT, FIELD_OF(RecordingHeader, setup.revision), .optional = true,
     .least = FIRST_REVISION, UP_TO_A_BILLION},
    {"program", FIELD_TEXT, FIELD_OF(RecordingHeader, program)},
    {"run", FIELD_HEX, FIELD_OF(RecordingHeader, id), .optional = true},
    {"player", FIELD_TEXT, FIELD_OF(RecordingHeader, player), .optional = true},
    {"driver", FIELD_CHOICE, FIELD_OF(RecordingHeader, driver), .words = driver_names},
    {"rules", FIELD_TEXT, FIELD_OF(RecordingHeader, rules)},
    {"built_in", FIELD_FLAG, FIELD_OF(RecordingHeader, built_in)},
    {"tuning", FIELD_INT, FIELD_OF(RecordingHeader, tuning), .optional = true, UP_TO_A_BILLION},
    {"digest", FIELD_HEX, FIELD_OF(RecordingHeader, rules_digest)},
    {"checksum", FIELD_HEX, FIELD_OF(RecordingHeader, rules_checksum), .optional = true},
    {"seed", FIELD_UINT32, FIELD_OF(RecordingHeader, setup.seed), .most = UINT32_MAX},
    {"daily", FIELD_FLAG, FIELD_OF(RecordingHeader, daily), .optional = true},
    {"difficulty", FIELD_TEXT, FIELD_OF(RecordingHeader, difficulty)},
    {"assists", FIELD_TEXT, FIELD_OF(RecordingHeader, assists), .optional = true},
    {"mods", FIELD_TEXT, FIELD_OF(RecordingHeader, mods), .optional = true},
    {"scale", FIELD_INT, FIELD_OF(RecordingHeader, setup.scale), .least = 1, .most = MAX_FIGHTERS},
    {"seats", FIELD_INT, FIELD_OF(RecordingHeader, setup.seats), .optional = true, .least = 1,
     .most = MAX_SEATS},
    {"weapons", FIELD_TEXT, FIELD_OF(RecordingHeader, weapons), .optional = true},
    {"first_wave", FIELD_INT, FIELD_OF(RecordingHeader, setup.first_wave), .optional = true,
     .least = 1, UP_TO_A_BILLION},
    {"first_format", FIELD_INT, FIELD_OF(RecordingHeader, first_format), .optional = true,
     .least = 1, .most = RECORDING_FORMAT},
    {"public", FIELD_FLAG, FIELD_OF(RecordingHeader, is_public), .optional = true},
    {"private", FIELD_FLAG, FIELD_OF(RecordingHeader, is_private), .optional = true},
    {0},
};

const Field speed_field = {"speed", FIELD_INT, FIELD_OF(RecordingHeader, speed), .least = 1,
                           .most = FULL_SPEED};

// clang-format off
#define WAVE_FIELDS                                                                                \
    {"wave", FIELD_INT, FIELD_OF(WaveStart, wave), UP_TO_A_BILLION},                               \
    {"ticks", FIELD_INT64, FIELD_OF(WaveStart, ticks), .most = RECORDING_MAX_TICKS},               \
    {"fighter_ticks", FIELD_INT64, FIELD_OF(WaveStart, fighter_ticks), LARGE},                     \
    {"next_entity", FIELD_UINT32, FIELD_OF(WaveStart, next_entity), .least = 1, UP_TO_A_BILLION}
#define HERO_FIELDS(OF)                                                                            \
    {"x", FIELD_FLOAT, OF(position.x), COORDINATE},                                                \
    {"y", FIELD_FLOAT, OF(position.y), COORDINATE},                                                \
    {"direction", FIELD_FLOAT, OF(direction), .least = -1000, .most = 1000},                       \
    {"health", FIELD_INT, OF(health), UP_TO_A_BILLION},                                            \
    {"score", FIELD_INT64, OF(score.points), LARGE},                                               \
    {"streak", FIELD_INT, OF(score.streak), UP_TO_A_BILLION},                                      \
    {"kills", FIELD_INT, OF(score.kills), UP_TO_A_BILLION}
#define TALLY_FIELDS                                                                               \
    {"best_streak", FIELD_INT, OF_HERO(score.best_streak), UP_TO_A_BILLION},                       \
    {"hits_taken", FIELD_INT, OF_HERO(score.hits_taken), UP_TO_A_BILLION}
// clang-format on
#define OF_FIRST_HERO(member) FIELD_OF(WaveStart, seats[0].member)
#define OF_HERO(member) FIELD_OF(SeatStart, member)

// Format 1 has its one hero in the checkpoint's own line.
static const Field lone_checkpoint_fields[] = {WAVE_FIELDS, HERO_FIELDS(OF_FIRST_HERO), {0}};
// A new field of these two is optional, so that older files read as 0, and comes with the revision
// that first gives it a value.
static const Field checkpoint_fields[] = {WAVE_FIELDS, {0}};
static const Field hero_fields[] = {
    HERO_FIELDS(OF_HERO),
    TALLY_FIELDS,
    {"rounds", FIELD_INT, OF_HERO(score.rounds), .optional = true, UP_TO_A_BILLION},
    {"kills_to_heal", FIELD_INT, OF_HERO(kills_to_heal), .optional = true, .most = UINT16_MAX},
    {"graze", FIELD_INT, OF_HERO(graze), .optional = true, .most = 99},
    {0},
};
static const Field hero_aside_fields[] = {TALLY_FIELDS, {0}};

static const Field driver_field = {"driver", FIELD_CHOICE, FIELD_OF(SeatHolder, driver),
                                   .words = driver_names};

// The hash comes last, so that a line that was cut short never reads as a whole one.
static const Field ending_fields[] = {
    {"outcome", FIELD_CHOICE, FIELD_OF(Ending, outcome), .words = outcome_names},
    {"wave", FIELD_INT, FIELD_OF(Ending, wave), UP_TO_A_BILLION},
    {"winner", FIELD_INT, FIELD_OF(Ending, winner), .optional = true, .most = MAX_SEATS},
    {"score", FIELD_INT64, FIELD_OF(Ending, score), LARGE},
    {"ticks", FIELD_INT64, FIELD_OF(Ending, ticks), LARGE},
    {"at", FIELD_TIME, FIELD_OF(Ending, at), .optional = true},
    {"hash", FIELD_HEX, FIELD_OF(Ending, hash)},
    {0},
};

#define UPGRADES "upgrades="
#define DOOR "door="

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void header_name_weapons(RecordingHeader *header, const Rules *rules) {
    memset(header->weapons, 0, sizeof header->weapons);
    for (int seat = 0; rules->weapon_count > 0 && seat < setup_seats(&header->setup); seat++)
        text_add_item(header->weapons, sizeof header->weapons, ", ",
                      rules->weapons[header->setup.weapons[seat]].name);
}

bool header_find_weapons(RecordingHeader *header, const Rules *rules, Error *error) {
    const int wanted = rules->weapon_count > 0 ? setup_seats(&header->setup) : 0;
    char names[sizeof header->weapons], *rest = names;
    int count = 0;
    memcpy(names, header->weapons, sizeof names);
    for (const char *name; count <= wanted && (name = ini_next_item(&rest)); count++)
        if (count < wanted &&
            !rules_find_section(rules, SECTION_WEAPON, name, &header->setup.weapons[count], error))
            return false;
    if (count != wanted)
        return error_set(error, "\"weapons\" must name %d for these rules and seats", wanted);
    header_name_weapons(header, rules);
    return true;
}

// A section's name may hold spaces, so it takes the rest of a line.
void checkpoint_write(FILE *out, const WaveStart *start, const Recording *recording) {
    const Rules *rules = recording->rules;
    for (int seat = 0; seat < setup_seats(&recording->header.setup); seat++) {
        const SeatStart *hero = &start->seats[seat];
        fprintf(out, "hero %d", seat + 1);
        fields_write(out, hero_fields, hero);
        fputc('\n', out);
        for (int i = 0; i < rules->upgrade_count; i++)
            if (hero->loadout.times[i] > 0)
                fprintf(out, "upgrade %d %s\n", hero->loadout.times[i], rules->upgrades[i].name);
    }
    if (wave_start_room(start) != OWN_ROOM)
        fprintf(out, "room %s\n", rules->rooms[wave_start_room(start)].name);
    fputs("checkpoint", out);
    fields_write(out, checkpoint_fields, start);
    if (start->door != NONE)
        fprintf(out, " " DOOR "%s", rules->doors[start->door].name);
    fputc('\n', out);
}

bool upgrade_read(Loadout *loadout, char *text, const Rules *rules, Error *error) {
    const char *count = take_word(&text);
    int upgrade;
    uint64_t times;
    if (!rules_find_section(rules, SECTION_UPGRADE, text, &upgrade, error))
        return false;
    if (!text_to_unsigned(count, (uint64_t)rules->upgrades[upgrade].times, &times))
        return error_set(error, "the upgrade \"%s\" cannot be taken \"%.40s\" times", text, count);
    loadout->times[upgrade] = (uint8_t)times;
    return true;
}

// Cuts a field that takes the rest of the line off the text. Returns its value, or NULL.
static char *take_last_field(char *text, const char *name) {
    char *field = strstr(text, name);
    if (!field)
        return NULL;
    *field = '\0';
    return field + strlen(name);
}

static bool read_door(int *door, char *text, const Rules *rules, Error *error) {
    const char *name = take_last_field(text, DOOR);
    return !name || rules_find_section(rules, SECTION_DOOR, name, door, error);
}

// Formats 1 and 2 list them at the end of the hero's line.
static bool read_upgrades(Loadout *loadout, char *text, const Rules *rules, Error *error) {
    char *list = take_last_field(text, UPGRADES);
    for (char *item; list && (item = ini_next_item(&list));)
        if (!upgrade_read(loadout, item, rules, error))
            return false;
    return true;
}

bool hero_aside_read(SeatStart *hero, char *text, Error *error) {
    return fields_read(hero_aside_fields, hero, text, error);
}

bool hero_read(SeatStart *hero, char *text, const Rules *rules, Error *error) {
    return read_upgrades(&hero->loadout, text, rules, error) &&
           fields_read(hero_fields, hero, text, error);
}

bool checkpoint_read(WaveStart *start, char *text, const Rules *rules, int format, Error *error) {
    if (format > 1)
        return read_door(&start->door, text, rules, error) &&
               fields_read(checkpoint_fields, start, text, error);
    return read_upgrades(&start->seats[0].loadout, text, rules, error) &&
           fields_read(lone_checkpoint_fields, start, text, error);
}

static const char *first_difference(const Field *fields, const void *record, const void *other) {
    for (const Field *field = fields; field->name; field++)
        if (!field_equal(field, record, other))
            return field->name;
    return NULL;
}

// A game that began in format 1 may have been resumed without its best streak and its hits.
const char *checkpoint_difference(const WaveStart *start, const WaveStart *other,
                                  const RecordingHeader *header) {
    const bool lacks_counts = header->first_format == 1;
    const char *name =
        first_difference(lacks_counts ? lone_checkpoint_fields : checkpoint_fields, start, other);
    if (!name && start->door != other->door)
        name = "door";
    if (!name && wave_start_room(start) != wave_start_room(other))
        name = "room";
    for (int seat = 0; !name && seat < MAX_SEATS; seat++) {
        const SeatStart *a = &start->seats[seat], *b = &other->seats[seat];
        name = lacks_counts ? NULL : first_difference(hero_fields, a, b);
        if (!name && memcmp(&a->loadout, &b->loadout, sizeof(Loadout)) != 0)
            name = "list of upgrades";
    }
    return name;
}

// A player's name may hold spaces, so it takes the rest of the line.
void seat_change_write(FILE *out, const SeatChange *change) {
    const SeatHolder *holder = &change->holder;
    char player[sizeof holder->player];
    text_copy_printable(player, sizeof player, holder->player);
    fprintf(out, "seat %d %s%s%s\n", change->seat + 1, driver_names[holder->driver],
            *player ? " " : "", player);
}

bool seat_change_read(SeatChange *change, char *text, int seats, Error *error) {
    const char *number = take_word(&text), *driver = take_word(&text);
    uint64_t seat;
    if (!text_to_unsigned(number, (uint64_t)seats, &seat) || seat == 0)
        return error_set(error, "there is no seat \"%.40s\"", number);
    *change = (SeatChange){.seat = (int)seat - 1};
    text_copy_printable(change->holder.player, sizeof change->holder.player, text);
    return field_read(&driver_field, &change->holder, driver, error);
}

void ending_write(FILE *out, const Ending *ending) {
    fputs("end", out);
    fields_write(out, ending_fields, ending);
    fputc('\n', out);
}

bool ending_read(Ending *ending, char *text, Error *error) {
    *ending = (Ending){0};
    return fields_read(ending_fields, ending, text, error) &&
           (ending->outcome != OUTCOME_RUNNING || error_set(error, "a game ends won or lost"));
}

// In base 64, with the high digit first.
static void write_digits(FILE *out, unsigned number) {
    fputc(base64[number / 64], out);
    fputc(base64[number % 64], out);
}

static uint16_t read_digits(const char *word, size_t place, size_t width) {
    unsigned number = 0;
    for (size_t i = place * width; i < (place + 1) * width; i++)
        number = number * 64 + (unsigned)(strchr(base64, word[i]) - base64);
    return (uint16_t)number;
}

void ticks_write(FILE *out, const Recording *recording, size_t first, size_t count) {
    const RecordedTick *line = recording->ticks.items + first;
    fprintf(out, "%zu ", first + 1);
    for (int seat = 0; seat < setup_seats(&recording->header.setup); seat++) {
        for (size_t i = 0; i < count; i++)
            write_digits(out, line[i].input.seats[seat]);
        fputc(' ', out);
    }
    for (size_t i = 0; i < count; i++)
        write_digits(out, line[i].check);
    fputc('\n', out);
}

static bool has_digits(const char *word, size_t count) {
    return count > 0 && strspn(word, base64) == count && !word[count];
}

bool ticks_read(Recording *recording, char *text, int format, Error *error) {
    RecordedTicks *ticks = &recording->ticks;
    const int seats = setup_seats(&recording->header.setup);
    const size_t width = format == 1 ? 1 : 2;
    const char *inputs[MAX_SEATS];
    for (int seat = 0; seat < seats; seat++)
        inputs[seat] = take_word(&text);
    const size_t count = strlen(text) / 2;
    bool is_sound = has_digits(text, 2 * count);
    for (int seat = 0; seat < seats; seat++)
        is_sound &= has_digits(inputs[seat], width * count);
    if (!is_sound)
        return error_set(error, "expected %s for each tick, then two of its hash",
                         width == 1 ? "a letter of input" : "two letters of each seat's input");
    if (ticks->count + count > RECORDING_MAX_TICKS)
        return error_set(error, "it is longer than the limit of %d ticks", RECORDING_MAX_TICKS);
    if (!recorded_ticks_reserve(ticks, ticks->count + count))
        return error_out_of_memory(error);
    for (size_t i = 0; i < count; i++) {
        RecordedTick tick = {.check = read_digits(text, i, 2)};
        for (int seat = 0; seat < seats; seat++) {
            tick.input.seats[seat] = read_digits(inputs[seat], i, width);
            if (tick.input.seats[seat] & ~RECORDED_BUTTONS)
                return error_set(error, "tick %zu has a button that does not exist",
                                 ticks->count + i + 1);
        }
        ticks->items[ticks->count + i] = tick;
    }
    ticks->count += count;
    return true;
}
