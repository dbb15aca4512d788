// The old files are never changed or removed. A release that is still running would take a missing
// one for no scores, and then prune the recordings of the best.
#include "store/scores/score_file.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "settings/settings.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/guests/guest.h"
#include "store/text/lines.h"
#include "store/text/memstream.h"

#define SCORES_MAGIC "kirimai scores "
// A score that made room for others or was removed, and must not come back from an old file.
#define DROPPED "dropped\t"

_Static_assert((int)SCORES_MAX_BYTES <= (int)GUEST_MAX_FILE_BYTES, "guests rewrite the score file");

// The owner's scores never go, and two full files of them may have been merged.
enum { READ_MAX_BYTES = 3 * SCORES_MAX_BYTES };

// So many of each main table stay when room is made.
enum { BEST_OF_ALL = 100, BEST_OF_A_GUEST = 10 };

enum { SCORES_FORMAT = 3 }; // the one that is written

// A score as a line, in each of the three formats -------------------------------------------------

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
    {"public", FIELD_FLAG, COLUMN(header.is_public), .optional = true},
    {0},
};

// It comes last, so that a line that was cut short never reads as a whole one.
static const Field run_column = {"run", FIELD_HEX, COLUMN(header.id)};

static bool read_named(ScoreEntry *entry, char *text, Error *error) {
    char *value = strchr(text, '=');
    if (!value)
        return error_set(error, "expected name=value before the last column, not \"%.40s\"", text);
    const Field *field = fields_find(named_fields, text, (size_t)(value - text));
    return !field || field_read(field, entry, value + 1, error);
}

// It skips fields that a later release added. An error gives only the cause.
static bool score_line_read(ScoreEntry *entry, const char *line, int format, Error *error) {
    char copy[LINE_MAX_BYTES + 1], *text = copy;
    *entry = (ScoreEntry){0};
    if (strlen(line) >= sizeof copy)
        return error_set(error, "the line is longer than the limit of %d bytes", LINE_MAX_BYTES);
    memcpy(copy, line, strlen(line) + 1);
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

static void score_line_write(FILE *out, const ScoreEntry *entry) {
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

static void score_line_write_legend(FILE *out) {
    fputs("# ", out);
    for (const Field *column = columns; column->name; column++)
        fprintf(out, "%s\t", column->name);
    fprintf(out, "[name=value...]\t%s\n", run_column.name);
}

// The files ---------------------------------------------------------------------------------------

static const char *const file_names[] = {[1] = "scores", [2] = "scores-2", [3] = SCORES_FILE};

ARRAY_TYPE(Keys, keys, uint64_t)

// One reading of the three files, which meets each score once.
typedef struct {
    ScoreVisit visit; // or NULL
    ScoreEdit edit;   // or NULL
    void *context;
    FILE *out;    // gets the lines of the one file, or is NULL
    Keys leaving; // the scores to leave out; sorted
    Error damage;
    Keys merged; // what the one file has or has dropped
    bool has_one_file;
} Pass;

static int compare_keys(const void *key, const void *other) {
    const uint64_t a = *(const uint64_t *)key, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

static bool is_lower(const void *earlier, const void *later) {
    return compare_keys(earlier, later) < 0;
}

static bool has_key(const Keys *sorted, uint64_t key) {
    return sorted->count > 0 &&
           bsearch(&key, sorted->items, sorted->count, sizeof key, compare_keys);
}

// A line of the one file is copied as it is, with any fields that a later release added.
static bool take_line(Pass *pass, int format, const char *line, Error *error) {
    static const Field dropped = {"dropped", FIELD_HEX, .size = sizeof(uint64_t)};
    const bool is_old = format < SCORES_FORMAT;
    const bool is_score = is_old || strncmp(line, DROPPED, strlen(DROPPED)) != 0;
    ScoreEntry entry;
    uint64_t key;
    if (!(is_score ? score_line_read(&entry, line, format, error)
                   : field_read(&dropped, &key, line + strlen(DROPPED), error)))
        return false;
    key = is_score ? score_key(&entry) : key;
    if (!is_old)
        keys_push(&pass->merged, key);
    if (is_score && has_key(&pass->leaving, key)) {
        if (is_old && pass->out)
            fprintf(pass->out, DROPPED "%016" PRIx64 "\n", key);
        return true;
    }
    if (is_old && has_key(&pass->merged, key))
        return true;
    const ScoreFate fate = is_score && pass->edit ? pass->edit(&entry, pass->context) : SCORE_STAYS;
    if (pass->out && fate == SCORE_GOES)
        fprintf(pass->out, DROPPED "%016" PRIx64 "\n", key);
    else if (pass->out && (is_old || fate == SCORE_CHANGES))
        score_line_write(pass->out, &entry);
    else if (pass->out)
        fprintf(pass->out, "%s\n", line);
    if (is_score && pass->visit)
        pass->visit(&entry, pass->context);
    return true;
}

// Not through Lines, which stops at a zero byte: the lines after one are still scores.
static bool take_lines(Pass *pass, int format, FILE *in, const char *name, Error *error) {
    // An old file stays as it is, so its damage is news only until the rest has been saved.
    const bool tells_damage = format == SCORES_FORMAT || !pass->has_one_file;
    char *line = NULL;
    size_t capacity = 0;
    uint64_t stated = 0;
    ssize_t length;
    for (long number = 1;
         stated <= (uint64_t)format && (length = getline(&line, &capacity, in)) > 0; number++) {
        const bool has_zero = strlen(line) < (size_t)length;
        for (char *byte = line; byte < line + length; byte++)
            if (*byte == '\0' || *byte == '\r' || *byte == '\n')
                *byte = ' ';
        char *text = text_trim(line);
        text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        Error cause;
        const bool is_format = strncmp(text, SCORES_MAGIC, strlen(SCORES_MAGIC)) == 0 &&
                               text_to_unsigned(text + strlen(SCORES_MAGIC), UINT64_MAX, &stated);
        const bool is_blank = *text == '#' || (!*text && !has_zero);
        if (!is_format && !is_blank && !take_line(pass, format, text, &cause) && tells_damage &&
            !pass->damage.message[0])
            error_at(&pass->damage, name, number, "%s", cause.message);
    }
    free(line);
    if (stated > (uint64_t)format)
        return error_at(error, name, 0,
                        "it needs a newer Kirimai: its format is %" PRIu64
                        ", and this one reads %d",
                        stated, format);
    return feof(in) || file_fail(error, name);
}

// By format. A file that could not be opened has the cause instead.
static struct {
    FILE *file;
    int cause;
} held[SCORES_FORMAT + 1];

void scores_hold_old_files(void) {
    for (int format = 1; format < SCORES_FORMAT; format++) {
        Path path;
        Error ignored;
        if (held[format].file || held[format].cause ||
            !path_in(&path, FOLDER_STATE, file_names[format], &ignored))
            continue;
        held[format].file = fopen(path.text, "rb");
        held[format].cause = held[format].file ? 0 : errno;
    }
}

static FILE *open_file(const Path *path, int format) {
    if (held[format].file)
        return fseek(held[format].file, 0, SEEK_SET) == 0 ? held[format].file : NULL;
    errno = held[format].cause;
    return held[format].cause ? NULL : fopen(path->text, "rb");
}

static bool take_file(Pass *pass, int format, Error *error) {
    Path path;
    if (!path_in(&path, FOLDER_STATE, file_names[format], error))
        return true; // Without a home there can be none.
    FILE *in = open_file(&path, format);
    if (!in)
        return errno == ENOENT || errno == ENOTDIR || file_fail(error, path.text);
    pass->has_one_file |= format == SCORES_FORMAT;
    struct stat status;
    const bool taken = fstat(fileno(in), &status) == 0 && status.st_size > READ_MAX_BYTES
                           ? error_at(error, path.text, 0, "it is larger than the limit of %d MiB",
                                      READ_MAX_BYTES >> 20)
                           : take_lines(pass, format, in, path.text, error);
    if (in != held[format].file)
        fclose(in);
    return taken;
}

static bool run_pass(Pass *pass, Error *error) {
    bool done = take_file(pass, SCORES_FORMAT, error);
    keys_sort(&pass->merged, is_lower);
    done = done && take_file(pass, 1, error) && take_file(pass, 2, error) &&
           (!pass->merged.failed || error_out_of_memory(error));
    keys_fini(&pass->merged);
    return done;
}

bool scores_each(ScoreVisit visit, void *context, Error *error) {
    return run_pass(&(Pass){.visit = visit, .context = context}, error);
}

uint64_t scores_stamp(void) {
    uint64_t stamp = 0;
    for (int format = 1; format <= SCORES_FORMAT; format++) {
        Path path;
        Error ignored;
        struct stat status;
        if (!path_in(&path, FOLDER_STATE, file_names[format], &ignored) ||
            stat(path.text, &status) != 0)
            status = (struct stat){0};
        stamp = hash_mix(hash_mix(stamp, (uint64_t)status.st_size), (uint64_t)status.st_ino);
        stamp = hash_mix(hash_mix(stamp, (uint64_t)status.st_mtim.tv_sec),
                         (uint64_t)status.st_mtim.tv_nsec);
    }
    return stamp | 1;
}

// The scores of a pass: everyone's, those of the same player or run as one, or those of some runs.
typedef struct {
    Scores *scores;
    const ScoreEntry *like;
    const Keys *runs; // sorted
    size_t count;
} Selection;

static void select_score(const ScoreEntry *entry, void *context) {
    Selection *selection = context;
    const ScoreEntry *like = selection->like;
    if ((like && !score_same_player(entry, like) && entry->header.id != like->header.id) ||
        (selection->runs && !has_key(selection->runs, entry->header.id)))
        return;
    selection->count++;
    if (!selection->scores->failed)
        scores_push(selection->scores, *entry);
}

static bool load(Pass *pass, Scores *scores, const ScoreEntry *like, Error *error) {
    Selection selection = {.scores = scores, .like = like};
    *scores = (Scores){0};
    pass->visit = select_score;
    pass->context = &selection;
    bool loaded = run_pass(pass, error);
    // An array doubles as it grows. A visitor's share of memory may still hold just what is needed.
    if (loaded && scores->failed) {
        scores_fini(scores);
        loaded = !scores_reserve(scores, selection.count + 1) || run_pass(pass, error);
    }
    pass->context = NULL;
    return loaded && (!scores->failed || error_out_of_memory(error));
}

bool scores_load(Scores *scores, Error *damage, Error *error) {
    Pass pass = {0};
    const bool loaded = load(&pass, scores, NULL, error);
    *damage = pass.damage;
    return loaded;
}

Scores scores_of_runs(uint64_t *ids, size_t count) {
    Scores scores = {0};
    Error ignored;
    array_sort(ids, count, sizeof *ids, is_lower);
    const Keys runs = {.items = ids, .count = count};
    if (count > 0)
        scores_each(select_score, &(Selection){.scores = &scores, .runs = &runs}, &ignored);
    return scores;
}

static bool is_older(const void *earlier, const void *later) {
    const ScoreEntry *a = *(const ScoreEntry *const *)earlier;
    const ScoreEntry *b = *(const ScoreEntry *const *)later;
    const int order = strcmp(a->ending.at.text, b->ending.at.text);
    return order != 0 ? order < 0 : a < b;
}

// Adds the oldest to those that leave, but not the owner's, nor the best of a main table. Returns
// whether it found any.
static bool choose_leaving(Keys *leaving, const Scores *scores, size_t best, size_t most) {
    Ranking ranking = {0}, oldest = {0};
    const bool is_ranked = scores_rank(scores, &ranking);
    for (size_t first = 0, end; is_ranked && first < ranking.count; first = end) {
        end = ranking_table_end(&ranking, first);
        const size_t spared = score_table_is_main(&ranking.items[first]->header) ? best : 0;
        for (size_t i = first + spared; i < end; i++)
            if (!ranking.items[i]->is_owner)
                ranking_push(&oldest, ranking.items[i]);
    }
    for (size_t i = 0; is_ranked && i < scores->count; i++)
        if (scores->items[i].is_duel && !scores->items[i].is_owner)
            ranking_push(&oldest, &scores->items[i]);
    ranking_sort(&oldest, is_older);
    const size_t before = leaving->count;
    for (size_t i = 0; i < oldest.count && i < most; i++)
        keys_push(leaving, score_key(oldest.items[i]));
    keys_sort(leaving, is_lower);
    ranking_fini(&oldest);
    ranking_fini(&ranking);
    return leaving->count > before;
}

static bool make_room_in_file(Keys *leaving) {
    Scores all;
    Error ignored;
    const bool made = load(&(Pass){.leaving = *leaving}, &all, NULL, &ignored) &&
                      choose_leaving(leaving, &all, BEST_OF_ALL, all.count / 16);
    scores_fini(&all);
    return made;
}

static bool print_file(Memstream *stream, Pass *pass, const ScoreEntry *entry, Error *error) {
    if (!memstream_open(stream))
        return error_out_of_memory(error);
    pass->out = stream->out;
    fprintf(stream->out, SCORES_MAGIC "%d\n", SCORES_FORMAT);
    score_line_write_legend(stream->out);
    const bool copied = run_pass(pass, error);
    if (entry)
        score_line_write(stream->out, entry);
    return memstream_close(stream, error) && copied;
}

// `entry` is added, unless it is NULL.
static bool save(Pass *pass, const ScoreEntry *entry, Error *error) {
    Path path;
    Memstream stream;
    bool printed = print_file(&stream, pass, entry, error);
    while (printed && stream.size > SCORES_MAX_BYTES && make_room_in_file(&pass->leaving)) {
        free(stream.text);
        printed = print_file(&stream, pass, entry, error);
    }
    const bool saved =
        printed && path_in(&path, FOLDER_STATE, SCORES_FILE, error) &&
        (!pass->damage.message[0] || file_set_aside(&path, "damaged", INT_MAX, error)) &&
        file_replace_locked(&path, stream.text, stream.size, error);
    free(stream.text);
    return saved;
}

static bool add_while_locked(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error) {
    if (!load(&(Pass){0}, scores, is_guest ? entry : NULL, error))
        return false;
    if (scores_find(scores, entry->header.id))
        return true;
    Pass pass = {0};
    if (is_guest && scores->count >= GUEST_MAX_SCORES)
        choose_leaving(&pass.leaving, scores, BEST_OF_A_GUEST, 1);
    scores_push(scores, *entry);
    const bool saved = scores->failed ? error_out_of_memory(error) : save(&pass, entry, error);
    keys_fini(&pass.leaving);
    return saved;
}

bool scores_add(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error) {
    *scores = (Scores){0};
    Path path;
    Lock lock = {0};
    const bool added = path_in(&path, FOLDER_STATE, SCORES_LOCK, error) &&
                       lock_take(&lock, &path, error) &&
                       add_while_locked(scores, entry, is_guest, error);
    lock_release(&lock);
    return added;
}

bool scores_edit(ScoreEdit edit, void *context, Error *error) {
    Path path;
    Lock lock = {0};
    Pass pass = {.edit = edit, .context = context};
    const bool edited = path_in(&path, FOLDER_STATE, SCORES_LOCK, error) &&
                        lock_take(&lock, &path, error) && save(&pass, NULL, error);
    lock_release(&lock);
    keys_fini(&pass.leaving);
    return edited;
}
