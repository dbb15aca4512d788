#include "store/scores/score_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "player/settings.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/text/memstream.h"

#define SCORES_MAGIC "kirimai scores "
#define COLUMN(member) FIELD_OF(ScoreEntry, member)

// The run comes last, so that a line that was cut short never reads as a whole one.
static const Field columns[] = {
    {"ended", FIELD_TIME, COLUMN(ending.at)},
    {"player", FIELD_TEXT, COLUMN(header.player)},
    {"owner", FIELD_FLAG, COLUMN(is_owner)},
    {"rules", FIELD_TEXT, COLUMN(header.rules)},
    {"built_in", FIELD_FLAG, COLUMN(header.built_in)},
    {"digest", FIELD_HEX, COLUMN(header.rules_digest)},
    {"difficulty", FIELD_CHOICE, COLUMN(header.setup.difficulty), .words = difficulty_names},
    {"scale", FIELD_INT, COLUMN(header.setup.scale), .least = 1, .most = MAX_FIGHTERS},
    {"seed", FIELD_UINT32, COLUMN(header.setup.seed), .most = UINT32_MAX},
    {"daily", FIELD_FLAG, COLUMN(header.daily)},
    {"speed", FIELD_INT, COLUMN(header.speed), .least = 1, .most = FULL_SPEED},
    {"outcome", FIELD_CHOICE, COLUMN(ending.outcome), .words = outcome_names},
    {"wave", FIELD_INT, COLUMN(ending.wave), .most = INT32_MAX},
    {"score", FIELD_INT64, COLUMN(ending.score), .most = (double)INT64_MAX},
    {"ticks", FIELD_INT64, COLUMN(ending.ticks), .most = (double)INT64_MAX},
    {"run", FIELD_HEX, COLUMN(header.id)},
    {0},
};

static bool score_path(Path *path, const char *name, Error *error) {
    Path folder;
    return path_of_folder(&folder, FOLDER_STATE, error) &&
           path_format(path, error, "%s/%s", folder.text, name);
}

static bool read_entry(Scores *scores, char *text, Error *error) {
    ScoreEntry entry = {0};
    for (const Field *column = columns; column->name; column++) {
        const char *value = text;
        text += strcspn(text, "\t");
        if (*text)
            *text++ = '\0';
        if (!field_read(column, &entry, value, error))
            return false;
    }
    if (*text)
        return error_set(error, "there is text after the last column");
    scores_push(scores, entry);
    return true;
}

// Not through Lines, which stops at a zero byte: the lines after one are still scores.
static bool read_lines(Scores *scores, FILE *file, const char *name, Error *damage, Error *error) {
    char *line = NULL;
    size_t capacity = 0;
    uint64_t format = 0;
    ssize_t length;
    for (long number = 1; format <= SCORES_FORMAT && (length = getline(&line, &capacity, file)) > 0;
         number++) {
        for (char *byte = line; byte < line + length; byte++)
            if (*byte == '\0' || *byte == '\r' || *byte == '\n')
                *byte = ' ';
        char *text = text_trim(line);
        text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        Error cause;
        const bool is_format = strncmp(text, SCORES_MAGIC, strlen(SCORES_MAGIC)) == 0 &&
                               text_to_unsigned(text + strlen(SCORES_MAGIC), UINT64_MAX, &format);
        const bool is_blank = *text == '#' || (!*text && length <= 2);
        if (!is_format && !is_blank && !read_entry(scores, text, &cause) && !damage->message[0])
            error_at(damage, name, number, "%s", cause.message);
    }
    free(line);
    if (format > SCORES_FORMAT)
        return error_at(error, name, 0,
                        "it needs a newer Kirimai: its format is %" PRIu64
                        ", and this one reads %d",
                        format, SCORES_FORMAT);
    return (feof(file) || file_fail(error, name)) &&
           (!scores->failed || error_out_of_memory(error));
}

bool scores_load(Scores *scores, Error *damage, Error *error) {
    Path path;
    *scores = (Scores){0};
    *damage = (Error){0};
    if (!score_path(&path, "scores", error))
        return true; // Without a home there can be none.
    FILE *file = fopen(path.text, "rb");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR || file_fail(error, path.text);
    struct stat status;
    const bool loaded = fstat(fileno(file), &status) == 0 && status.st_size > SCORES_MAX_BYTES
                            ? error_at(error, path.text, 0, "it is larger than the limit of %d MiB",
                                       SCORES_MAX_BYTES >> 20)
                            : read_lines(scores, file, path.text, damage, error);
    fclose(file);
    return loaded;
}

static void write_scores(FILE *out, const Scores *scores) {
    fprintf(out, SCORES_MAGIC "%d\n# ", SCORES_FORMAT);
    for (const Field *column = columns; column->name; column++)
        fprintf(out, "%s%c", column->name, column[1].name ? '\t' : '\n');
    for (size_t i = 0; i < scores->count; i++) {
        for (const Field *column = columns; column->name; column++) {
            field_write(out, column, &scores->items[i]);
            fputc(column[1].name ? '\t' : '\n', out);
        }
    }
}

// The oldest goes that is not among the guest's best of a main table.
static void make_room_for_guest(Scores *scores, const ScoreEntry *guest) {
    enum { SPARED = 10 };
    Ranking ranking = {0};
    const ScoreEntry *oldest = NULL;
    int count = 0;
    scores_rank(scores, &ranking);
    for (size_t i = 0; i < ranking.count; i++) {
        const ScoreEntry *entry = ranking.items[i];
        if (!score_same_player(entry, guest))
            continue;
        count++;
        if ((!oldest || entry < oldest) &&
            !(score_table_is_main(&entry->header) && ranking_own_betters(&ranking, i) < SPARED))
            oldest = entry;
    }
    if (oldest && count >= GUEST_MAX_SCORES) {
        const size_t place = (size_t)(oldest - scores->items);
        memmove(&scores->items[place], oldest + 1, (--scores->count - place) * sizeof *oldest);
    }
    ranking_fini(&ranking);
}

static bool add_while_locked(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error) {
    Path path;
    Error damage;
    if (!score_path(&path, "scores", error) || !scores_load(scores, &damage, error))
        return false;
    if (scores_find(scores, entry->header.id))
        return true;
    if (is_guest)
        make_room_for_guest(scores, entry);
    scores_push(scores, *entry);
    if (scores->failed)
        return error_out_of_memory(error);
    Memstream stream;
    if (memstream_open(&stream))
        write_scores(stream.out, scores);
    const bool saved = memstream_close(&stream, error) &&
                       (!damage.message[0] || file_set_aside(&path, "damaged", error)) &&
                       file_replace_locked(&path, stream.text, stream.size, error);
    free(stream.text);
    return saved;
}

bool scores_add(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error) {
    Path path;
    *scores = (Scores){0};
    const int lock = score_path(&path, "scores.lock", error) ? lock_take(&path, error) : -1;
    const bool added = lock >= 0 && add_while_locked(scores, entry, is_guest, error);
    lock_release(lock);
    return added;
}
