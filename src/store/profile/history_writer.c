#include "store/profile/history_writer.h"

#include <limits.h>
#include <sys/stat.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/profile/facts.h"
#include "store/profile/history.h"
#include "store/profile/key_set.h"
#include "store/scores/score_file.h"
#include "store/text/ini.h"

#define FIRST_LINE "kirimai " HISTORY_FILE " 1\n"

PastRun past_run_of(const ScoreEntry *entry, int seat) {
    const RecordingHeader *header = &entry->header;
    PastRun run = {.id = header->id,
                   .ended = entry->ending.at,
                   .seed = header->setup.seed,
                   .daily = header->daily,
                   .seats = setup_seats(&header->setup),
                   .speed = header->speed,
                   .tuning = header->tuning,
                   .outcome = entry->ending.outcome,
                   .wave = entry->ending.wave,
                   .ticks = entry->ending.ticks,
                   .score = entry->ending.score,
                   .build = "",
                   .enemies = "",
                   .outlived = "",
                   .deeds = ""};
    char weapons[sizeof header->weapons], *rest = weapons;
    memcpy(weapons, header->weapons, sizeof weapons);
    const char *weapon = ini_next_item(&rest);
    while (seat-- > 0)
        weapon = ini_next_item(&rest);
    text_copy_printable(run.weapon, sizeof run.weapon, weapon ? weapon : "");
    memcpy(run.rules, header->rules, sizeof run.rules);
    memcpy(run.difficulty, header->difficulty, sizeof run.difficulty);
    memcpy(run.assists, header->assists, sizeof run.assists);
    return run;
}

static void add_facts(Profile *facts, const HistoryLine *line) {
    if (line->kind == HISTORY_FACT)
        profile_add(facts, line->fact);
    if (line->kind != HISTORY_RUN)
        return;
    const PastRun *run = &line->run;
    char deeds[LINE_MAX_BYTES], *rest = deeds;
    memcpy(deeds, run->deeds, strlen(run->deeds) + 1);
    for (const char *deed; (deed = ini_next_item(&rest));)
        profile_add_deed(facts, run->rules, deed);
    if (run->outcome == OUTCOME_WON)
        profile_add_win(facts, run->rules, run->difficulty, run->weapon);
}

static uint64_t stamp_of(uint64_t scores, const Profile *profile, int64_t size) {
    return hash_mix(hash_mix(scores, profile_digest_of_earnings(profile)), (uint64_t)size);
}

bool history_is_up_to_date(const Player *player, const Profile *profile) {
    Path path;
    Error ignored;
    struct stat status;
    return player_path(&path, player, FOLDER_STATE, HISTORY_FILE, &ignored) &&
           stat(path.text, &status) == 0 &&
           history_stamp(player) == stamp_of(scores_stamp(), profile, status.st_size);
}

// What is there, and what is new ------------------------------------------------------------------

enum { MOST_TWINS = 8 };

typedef struct {
    const Player *player;
    const PastRun *run; // to add, or NULL
    FileState state;
    KeySet known;          // all that the file counts
    KeySet scored;         // the player's scores
    uint64_t scores_stamp; // or 0 if those could not all be read
    // The lines that may be of `run` itself.
    uint64_t twins[MOST_TWINS];
    int twin_count;
    bool has_run;  // with all its details, or past the limit
    size_t lines;  // of runs
    PastRuns news; // from the scores
    Profile facts; // that the file has earned
} Survey;

// A run is credited even while its score cannot be saved, and when that is saved, the run may have
// to move on to one of the next ids (see copy_next_id).
static bool may_be_twin(const PastRun *line, const PastRun *run) {
    const uint64_t distance = line->id > run->id ? line->id - run->id : run->id - line->id;
    return distance <= UINT64_C(4) * MOST_TWINS && line->ticks == run->ticks &&
           line->score == run->score && line->seed == run->seed;
}

static void survey_line(const HistoryLine *line, void *context) {
    Survey *survey = context;
    const PastRun *run = survey->run;
    add_facts(&survey->facts, line);
    if (line->kind != HISTORY_RUN && line->kind != HISTORY_COUNTED)
        return;
    const bool is_run = line->kind == HISTORY_RUN;
    const uint64_t key = is_run ? past_run_key(&line->run) : line->key;
    key_set_add(&survey->known, key);
    survey->lines += is_run;
    if (run && key == past_run_key(run))
        survey->has_run = !is_run || *line->run.enemies || !*run->enemies;
    else if (run && is_run && may_be_twin(&line->run, run) && survey->twin_count < MOST_TWINS)
        survey->twins[survey->twin_count++] = key;
}

// A name in a public game may be another Unix user's. Whoever did play has a copy of the run, and
// is credited from that.
static int seat_that_earns(const ScoreEntry *entry, const Player *player) {
    if (entry->header.is_public && !score_is_kept_by(entry, player))
        return NO_SEAT;
    return header_earns(&entry->header) && !entry->is_duel &&
                   entry->ending.ticks <= HISTORY_MAX_COUNT
               ? score_seat_of(entry, player)
               : NO_SEAT;
}

static void survey_score(const ScoreEntry *entry, void *context) {
    Survey *survey = context;
    const int seat = seat_that_earns(entry, survey->player);
    const uint64_t key = score_key(entry);
    if (seat == NO_SEAT || !key_set_add(&survey->scored, key) || key_set_has(&survey->known, key) ||
        (survey->run && key == past_run_key(survey->run)))
        return;
    const HistoryLine line = {HISTORY_RUN, .run = past_run_of(entry, seat)};
    add_facts(&survey->facts, &line);
    past_runs_push(&survey->news, line.run);
}

// One that has a score of its own is another run after all.
static void confirm_twins(Survey *survey) {
    const bool has_moved =
        survey->twin_count > 0 && key_set_has(&survey->scored, past_run_key(survey->run));
    int count = 0;
    for (int i = 0; has_moved && i < survey->twin_count; i++)
        if (!key_set_has(&survey->scored, survey->twins[i]))
            survey->twins[count++] = survey->twins[i];
    survey->twin_count = count;
}

static void survey_fini(Survey *survey) {
    key_set_fini(&survey->known);
    key_set_fini(&survey->scored);
    past_runs_fini(&survey->news);
    profile_fini(&survey->facts);
}

// The stamp is taken first, so that a score which comes meanwhile makes it stale. Scores that
// cannot be read are no reason to go without the run.
static void take_survey(Survey *survey, Error *damage) {
    Error ignored;
    survey->scores_stamp = scores_stamp();
    survey->state = history_each(survey->player, survey_line, survey, damage);
    if (!scores_each(survey_score, survey, &ignored) || survey->scored.failed ||
        survey->news.failed)
        survey->scores_stamp = 0;
    if (survey->known.failed && !error_out_of_memory(damage))
        survey->state = FILE_OFF_LIMITS;
    confirm_twins(survey);
}

static bool adds_run(const Survey *survey) {
    return survey->run && !survey->has_run;
}

static bool has_news(const Survey *survey) {
    return adds_run(survey) || survey->twin_count > 0 || survey->news.count > 0;
}

// Writing -----------------------------------------------------------------------------------------

typedef struct {
    const Survey *survey;
    const Profile *profile;
    const Path *path;
    FILE *out;
    PastRun run;    // the survey's, with only the deeds that are new
    size_t to_fold; // so many more runs
    bool is_folding;
    GameTotals totals; // these three are of the runs that are folded
    EnemyRecords records;
    Profile facts;
} Writing;

// The key keeps its score from being brought in again. A guest's file must not grow for ever, and a
// guest's score that has made room for others never comes back.
static void write_counted(const Writing *writing, uint64_t key) {
    const Survey *survey = writing->survey;
    if (!survey->player->is_guest || !survey->scores_stamp || key_set_has(&survey->scored, key))
        history_line_write(writing->out, &(HistoryLine){HISTORY_COUNTED, .key = key});
}

static void end_folding(Writing *writing) {
    if (!writing->is_folding)
        return;
    writing->is_folding = false;
    for (size_t i = 0; i < writing->totals.count; i++)
        history_line_write(writing->out,
                           &(HistoryLine){HISTORY_TOTALS, .totals = writing->totals.items[i]});
    for (size_t i = 0; i < writing->records.count; i++)
        history_line_write(writing->out,
                           &(HistoryLine){HISTORY_RECORD, .record = writing->records.items[i]});
    size_t place = 0, length;
    for (const char *fact; (fact = profile_next(&writing->facts, "", &place, &length));) {
        HistoryLine line = {.kind = HISTORY_FACT};
        snprintf(line.fact, sizeof line.fact, "%.*s", (int)length, fact);
        history_line_write(writing->out, &line);
    }
}

// A line that was read is copied as it is, with any fields that a later release added.
static void write_line(Writing *writing, const HistoryLine *line) {
    if (line->kind == HISTORY_RUN && writing->to_fold == 0)
        end_folding(writing);
    if (line->kind == HISTORY_COUNTED) {
        write_counted(writing, line->key);
    } else if (writing->is_folding && line->kind != HISTORY_OTHER) {
        totals_add(&writing->totals, line);
        records_add(&writing->records, line);
        add_facts(&writing->facts, line);
        if (line->kind == HISTORY_RUN)
            write_counted(writing, past_run_key(&line->run));
        writing->to_fold -= line->kind == HISTORY_RUN;
    } else if (line->text) {
        fprintf(writing->out, "%s\n", line->text);
    } else {
        history_line_write(writing->out, line);
    }
}

static bool is_twin(const Survey *survey, uint64_t key) {
    bool found = false;
    for (int i = 0; i < survey->twin_count; i++)
        found |= survey->twins[i] == key;
    return found;
}

// A line that was made from the run's score alone gives its place to the whole one.
static void copy_line(const HistoryLine *line, void *context) {
    Writing *writing = context;
    const Survey *survey = writing->survey;
    const uint64_t key = line->kind == HISTORY_RUN ? past_run_key(&line->run) : 0;
    if (key && adds_run(survey) && key == past_run_key(survey->run))
        write_line(writing, &(HistoryLine){HISTORY_RUN, .run = writing->run});
    else if (line->kind != HISTORY_STAMP && !is_twin(survey, key))
        write_line(writing, line);
}

static bool write_stamp(FILE *out, uint64_t stamp) {
    const bool is_there = fseek(out, (long)strlen(FIRST_LINE), SEEK_SET) == 0;
    history_line_write(out, &(HistoryLine){HISTORY_STAMP, .key = stamp});
    return is_there;
}

static bool print_file(FILE *out, void *context, Error *error) {
    Writing *writing = context;
    const Survey *survey = writing->survey;
    const bool appends =
        adds_run(survey) && !key_set_has(&survey->known, past_run_key(survey->run));
    const size_t runs = survey->lines - (size_t)survey->twin_count + survey->news.count + appends;
    const size_t most = survey->player->is_guest ? GUEST_HISTORY_MAX_RUNS : HISTORY_MAX_RUNS;
    writing->out = out;
    writing->to_fold = runs > most ? runs - most : 0;
    writing->is_folding = writing->to_fold > 0;
    fputs(FIRST_LINE, out);
    history_line_write(out, &(HistoryLine){HISTORY_STAMP, .key = 0});
    if (history_each(survey->player, copy_line, writing, error) == FILE_OFF_LIMITS)
        return false;
    for (size_t i = 0; i < survey->news.count; i++)
        write_line(writing, &(HistoryLine){HISTORY_RUN, .run = survey->news.items[i]});
    if (appends)
        write_line(writing, &(HistoryLine){HISTORY_RUN, .run = writing->run});
    end_folding(writing);
    if (writing->totals.failed || writing->records.failed || writing->facts.unsaved.failed)
        return error_out_of_memory(error);
    const long size = ftell(out);
    if (size > (long)history_file.max_bytes)
        return error_at(error, writing->path->text, 0, "it is full");
    if (!write_stamp(out, stamp_of(survey->scores_stamp, writing->profile, size)) ||
        fflush(out) != 0 || ferror(out))
        return file_fail(error, writing->path->text);
    return survey->state == FILE_SOUND || file_set_aside(writing->path, "damaged", INT_MAX, error);
}

// Each deed is named once, or the lists would be most of the file. A twin takes its own with it.
static void list_new_deeds(char *list, size_t size, const Survey *survey) {
    char deeds[LINE_MAX_BYTES], *rest = deeds;
    snprintf(deeds, sizeof deeds, "%s", survey->run->deeds);
    for (const char *deed; (deed = ini_next_item(&rest));)
        if (survey->twin_count > 0 || !profile_has_deed(&survey->facts, survey->run->rules, deed))
            text_add_item(list, size, ", ", deed);
}

static bool write_file(const Survey *survey, const Profile *profile, const Path *path,
                       Error *error) {
    char deeds[HISTORY_LIST_SIZE] = "";
    Writing writing = {.survey = survey, .profile = profile, .path = path};
    if (survey->run) {
        list_new_deeds(deeds, sizeof deeds, survey);
        writing.run = *survey->run;
        writing.run.deeds = deeds;
    }
    const bool written = file_print_locked(path, print_file, &writing, error);
    game_totals_fini(&writing.totals);
    enemy_records_fini(&writing.records);
    profile_fini(&writing.facts);
    return written;
}

static bool update(Survey *survey, Profile *profile, const Path *path, Error *damage,
                   Error *error) {
    take_survey(survey, damage);
    profile_add_all(profile, &survey->facts);
    if (survey->run)
        add_facts(profile, &(HistoryLine){HISTORY_RUN, .run = *survey->run});
    if (!has_news(survey))
        return true;
    if (survey->state == FILE_OFF_LIMITS)
        *error = *damage;
    return path && survey->state != FILE_OFF_LIMITS && write_file(survey, profile, path, error);
}

// Without a run there is seldom anything to write, and looking should leave no lock's file behind.
bool history_update(const Player *player, const PastRun *run, Profile *profile, Error *damage,
                    Error *error) {
    Survey survey = {.player = player};
    bool is_done = !run && update(&survey, profile, NULL, damage, error);
    survey_fini(&survey);
    if (is_done)
        return true;
    Path path;
    Lock lock;
    const bool is_locked = kept_file_lock(&history_file, player, &lock, &path, error);
    survey = (Survey){.player = player, .run = run};
    is_done = update(&survey, profile, is_locked ? &path : NULL, damage, error);
    lock_release(&lock);
    survey_fini(&survey);
    return is_done;
}
