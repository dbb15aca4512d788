#include "store/scores/score_line.h"

#include <string.h>

#include "settings/settings.h"
#include "store/text/lines.h"

#define COLUMN(member) FIELD_OF(ScoreEntry, member)

static const Field columns[] = {
    {"ended", FIELD_TIME, COLUMN(ending.at)},
    {"player", FIELD_TEXT, COLUMN(header.player)},
    {"owner", FIELD_FLAG, COLUMN(is_owner)},
    {"rules", FIELD_TEXT, COLUMN(header.rules)},
    {"built_in", FIELD_FLAG, COLUMN(header.built_in)},
    {"digest", FIELD_HEX, COLUMN(header.rules_digest)},
    {"difficulty", FIELD_TEXT, COLUMN(header.difficulty)},
    {"scale", FIELD_INT, COLUMN(header.setup.scale), .least = 1, .most = MAX_FIGHTERS},
    {"seed", FIELD_UINT32, COLUMN(header.setup.seed), .most = UINT32_MAX},
    {"daily", FIELD_FLAG, COLUMN(header.daily)},
    {"speed", FIELD_INT, COLUMN(header.speed), .least = 1, .most = FULL_SPEED},
    {"outcome", FIELD_CHOICE, COLUMN(ending.outcome), .words = outcome_names},
    {"wave", FIELD_INT, COLUMN(ending.wave), .most = INT32_MAX},
    {"score", FIELD_INT64, COLUMN(ending.score), .most = (double)INT64_MAX},
    {"ticks", FIELD_INT64, COLUMN(ending.ticks), .most = (double)INT64_MAX},
    {0},
};

// These follow as name=value. Format 2 has the first five as plain columns.
enum { FORMAT_2_COLUMNS = 5 };
static const Field named_fields[] = {
    {"seats", FIELD_INT, COLUMN(header.setup.seats), .optional = true, .most = MAX_SEATS},
    {"players", FIELD_TEXT, COLUMN(players), .optional = true},
    {"weapons", FIELD_TEXT, COLUMN(header.weapons), .optional = true},
    {"duel", FIELD_FLAG, COLUMN(is_duel), .optional = true},
    {"winner", FIELD_INT, COLUMN(ending.winner), .optional = true, .most = MAX_SEATS},
    {"folder", FIELD_CHOICE, COLUMN(mark), .optional = true, .words = folder_marks},
    {"tuning", FIELD_INT, COLUMN(header.tuning), .optional = true, .most = INT32_MAX},
    {"assists", FIELD_TEXT, COLUMN(header.assists), .optional = true},
    {"mods", FIELD_TEXT, COLUMN(header.mods), .optional = true},
    {0},
};

// It comes last, so that a line that was cut short never reads as a whole one.
static const Field run_column = {"run", FIELD_HEX, COLUMN(header.id)};

static char *take_column(char **text) {
    char *column = *text;
    *text += strcspn(column, "\t");
    if (**text)
        *(*text)++ = '\0';
    return column;
}

static bool read_named(ScoreEntry *entry, char *text, Error *error) {
    char *value = strchr(text, '=');
    if (!value)
        return error_set(error, "expected name=value before the last column, not \"%.40s\"", text);
    *value++ = '\0';
    for (const Field *field = named_fields; field->name; field++)
        if (strcmp(field->name, text) == 0)
            return field_read(field, entry, value, error);
    return true;
}

bool score_line_read(ScoreEntry *entry, const char *line, int format, Error *error) {
    char copy[LINE_MAX_BYTES + 1], *text = copy;
    if (strlen(line) >= sizeof copy)
        return error_set(error, "the line is longer than the limit of %d bytes", LINE_MAX_BYTES);
    memcpy(copy, line, strlen(line) + 1);
    *entry = (ScoreEntry){0};
    for (const Field *column = columns; column->name; column++)
        if (!field_read(column, entry, take_column(&text), error))
            return false;
    for (int i = 0; format == 2 && i < FORMAT_2_COLUMNS; i++)
        if (!field_read(&named_fields[i], entry, take_column(&text), error))
            return false;
    while (strchr(text, '\t'))
        if (!read_named(entry, take_column(&text), error))
            return false;
    return field_read(&run_column, entry, text, error);
}

void score_line_write(FILE *out, const ScoreEntry *entry) {
    for (const Field *column = columns; column->name; column++) {
        field_write(out, column, entry);
        fputc('\t', out);
    }
    for (const Field *field = named_fields; field->name; field++) {
        if (field_is_left_out(field, entry))
            continue;
        fprintf(out, "%s=", field->name);
        field_write(out, field, entry);
        fputc('\t', out);
    }
    field_write(out, &run_column, entry);
    fputc('\n', out);
}

void score_line_write_legend(FILE *out) {
    fputs("# ", out);
    for (const Field *column = columns; column->name; column++)
        fprintf(out, "%s\t", column->name);
    fprintf(out, "[name=value...]\t%s\n", run_column.name);
}
