#include "store/scores/score_file.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "settings/settings.h"
#include "store/fs/files.h"
#include "store/fs/guest.h"
#include "store/fs/lock.h"
#include "store/text/memstream.h"

#define SCORES_MAGIC "kirimai scores "
#define COLUMN(member) FIELD_OF(ScoreEntry, member)

_Static_assert((int)SCORES_MAX_BYTES <= (int)GUEST_MAX_FILE_BYTES,
               "guests rewrite the score files");

// The optional columns are in format 2 alone. The run comes last, so that a line that was cut short
// never reads as a whole one.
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
    {"seats", FIELD_INT, COLUMN(header.setup.seats), .optional = true, .most = MAX_SEATS},
    {"players", FIELD_TEXT, COLUMN(players), .optional = true},
    {"weapons", FIELD_TEXT, COLUMN(header.weapons), .optional = true},
    {"duel", FIELD_FLAG, COLUMN(is_duel), .optional = true},
    {"winner", FIELD_INT, COLUMN(ending.winner), .optional = true, .most = MAX_SEATS},
    {"run", FIELD_HEX, COLUMN(header.id)},
    {0},
};

// A file's name, and the one format that it has.
typedef struct {
    const char *name;
    int format;
} ScoreFile;

static const ScoreFile files[] = {{"scores", 1}, {"scores-2", 2}};

static bool has_column(const ScoreFile *file, const Field *column) {
    return file->format > 1 || !column->optional;
}

static const ScoreFile *file_for(const ScoreEntry *entry) {
    return &files[*entry->players || *entry->header.weapons || entry->is_duel];
}

static bool score_path(Path *path, const char *name, Error *error) {
    Path folder;
    return path_of_folder(&folder, FOLDER_STATE, error) &&
           path_format(path, error, "%s/%s", folder.text, name);
}

static bool read_entry(Scores *scores, const ScoreFile *file, char *text, Error *error) {
    ScoreEntry entry = {0};
    for (const Field *column = columns; column->name; column++) {
        if (!has_column(file, column))
            continue;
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
static bool read_lines(Scores *scores, const ScoreFile *file, FILE *in, const char *name,
                       Error *damage, Error *error) {
    char *line = NULL;
    size_t capacity = 0;
    const uint64_t known = (uint64_t)file->format;
    uint64_t format = 0;
    ssize_t length;
    for (long number = 1; format <= known && (length = getline(&line, &capacity, in)) > 0;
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
        if (!is_format && !is_blank && !read_entry(scores, file, text, &cause) &&
            !damage->message[0])
            error_at(damage, name, number, "%s", cause.message);
    }
    free(line);
    if (format > known)
        return error_at(error, name, 0,
                        "it needs a newer Kirimai: its format is %" PRIu64
                        ", and this one reads %d",
                        format, file->format);
    return (feof(in) || file_fail(error, name)) && (!scores->failed || error_out_of_memory(error));
}

// A file that is somewhat past the limit is still read, since the next score will make room in it.
static bool load_file(Scores *scores, const ScoreFile *file, Error *damage, Error *error) {
    Path path;
    if (!score_path(&path, file->name, error))
        return true; // Without a home there can be none.
    FILE *in = fopen(path.text, "rb");
    if (!in)
        return errno == ENOENT || errno == ENOTDIR || file_fail(error, path.text);
    struct stat status;
    const bool loaded =
        fstat(fileno(in), &status) == 0 && status.st_size > SCORES_MAX_BYTES + SCORES_MAX_BYTES / 4
            ? error_at(error, path.text, 0, "it is larger than the limit of %d MiB",
                       SCORES_MAX_BYTES >> 20)
            : read_lines(scores, file, in, path.text, damage, error);
    fclose(in);
    return loaded;
}

bool scores_load(Scores *scores, Error *damage, Error *error) {
    *scores = (Scores){0};
    *damage = (Error){0};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!load_file(scores, &files[i], damage, error))
            return false;
    return true;
}

static bool print_file(Memstream *stream, const ScoreFile *file, const Scores *scores,
                       Error *error) {
    if (!memstream_open(stream))
        return error_out_of_memory(error);
    fprintf(stream->out, SCORES_MAGIC "%d\n# ", file->format);
    for (const Field *column = columns; column->name; column++)
        if (has_column(file, column))
            fprintf(stream->out, "%s%c", column->name, column[1].name ? '\t' : '\n');
    for (size_t i = 0; i < scores->count; i++) {
        for (const Field *column = columns; column->name; column++) {
            if (!has_column(file, column))
                continue;
            field_write(stream->out, column, &scores->items[i]);
            fputc(column[1].name ? '\t' : '\n', stream->out);
        }
    }
    return memstream_close(stream, error);
}

// The mark is a speed of 0, which no game has.
static void mark_to_drop(ScoreEntry *entry) {
    entry->header.speed = 0;
}

static void drop_marked(Scores *scores) {
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].header.speed > 0)
            scores->items[kept++] = scores->items[i];
    scores->count = kept;
}

// Drops the oldest sixteenth, but none of the owner's nor the best of a main table. Returns whether
// any went.
static bool make_room_in_file(Scores *scores) {
    enum { SPARED = 100 };
    const size_t count = scores->count;
    Ranking ranking = {0};
    bool *is_spared = calloc(count + 1, sizeof *is_spared);
    const bool is_ranked = is_spared && scores_rank(scores, &ranking);
    for (size_t first = 0, end; is_ranked && first < ranking.count; first = end) {
        end = ranking_table_end(&ranking, first);
        for (size_t i = first; i < end && i < first + SPARED; i++)
            is_spared[ranking.items[i] - scores->items] =
                score_table_is_main(&ranking.items[i]->header);
    }
    for (size_t i = 0, left = count / 16; is_ranked && left > 0 && i + 1 < count; i++) {
        if (is_spared[i] || scores->items[i].is_owner)
            continue;
        mark_to_drop(&scores->items[i]);
        left--;
    }
    free(is_spared);
    ranking_fini(&ranking);
    drop_marked(scores);
    return scores->count < count;
}

static bool save_file(const ScoreFile *file, Scores *scores, bool is_damaged, bool is_guest,
                      Error *error) {
    Path path;
    Memstream stream;
    bool printed = print_file(&stream, file, scores, error);
    while (printed && stream.size > SCORES_MAX_BYTES && make_room_in_file(scores)) {
        free(stream.text);
        printed = print_file(&stream, file, scores, error);
    }
    const int most_aside = is_guest ? GUEST_SCORES_ASIDE : INT_MAX;
    const bool saved = printed && score_path(&path, file->name, error) &&
                       (!is_damaged || file_set_aside(&path, "damaged", most_aside, error)) &&
                       file_replace_locked(&path, stream.text, stream.size, error);
    free(stream.text);
    return saved;
}

// The oldest goes that is not among the guest's best of a main table.
static void make_room_for_guest(Scores *scores, const ScoreEntry *guest) {
    enum { SPARED = 10 };
    Ranking ranking = {0};
    bool *is_spared = calloc(scores->count + 1, sizeof *is_spared);
    int count = 0;
    for (size_t i = 0; i < scores->count; i++)
        count += score_same_player(&scores->items[i], guest);
    const bool is_full = is_spared && count >= GUEST_MAX_SCORES && scores_rank(scores, &ranking);
    for (size_t i = 0; is_full && i < ranking.count; i++) {
        const ScoreEntry *entry = ranking.items[i];
        is_spared[entry - scores->items] = score_same_player(entry, guest) &&
                                           score_table_is_main(&entry->header) &&
                                           ranking_own_betters(&ranking, i) < SPARED;
    }
    for (size_t i = 0; is_full && i < scores->count; i++) {
        if (is_spared[i] || !score_same_player(&scores->items[i], guest))
            continue;
        mark_to_drop(&scores->items[i]);
        drop_marked(scores);
        break;
    }
    free(is_spared);
    ranking_fini(&ranking);
}

static bool lock_scores(Lock *lock, Error *error) {
    Path path;
    return score_path(&path, "scores.lock", error) && lock_take(lock, &path, error);
}

static bool add_while_locked(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error) {
    const ScoreFile *file = file_for(entry);
    Error damage = {0};
    if (!load_file(scores, file, &damage, error))
        return false;
    if (scores_find(scores, entry->header.id))
        return true;
    if (is_guest)
        make_room_for_guest(scores, entry);
    scores_push(scores, *entry);
    return scores->failed ? error_out_of_memory(error)
                          : save_file(file, scores, damage.message[0], is_guest, error);
}

bool scores_add(Scores *scores, const ScoreEntry *entry, bool is_guest, Error *error) {
    *scores = (Scores){0};
    Lock lock = {0};
    const bool added =
        lock_scores(&lock, error) && add_while_locked(scores, entry, is_guest, error);
    lock_release(&lock);
    Error ignored = {0};
    for (size_t i = 0; added && i < COUNT_OF(files); i++)
        if (&files[i] != file_for(entry))
            load_file(scores, &files[i], &ignored, &ignored);
    return added;
}

// Returns whether the entry had the name.
static bool forget_in_entry(ScoreEntry *entry, const char *player) {
    const bool is_keeper = !entry->is_owner && strcmp(entry->header.player, player) == 0;
    char players[sizeof entry->players] = "";
    for (int seat = 0; *entry->players && seat < setup_seats(&entry->header.setup); seat++) {
        const SeatHolder holder = score_seat(entry, seat);
        text_add_item(players, sizeof players, ", ",
                      strcmp(holder.player, player) == 0 ? SCORE_GONE : holder.player);
    }
    const bool had_seat = strcmp(players, entry->players) != 0;
    memcpy(entry->players, players, sizeof players);
    if (is_keeper && *players)
        memcpy(entry->header.player, SCORE_GONE, sizeof SCORE_GONE);
    else if (is_keeper)
        mark_to_drop(entry);
    return is_keeper || had_seat;
}

static bool forget_in_file(const ScoreFile *file, const char *player, Error *error) {
    Scores scores = {0};
    Error damage = {0};
    const bool loaded = load_file(&scores, file, &damage, error);
    bool changed = false;
    for (size_t i = 0; i < scores.count; i++)
        changed |= forget_in_entry(&scores.items[i], player);
    drop_marked(&scores);
    const bool done =
        loaded && (!changed || save_file(file, &scores, damage.message[0], true, error));
    scores_fini(&scores);
    return done;
}

bool scores_forget(const char *player, Error *error) {
    Lock lock = {0};
    bool done = lock_scores(&lock, error);
    for (size_t i = 0; done && i < COUNT_OF(files); i++)
        done = forget_in_file(&files[i], player, error);
    lock_release(&lock);
    return done;
}
