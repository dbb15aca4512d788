#include "store/runs/run_list.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "store/fs/lock.h"
#include "store/recording/reader.h"
#include "store/runs/archive.h"

static bool is_in_play(const Path *path) {
    const int fd = open(path->text, O_RDONLY);
    pid_t holder;
    if (fd < 0)
        return false;
    const bool held = lock_is_held(fd, &holder);
    close(fd);
    return held;
}

// Returns whether it is unfinished, or might be.
static bool summarize(RunSummary *summary, const Player *player) {
    Path path;
    Recording recording = {0};
    Error *trouble = &summary->trouble;
    if (shelf_path(&path, player, SHELF_OF_RUNS, summary->file.name.text, trouble) &&
        recording_load(&recording, path.text, trouble)) {
        trouble->message[0] = '\0';
        summary->is_in_play = is_in_play(&path);
        summary->heading = recording.heading;
        summary->ticks = recording_length(&recording);
        summary->wave = recording_checkpoint(&recording, summary->ticks)->wave;
    }
    const bool has_ended = recording_has_ended(&recording);
    recording_fini(&recording);
    return !has_ended;
}

RunList runs_list(const Player *player) {
    Shelf shelf = shelf_list(player, SHELF_OF_RUNS);
    RunList list = {0};
    for (size_t i = 0; i < shelf.count; i++) {
        RunSummary summary = {.file = shelf.items[i]};
        if (summarize(&summary, player))
            run_list_push(&list, summary);
    }
    shelf_fini(&shelf);
    return list;
}

// Returns whether the file counts against the limit. A score that could not be saved waits for as
// long as it takes, unless it is a guest's, whose disk is bounded.
static bool settle(const Player *player, const Path *path) {
    Recording recording;
    Error ignored;
    bool counts = recording_load(&recording, path->text, &ignored);
    if (counts && recording_has_ended(&recording))
        counts = recording.heading.id && !archive_add(player, &recording, path, &ignored) &&
                 player->is_guest;
    recording_fini(&recording);
    return counts;
}

// A look at its last line, which takes far less time than reading it.
static bool seems_to_have_ended(const Path *path) {
    char tail[256] = "";
    FILE *file = fopen(path->text, "rb");
    if (!file)
        return false;
    if (fseek(file, 1 - (long)sizeof tail, SEEK_END) == 0)
        tail[fread(tail, 1, sizeof tail - 1, file)] = '\0';
    fclose(file);
    return strstr(tail, "\nend ") != NULL;
}

static void tidy_while_locked(const Player *player) {
    Shelf shelf = shelf_list(player, SHELF_OF_RUNS);
    int kept = 0;
    for (size_t i = 0; i < shelf.count; i++) {
        Path path;
        Error ignored;
        if (!shelf_path(&path, player, SHELF_OF_RUNS, shelf.items[i].name.text, &ignored) ||
            is_in_play(&path))
            continue;
        // This comes before a game's first frame, and usually there is nothing to do.
        const bool matters = shelf.count > RUNS_KEPT || seems_to_have_ended(&path);
        if (matters && settle(player, &path) && ++kept > RUNS_KEPT)
            unlink(path.text);
    }
    shelf_fini(&shelf);
}

void runs_tidy(const Player *player) {
    Shelf shelf = shelf_list(player, SHELF_OF_RUNS);
    Error ignored;
    const int lock = shelf.count > 0 ? shelf_lock(player, &ignored) : -1;
    shelf_fini(&shelf);
    if (lock >= 0)
        tidy_while_locked(player);
    lock_release(lock);
}
