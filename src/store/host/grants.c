// Links are followed here, so a confined process must not be able to make one: it would lead the
// next process to be given the link's target.
#include "store/host/grants.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/rules/source.h"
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

// A folder is within itself.
static bool is_within(const char *inner_path, const char *outer_path) {
    char inner[PATH_MAX], outer[PATH_MAX];
    if (!realpath(inner_path, inner) || !realpath(outer_path, outer))
        return false;
    const size_t length = strlen(outer);
    return strncmp(inner, outer, length) == 0 &&
           (length == 1 || inner[length] == '/' || !inner[length]);
}

// host/ may not exist yet, or be a link.
static bool overlaps_hosts_files(const char *path) {
    Path state, host;
    Error ignored;
    return path_of_folder(&state, FOLDER_STATE, &ignored) &&
           path_in(&host, FOLDER_STATE, "host", &ignored) &&
           (is_within(state.text, path) || is_within(host.text, path) ||
            is_within(path, host.text));
}

// XDG_CONFIG_HOME may be XDG_STATE_HOME, and a mod may name any file as its base.
void grant_reading(Ruleset *ruleset, const char *path) {
    ruleset_allow(ruleset, path, overlaps_hosts_files(path) ? MAY_LIST : MAY_LIST | MAY_READ);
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
    if (path_in(&visitors, FOLDER_STATE, "visitors", &ignored))
        grant_reading(ruleset, visitors.text);
    grant_rules_folders(ruleset);
}

void grant_sockets(Ruleset *ruleset, const char *folder) {
    grant_folder(ruleset, FOLDER_STATE, folder, MAY_KEEP_FOLDERS | MAY_MAKE_SOCKET | MAY_CONNECT);
}

static bool is_offered_as_mod(const char *path) {
    RulesList list = rules_list();
    Path mod;
    bool found = list.failed;
    for (size_t i = 0; !found && i < list.count; i++)
        found = rules_find_file(&mod, list.items[i].name) && file_is_same(path, mod.text);
    rules_list_fini(&list);
    return found;
}

// Whoever could write a mod could name any file as its base, for the next process to be given.
static bool may_write_through(const Path *link) {
    struct stat status;
    return lstat(link->text, &status) == 0 && S_ISLNK(status.st_mode) &&
           stat(link->text, &status) == 0 && S_ISREG(status.st_mode) &&
           !overlaps_hosts_files(link->text) && !is_offered_as_mod(link->text);
}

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
    if (may_write_through(&path))
        ruleset_allow(ruleset, path.text, MAY_WRITE);
}

void grant_own_files(Ruleset *ruleset, const Player *guest) {
    static const char *const may_be_links[] = {RUNS_DIR, RECORDINGS_DIR};
    Path folder;
    Error ignored;
    if (player_path(&folder, guest, FOLDER_STATE, "", &ignored)) {
        make_folder(&folder);
        ruleset_allow(ruleset, folder.text, MAY_KEEP_RUNS);
    }
    for (size_t i = 0; i < COUNT_OF(may_be_links); i++)
        if (player_path(&folder, guest, FOLDER_STATE, may_be_links[i], &ignored))
            ruleset_allow(ruleset, folder.text, MAY_KEEP_RUNS);
    grant_settings(ruleset, guest);
}
