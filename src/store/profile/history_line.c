#include "store/profile/history_line.h"

#include <inttypes.h>

#include "base/text.h"
#include "settings/settings.h"
#include "store/profile/key_set.h"
#include "store/scores/scores.h"
#include "store/text/lines.h"

const KeptFile history_file = {HISTORY_FILE, 128 << 20};

#define MEMBER(member) FIELD_OF(HistoryLine, member)
#define COUNT(member) FIELD_INT64, MEMBER(member), .most = HISTORY_MAX_COUNT

static const char *const meeting_names[] = {"none", "undecided", "won", "lost", NULL};

// Each kind ends with a field that shows whether the line was cut short. A FIELD_STRING is a list,
// which stays where it is in the line.
static const Field run_fields[] = {
    {"ended", FIELD_TIME, MEMBER(run.ended)},
    {"rules", FIELD_TEXT, MEMBER(run.rules)},
    {"tuning", FIELD_INT, MEMBER(run.tuning), .optional = true, .most = INT32_MAX},
    {"difficulty", FIELD_TEXT, MEMBER(run.difficulty)},
    {"weapon", FIELD_TEXT, MEMBER(run.weapon), .optional = true},
    {"seed", FIELD_UINT32, MEMBER(run.seed), .most = UINT32_MAX},
    {"daily", FIELD_FLAG, MEMBER(run.daily), .optional = true},
    {"seats", FIELD_INT, MEMBER(run.seats), .least = 1, .most = MAX_SEATS},
    {"assists", FIELD_TEXT, MEMBER(run.assists), .optional = true},
    {"speed", FIELD_INT, MEMBER(run.speed), .least = 1, .most = FULL_SPEED},
    {"outcome", FIELD_CHOICE, MEMBER(run.outcome), .words = outcome_names},
    {"wave", FIELD_INT, MEMBER(run.wave), .most = INT32_MAX},
    {"ticks", COUNT(run.ticks)},
    {"score", FIELD_INT64, MEMBER(run.score), .most = (double)INT64_MAX},
    {"killer", FIELD_TEXT, MEMBER(run.killer), .optional = true},
    {"build", FIELD_STRING, MEMBER(run.build), .optional = true},
    {"enemies", FIELD_STRING, MEMBER(run.enemies), .optional = true},
    {"outlived", FIELD_STRING, MEMBER(run.outlived), .optional = true},
    {"deeds", FIELD_STRING, MEMBER(run.deeds), .optional = true},
    {"id", FIELD_HEX, MEMBER(run.id)},
    {0},
};

static const Field totals_fields[] = {
    {"runs", COUNT(totals.runs)},
    {"wins", COUNT(totals.wins)},
    {"ticks", COUNT(totals.ticks)},
    {"best_score", FIELD_INT64, MEMBER(totals.best_score), .most = (double)INT64_MAX},
    {"rules", FIELD_TEXT, MEMBER(totals.rules)},
    {0},
};

static const Field record_fields[] = {
    {"rules", FIELD_TEXT, MEMBER(record.rules)},
    {"name", FIELD_TEXT, MEMBER(record.name)},
    {"met", COUNT(record.met)},
    {"felled", COUNT(record.felled)},
    {"fell_to", COUNT(record.fell_to)},
    {"parried", COUNT(record.parried)},
    {"damage", COUNT(record.damage)},
    {"last", FIELD_CHOICE, MEMBER(record.last), .words = meeting_names},
    {0},
};

static const Field fact_fields[] = {{"fact", FIELD_TEXT, MEMBER(fact)}, {0}};
static const Field key_fields[] = {{"key", FIELD_HEX, MEMBER(key)}, {0}};

static const struct {
    const char *word;
    const Field *fields;
} kinds[HISTORY_OTHER] = {
    [HISTORY_RUN] = {"run", run_fields},          [HISTORY_TOTALS] = {"totals", totals_fields},
    [HISTORY_RECORD] = {"record", record_fields}, [HISTORY_FACT] = {"earned", fact_fields},
    [HISTORY_COUNTED] = {"counted", key_fields},  [HISTORY_STAMP] = {"stamp", key_fields},
};

uint64_t past_run_key(const PastRun *run) {
    return run_key(run->id, run->ticks, run->score);
}

// The enemies of a run: "NAME FELLED/FELL_TO/PARRIED/DAMAGE, ..." ---------------------------------

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

// From the end, since a name may have spaces and digits. It returns where the number starts.
static const char *number_before(const char *start, const char *end, int64_t *number) {
    const char *digit = end;
    *number = 0;
    for (int64_t worth = 1;
         digit > start && digit[-1] >= '0' && digit[-1] <= '9' && worth < INT64_C(10000000000);
         worth *= 10)
        *number += worth * (*--digit - '0');
    return digit;
}

// A history has hundreds of thousands of these, so the name is not copied. Its length is 0 if the
// text is no such item.
static size_t take_meeting(const char **text, const char **name, EnemyRecord *record) {
    int64_t *const numbers[] = {&record->damage, &record->parried, &record->fell_to,
                                &record->felled};
    for (*name = *text; is_blank(**name);)
        ++*name;
    const char *comma = strchr(*name, ','), *end = comma ? comma : *name + strlen(*name);
    *text = comma ? comma + 1 : end;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        while (end > *name && is_blank(end[-1]))
            end--;
        const char *number = number_before(*name, end, numbers[i]);
        if (number == end || number == *name ||
            !(i + 1 < COUNT_OF(numbers) ? number[-1] == '/' : is_blank(number[-1])))
            return 0;
        end = number - 1;
    }
    while (is_blank(end[-1]))
        end--;
    return end - *name < NAME_SIZE ? (size_t)(end - *name) : 0;
}

static bool check_enemies(const char *text, Error *error) {
    EnemyRecord ignored;
    for (const char *name; *text;)
        if (take_meeting(&text, &name, &ignored) == 0)
            return error_set(error, "enemies: \"%.40s\" is not such as \"wolf 3/0/2/1\"", name);
    return true;
}

static bool has_item(const char *list, const char *item) {
    const size_t length = strlen(item);
    for (; *(list += strspn(list, ", \t")); list += strcspn(list, ","))
        if (strncmp(list, item, length) == 0 && (list[length] == ',' || !list[length]))
            return true;
    return false;
}

bool meeting_next(const PastRun *run, const char **enemies, EnemyRecord *record) {
    const char *name;
    *record = (EnemyRecord){.met = 1};
    const size_t length = take_meeting(enemies, &name, record);
    memcpy(record->name, name, length);
    memcpy(record->rules, run->rules, sizeof record->rules);
    const bool has_fallen =
        record->felled > 0 || run->outcome == OUTCOME_WON || has_item(run->outlived, record->name);
    record->last = record->fell_to > 0 ? MEETING_LOST
                   : has_fallen        ? MEETING_WON
                                       : MEETING_UNDECIDED;
    return length > 0;
}

void meeting_add(char *enemies, size_t size, const EnemyRecord *record) {
    char item[NAME_SIZE + 4 * sizeof "/9223372036854775807"];
    snprintf(item, sizeof item, "%s %" PRId64 "/%" PRId64 "/%" PRId64 "/%" PRId64, record->name,
             record->felled, record->fell_to, record->parried, record->damage);
    if (strlen(enemies) + strlen(", ") + strlen(item) < size)
        text_add_item(enemies, size, ", ", item);
}

// Lines -------------------------------------------------------------------------------------------

static const char **list_in(HistoryLine *line, const Field *field) {
    return (const char **)((char *)line + field->offset);
}

// No value has an equals sign, so a field starts at the last blank before one. An editor may then
// turn the tabs into spaces. It returns the next field's name, or NULL.
static char *cut_value(char *value) {
    char *name = strchr(value, '=');
    while (name && name > value && !is_blank(name[-1]))
        name--;
    if (name && name > value)
        name[-1] = '\0';
    return name && name > value ? name : NULL;
}

// It skips fields that a later release added.
static bool read_fields(HistoryLine *line, char *name, Error *error) {
    const Field *const fields = kinds[line->kind].fields, *next = fields;
    FieldSet seen = 0;
    for (char *value; name && (value = strchr(name, '='));) {
        const size_t length = (size_t)(value++ - name);
        const Field *field = fields_find(next, name, length); // They are usually in order.
        field = field ? field : fields_find(fields, name, length);
        name = cut_value(value);
        if (!field)
            continue;
        next = field + 1;
        const FieldSet bit = 1U << (field - fields);
        if (seen & bit)
            return error_set(error, "\"%s\" is repeated", field->name);
        seen |= bit;
        if (field->type == FIELD_STRING)
            *list_in(line, field) = text_trim(value);
        else if (!field_read(field, line, text_trim(value), error))
            return false;
    }
    return fields_are_complete(fields, seen, error);
}

// It cuts `copy` up, and the line points into it.
static bool read_line(HistoryLine *line, char *copy, Error *error) {
    const char *word = take_word(&copy);
    while (line->kind < HISTORY_OTHER && strcmp(word, kinds[line->kind].word) != 0)
        line->kind++;
    if (line->kind == HISTORY_OTHER)
        return *word == '#' ||
               (!word[strspn(word, "abcdefghijklmnopqrstuvwxyz_")] && strchr(copy, '=')) ||
               error_set(error, "expected a word such as \"run\", and then name=value");
    if (line->kind != HISTORY_RUN)
        return read_fields(line, copy, error);
    line->run.build = line->run.enemies = line->run.outlived = line->run.deeds = "";
    return read_fields(line, copy, error) && check_enemies(line->run.enemies, error);
}

void history_line_write(FILE *out, const HistoryLine *line) {
    fputs(kinds[line->kind].word, out);
    for (const Field *field = kinds[line->kind].fields; field->name; field++) {
        NumberText room;
        const void *place = (const char *)line + field->offset;
        const char *value = field->type == FIELD_STRING
                                ? *(const char *const *)place
                                : field_format(field, NOTATION_RECORD, place, &room);
        if (field_is_left_out(field, line) || (field->optional && !*value))
            continue;
        fprintf(out, "\t%s=", field->name);
        for (; *value; value++)
            fputc(*value == '=' ? '?' : *value, out);
    }
    fputc('\n', out);
}

typedef struct {
    HistoryVisit visit;
    void *context;
    KeySet runs;
} Reading;

static bool take_line(const char *text, void *context, Error *cause) {
    Reading *reading = context;
    char copy[LINE_MAX_BYTES];
    HistoryLine line = {.text = text};
    memcpy(copy, text, strlen(text) + 1);
    if (!read_line(&line, copy, cause))
        return false;
    const bool is_of_run = line.kind == HISTORY_RUN || line.kind == HISTORY_COUNTED;
    if (!is_of_run ||
        key_set_add(&reading->runs, line.kind == HISTORY_RUN ? past_run_key(&line.run) : line.key))
        reading->visit(&line, reading->context);
    return true;
}

FileState history_each(const Player *player, HistoryVisit visit, void *context, Error *trouble) {
    Reading reading = {visit, context, .runs = {0}};
    const FileState state = kept_file_read(&history_file, player, take_line, &reading, trouble);
    const bool is_whole = !reading.runs.failed || error_out_of_memory(trouble);
    key_set_fini(&reading.runs);
    return is_whole ? state : FILE_OFF_LIMITS;
}

// The game writes it as the second line.
uint64_t history_stamp(const Player *player) {
    Path path;
    Lines lines;
    Error ignored;
    HistoryLine line = {0};
    if (!player_path(&path, player, FOLDER_STATE, HISTORY_FILE, &ignored) ||
        !lines_open(&lines, path.text, history_file.max_bytes, &ignored))
        return 0;
    char *second = lines_next(&lines) ? lines_next(&lines) : NULL;
    const bool is_read = second && read_line(&line, second, &ignored);
    lines_close(&lines);
    return is_read && line.kind == HISTORY_STAMP ? line.key : 0;
}
