// Links are followed here, so a confined process must not be able to make one: it would lead the
// next process to be given the link's target.
#include "store/host/grants.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/runs/recording_dir.h"
#include "store/scores/score_file.h"
#include "store/settings/reader.h"
#include "store/text/migration.h"

enum {
    MAY_KEEP_FILES = MAY_READ | MAY_LIST | MAY_WRITE | MAY_MAKE_FILE | MAY_REMOVE,
    MAY_KEEP_FOLDERS = MAY_KEEP_FILES | MAY_MAKE_FOLDER | MAY_REMOVE_FOLDER,
    MAY_KEEP_RUNS = MAY_KEEP_FOLDERS | MAY_CHANGE_FOLDER,
};

// If it cannot be made, whatever would be saved in it fails later, with its own message.
static void make_folder(const Path *folder) {
    Path inside;
    Error ignored;
    if (path_format(&inside, &ignored, "%s/file", folder->text))
        file_make_folders(&inside, &ignored);
}

static void grant_folder(Ruleset *ruleset, UserFolder top, const char *name, uint64_t rights) {
    Path folder;
    Error ignored;
    if (!path_in(&folder, top, name, &ignored))
        return;
    make_folder(&folder);
    ruleset_allow(ruleset, folder.text, rights);
}

// Where the file system refuses locks, links stand in for them, and must be allowed.
static uint64_t rights_for_locks(void) {
    Path path;
    Error ignored;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    const int fd = path_in(&path, FOLDER_STATE, SCORES_LOCK, &ignored)
                       ? open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)
                       : -1;
    if (fd < 0)
        return 0;
    const bool is_refused = fcntl(fd, F_GETLK, &whole) != 0;
    close(fd);
    return is_refused ? MAY_MAKE_LINK : 0;
}

static bool holds_state_folder(const char *path) {
    char outer[PATH_MAX], inner[PATH_MAX];
    Path state;
    Error ignored;
    if (!path_of_folder(&state, FOLDER_STATE, &ignored) || !realpath(state.text, inner) ||
        !realpath(path, outer))
        return false;
    const size_t length = strlen(outer);
    return strncmp(inner, outer, length) == 0 &&
           (length == 1 || inner[length] == '/' || !inner[length]);
}

// The host's key is in the state folder, and XDG_CONFIG_HOME may be XDG_STATE_HOME.
void grant_reading(Ruleset *ruleset, const char *path) {
    ruleset_allow(ruleset, path, holds_state_folder(path) ? MAY_LIST : MAY_LIST | MAY_READ);
}

static void grant_rules_folders(Ruleset *ruleset) {
    Path path;
    Error ignored;
    if (path_of_folder(&path, FOLDER_CONFIG, &ignored)) {
        make_folder(&path);
        grant_reading(ruleset, path.text);
    }
    if (path_in(&path, FOLDER_CONFIG, "rules", &ignored))
        grant_reading(ruleset, path.text);
    grant_reading(ruleset, PKGDATADIR "/rules");
}

// The right is to all of players/, since those who come later have no folder yet.
static void grant_kept_games(Ruleset *ruleset) {
    Path players, kept;
    Error ignored;
    grant_folder(ruleset, FOLDER_STATE, RECORDINGS_DIR, MAY_READ);
    grant_folder(ruleset, FOLDER_STATE, "players", MAY_READ);
    DIR *dir = path_in(&players, FOLDER_STATE, "players", &ignored) ? opendir(players.text) : NULL;
    if (!dir)
        return;
    for (const struct dirent *entry; (entry = readdir(dir));) {
        struct stat status;
        if (fstatat(dirfd(dir), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISLNK(status.st_mode) &&
            path_format(&kept, &ignored, "%s/%s/" RECORDINGS_DIR, players.text, entry->d_name))
            grant_reading(ruleset, kept.text);
    }
    closedir(dir);
}

void grant_results(Ruleset *ruleset) {
    grant_folder(ruleset, FOLDER_STATE, SCORES_DIR, MAY_READ);
    scores_hold_old_files();
    grant_kept_games(ruleset);
}

void grant_shared_files(Ruleset *ruleset) {
    Path visitors;
    Error ignored;
    grant_folder(ruleset, FOLDER_STATE, SCORES_DIR, MAY_KEEP_FILES);
    grant_folder(ruleset, FOLDER_STATE, SCORES_DIR, rights_for_locks());
    if (path_in(&visitors, FOLDER_STATE, "visitors", &ignored))
        grant_reading(ruleset, visitors.text);
    grant_rules_folders(ruleset);
}

void grant_sockets(Ruleset *ruleset, const char *folder) {
    grant_folder(ruleset, FOLDER_STATE, folder, MAY_KEEP_FOLDERS | MAY_MAKE_SOCKET | MAY_CONNECT);
}

// Settings that are a link to elsewhere can be read, but not saved: they may be another's.
static void grant_settings(Ruleset *ruleset, const Player *guest) {
    Path path;
    Lines lines;
    Error ignored;
    if (!player_path(&path, guest, FOLDER_CONFIG, "", &ignored))
        return;
    make_folder(&path);
    ruleset_allow(ruleset, path.text, MAY_KEEP_FILES);
    if (!settings_path(&path, guest, &ignored))
        return;
    // Converting an old release's file needs libc's modules, and replaces the file.
    if (migration_open(&lines, &path, SETTINGS_MAX_BYTES, &ignored))
        lines_close(&lines);
    grant_reading(ruleset, path.text);
}

void grant_own_files(Ruleset *ruleset, const Player *guest) {
    static const char *const may_be_links[] = {RUNS_DIR, RECORDINGS_DIR};
    const uint64_t for_locks = rights_for_locks();
    Path folder;
    Error ignored;
    if (player_path(&folder, guest, FOLDER_STATE, "", &ignored)) {
        make_folder(&folder);
        ruleset_allow(ruleset, folder.text, MAY_KEEP_RUNS | for_locks);
    }
    for (size_t i = 0; !for_locks && i < COUNT_OF(may_be_links); i++)
        if (player_path(&folder, guest, FOLDER_STATE, may_be_links[i], &ignored))
            ruleset_allow(ruleset, folder.text, MAY_KEEP_RUNS);
    grant_settings(ruleset, guest);
}

void grant_registration(Ruleset *ruleset) {
    const uint64_t for_locks = rights_for_locks();
    grant_folder(ruleset, FOLDER_STATE, "visitors", MAY_KEEP_FILES | for_locks);
    grant_folder(ruleset, FOLDER_STATE, "players", MAY_KEEP_RUNS | for_locks);
    grant_folder(ruleset, FOLDER_CONFIG, "players", MAY_KEEP_FOLDERS);
    Path limits;
    Error ignored;
    if (path_in(&limits, FOLDER_CONFIG, "visitors.ini", &ignored))
        grant_reading(ruleset, limits.text);
}
