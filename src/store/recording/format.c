#include "store/recording/format.h"

#include <string.h>

#include "base/text.h"
#include "player/settings.h"
#include "store/text/ini.h"

// Far beyond any game, and with room to go on counting.
#define UP_TO_A_BILLION .most = 1000000000
#define COORDINATE .least = -2000000000, .most = 2000000000
#define LARGE .most = INT64_C(1) << 53

static const char *const driver_names[] = {"keys", "bot", "script", "step", NULL};

const Field header_fields[] = {
    {"program", FIELD_TEXT, FIELD_OF(RecordingHeader, program)},
    {"run", FIELD_HEX, FIELD_OF(RecordingHeader, id), .optional = true},
    {"player", FIELD_TEXT, FIELD_OF(RecordingHeader, player), .optional = true},
    {"driver", FIELD_CHOICE, FIELD_OF(RecordingHeader, driver), .words = driver_names},
    {"rules", FIELD_TEXT, FIELD_OF(RecordingHeader, rules)},
    {"built_in", FIELD_FLAG, FIELD_OF(RecordingHeader, built_in)},
    {"digest", FIELD_HEX, FIELD_OF(RecordingHeader, rules_digest)},
    {"seed", FIELD_UINT32, FIELD_OF(RecordingHeader, setup.seed), .most = UINT32_MAX},
    {"daily", FIELD_FLAG, FIELD_OF(RecordingHeader, daily), .optional = true},
    {"difficulty", FIELD_CHOICE, FIELD_OF(RecordingHeader, setup.difficulty),
     .words = difficulty_names},
    {"scale", FIELD_INT, FIELD_OF(RecordingHeader, setup.scale), .least = 1, .most = MAX_FIGHTERS},
    {0},
};

const Field speed_field = {"speed", FIELD_INT, FIELD_OF(RecordingHeader, speed), .least = 1,
                           .most = FULL_SPEED};

static const Field checkpoint_fields[] = {
    {"wave", FIELD_INT, FIELD_OF(WaveStart, wave), .most = RECORDING_MAX_TICKS},
    {"ticks", FIELD_INT64, FIELD_OF(WaveStart, ticks), .most = RECORDING_MAX_TICKS},
    {"fighter_ticks", FIELD_INT64, FIELD_OF(WaveStart, fighter_ticks), LARGE},
    {"next_entity", FIELD_UINT32, FIELD_OF(WaveStart, next_entity), .least = 1, UP_TO_A_BILLION},
    {"x", FIELD_FLOAT, FIELD_OF(WaveStart, seats[0].position.x), COORDINATE},
    {"y", FIELD_FLOAT, FIELD_OF(WaveStart, seats[0].position.y), COORDINATE},
    {"direction", FIELD_FLOAT, FIELD_OF(WaveStart, seats[0].direction), .least = -1000,
     .most = 1000},
    {"health", FIELD_INT, FIELD_OF(WaveStart, seats[0].health), UP_TO_A_BILLION},
    {"score", FIELD_INT64, FIELD_OF(WaveStart, seats[0].score.points), LARGE},
    {"streak", FIELD_INT, FIELD_OF(WaveStart, seats[0].score.streak), UP_TO_A_BILLION},
    {"kills", FIELD_INT, FIELD_OF(WaveStart, seats[0].score.kills), UP_TO_A_BILLION},
    {0},
};

// The hash comes last, so that a line that was cut short never reads as a whole one.
static const Field ending_fields[] = {
    {"outcome", FIELD_CHOICE, FIELD_OF(Ending, outcome), .words = outcome_names},
    {"wave", FIELD_INT, FIELD_OF(Ending, wave), UP_TO_A_BILLION},
    {"score", FIELD_INT64, FIELD_OF(Ending, score), LARGE},
    {"ticks", FIELD_INT64, FIELD_OF(Ending, ticks), LARGE},
    {"at", FIELD_TIME, FIELD_OF(Ending, at), .optional = true},
    {"hash", FIELD_HEX, FIELD_OF(Ending, hash)},
    {0},
};

#define UPGRADES "upgrades="

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// An upgrade's name may hold anything but a comma, so their list takes the rest of the line.
void checkpoint_write(FILE *out, const WaveStart *start, const Rules *rules) {
    fputs("checkpoint", out);
    fields_write(out, checkpoint_fields, start);
    for (int i = 0, listed = 0; i < rules->upgrade_count; i++)
        if (start->seats[0].loadout.times[i] > 0)
            fprintf(out, "%s%d %s", listed++ ? ", " : " " UPGRADES,
                    start->seats[0].loadout.times[i], rules->upgrades[i].name);
    fputc('\n', out);
}

static bool read_upgrade(Loadout *loadout, char *item, const Rules *rules, Error *error) {
    const char *count = take_word(&item);
    for (int i = 0; i < rules->upgrade_count; i++) {
        uint64_t times;
        if (strcmp(rules->upgrades[i].name, item) != 0)
            continue;
        if (!text_to_unsigned(count, (uint64_t)rules->upgrades[i].times, &times))
            return error_set(error, "the upgrade \"%s\" cannot be taken \"%.40s\" times", item,
                             count);
        loadout->times[i] = (uint8_t)times;
        return true;
    }
    return error_set(error, "the rules have no upgrade \"%.40s\"", item);
}

bool checkpoint_read(WaveStart *start, char *text, const Rules *rules, Error *error) {
    char *list = strstr(text, UPGRADES);
    *start = (WaveStart){0};
    if (list) {
        *list = '\0';
        list += strlen(UPGRADES);
    }
    for (char *item; list && (item = ini_next_item(&list));)
        if (!read_upgrade(&start->seats[0].loadout, item, rules, error))
            return false;
    return fields_read(checkpoint_fields, start, text, error);
}

const char *checkpoint_difference(const WaveStart *start, const WaveStart *other) {
    for (const Field *field = checkpoint_fields; field->name; field++)
        if (!field_equal(field, start, other))
            return field->name;
    return memcmp(&start->seats[0].loadout, &other->seats[0].loadout, sizeof(Loadout)) == 0
               ? NULL
               : "list of upgrades";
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

void ticks_write(FILE *out, const RecordedTicks *ticks, size_t first, size_t count) {
    const RecordedTick *line = ticks->items + first;
    fprintf(out, "%zu ", first + 1);
    for (size_t i = 0; i < count; i++)
        fputc(base64[line[i].buttons % 64], out);
    fputc(' ', out);
    for (size_t i = 0; i < count; i++) {
        fputc(base64[line[i].check / 64], out);
        fputc(base64[line[i].check % 64], out);
    }
    fputc('\n', out);
}

static unsigned digit_of(char letter) {
    return (unsigned)(strchr(base64, letter) - base64);
}

bool ticks_read(RecordedTicks *ticks, char *text, Error *error) {
    const char *buttons = take_word(&text), *checks = text;
    const size_t count = strlen(buttons);
    if (count == 0 || strspn(buttons, base64) != count || strlen(checks) != 2 * count ||
        strspn(checks, base64) != 2 * count)
        return error_set(error, "expected a letter of input for each tick, then two of its hash");
    if (ticks->count + count > RECORDING_MAX_TICKS)
        return error_set(error, "it is longer than the limit of %d ticks", RECORDING_MAX_TICKS);
    if (!recorded_ticks_reserve(ticks, ticks->count + count))
        return error_out_of_memory(error);
    for (; *buttons; buttons++, checks += 2)
        ticks->items[ticks->count++] =
            (RecordedTick){(Buttons)digit_of(*buttons),
                           (uint16_t)(digit_of(checks[0]) * 64 + digit_of(checks[1]))};
    return true;
}
