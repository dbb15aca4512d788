#include "store/guests/lasting.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/profile/facts.h"
#include "store/profile/history_line.h"

enum { BLOCK_BYTES = 4096 };

static bool is_lasting(const char *name) {
    return strncmp(name, PROFILE_FILE, strlen(PROFILE_FILE)) == 0 ||
           strncmp(name, HISTORY_FILE, strlen(HISTORY_FILE)) == 0;
}

static DIR *open_folder(const Player *player) {
    Path path;
    Error ignored;
    errno = ENOENT;
    return player_path(&path, player, FOLDER_STATE, "", &ignored) ? opendir(path.text) : NULL;
}

Holdings holdings_of(const Player *player) {
    DIR *dir = open_folder(player);
    Holdings holdings = {.has_others = !dir && errno != ENOENT && errno != ENOTDIR};
    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        const char *name = entry->d_name;
        struct stat status;
        if (!is_lasting(name))
            holdings.has_others |= strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
        else if (fstatat(dirfd(dir), name, &status, AT_SYMLINK_NOFOLLOW) == 0)
            holdings.lasting_bytes += (status.st_size / BLOCK_BYTES + 1) * BLOCK_BYTES;
    }
    if (dir)
        closedir(dir);
    return holdings;
}

bool lasting_files_have_earnings(const Player *player) {
    Path path;
    Error trouble;
    Profile profile = {0};
    profile_load(&profile, player, &trouble);
    const bool has_any = trouble.message[0] || profile_digest_of_earnings(&profile) != 0 ||
                         (player_path(&path, player, FOLDER_STATE, HISTORY_FILE, &trouble) &&
                          access(path.text, F_OK) == 0);
    profile_fini(&profile);
    return has_any;
}

void lasting_files_remove(const Player *player) {
    DIR *dir = open_folder(player);
    for (const struct dirent *entry; dir && (entry = readdir(dir));)
        if (is_lasting(entry->d_name))
            unlinkat(dirfd(dir), entry->d_name, 0);
    if (dir)
        closedir(dir);
}
