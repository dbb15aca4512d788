// The register of visitors is a folder with a file for each, which holds the nickname and the key,
// and is touched at each visit. The whole key is compared, so no hash has to be trusted.
#include "net/visitors/visitor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "net/visitors/limits.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/scores/score_file.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum { SECONDS_IN_A_DAY = 24 * 60 * 60, KEY_FILE_MAX_BYTES = 64 * 1024 };

// What is left of a name once look-alikes are made the same, as Unicode's TR39 calls it.
typedef struct {
    char text[2 * PLAYER_NAME_MAX_BYTES + 1];
} Skeleton;

static Skeleton skeleton_of(const char *name) {
    // A character, and then what it passes for.
    static const char *const look_alikes[] = {"0o", "1l", "il", "2z", "5s", "8b", "mrn", "wvv"};
    Skeleton skeleton = {0};
    size_t length = 0;
    for (; *name && length + 2 < sizeof skeleton.text; name++) {
        const char letter[] = {(char)(*name >= 'A' && *name <= 'Z' ? *name | 0x20 : *name), '\0'};
        const char *form = strchr(" _-.@", *letter) ? "" : letter;
        for (size_t i = 0; i < COUNT_OF(look_alikes); i++)
            if (look_alikes[i][0] == *letter)
                form = look_alikes[i] + 1;
        for (; *form; form++)
            skeleton.text[length++] = *form;
    }
    return skeleton;
}

static bool look_alike(const char *name, const char *other) {
    return strcmp(skeleton_of(name).text, skeleton_of(other).text) == 0;
}

static bool check_nickname(const char *nickname, Error *error) {
    const size_t length = strlen(nickname);
    return (length >= NICKNAME_MIN_BYTES && length <= NICKNAME_MAX_BYTES &&
            strspn(nickname, LETTERS_AND_DIGITS "-_") == length &&
            strspn(nickname, LETTERS_AND_DIGITS) > 0) ||
           error_set(error,
                     "a nickname is %d to %d of A to Z, 0 to 9, - and _, and begins with a letter "
                     "or digit",
                     NICKNAME_MIN_BYTES, NICKNAME_MAX_BYTES);
}

static bool state_path(Path *path, const char *folder, const char *name, Error *error) {
    Path state;
    return path_of_folder(&state, FOLDER_STATE, error) &&
           path_format(path, error, "%s/%s/%s", state.text, folder, name);
}

// Both sshd's file and the register's have a line "publickey TYPE BASE64".
static bool read_key(char key[LINE_MAX_BYTES + 1], const char *path) {
    Lines lines;
    Error ignored;
    bool found = false;
    if (!lines_open(&lines, path, KEY_FILE_MAX_BYTES, &ignored))
        return false;
    for (char *text; !found && (text = lines_next(&lines));) {
        const char *method = take_word(&text), *type = take_word(&text), *blob = take_word(&text);
        found = strcmp(method, "publickey") == 0 && *blob &&
                snprintf(key, LINE_MAX_BYTES + 1, "%s %s", type, blob) <= LINE_MAX_BYTES;
    }
    lines_close(&lines);
    return found;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static bool remove_files(const Player *player, UserFolder folder) {
    Path path;
    Error ignored;
    return player_path(&path, player, folder, "", &ignored) &&
           (nftw(path.text, remove_one, 8, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT);
}

// The entry goes last, so that the nickname is never free while any of its data is left.
static bool expire(const char *nickname, const Path *entry) {
    const Player player = player_named(nickname, true);
    return remove_files(&player, FOLDER_CONFIG) && remove_files(&player, FOLDER_STATE) &&
           unlink(entry->text) == 0;
}

// Finds the visitor's nickname and expires others. It returns how many visitors are left.
static int go_through_register(Visitor *visitor, const VisitorLimits *limits) {
    const time_t oldest = time(NULL) - (time_t)limits->days * SECONDS_IN_A_DAY;
    char key[sizeof visitor->key];
    Path path;
    Error ignored;
    int count = 0;
    DIR *dir = state_path(&path, "visitors", "", &ignored) ? opendir(path.text) : NULL;
    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        struct stat status;
        if (!check_nickname(entry->d_name, &ignored) ||
            !state_path(&path, "visitors", entry->d_name, &ignored) ||
            stat(path.text, &status) != 0)
            continue;
        if (read_key(key, path.text) && strcmp(key, visitor->key) == 0) {
            text_copy_printable(visitor->nickname, sizeof visitor->nickname, entry->d_name);
            utimensat(AT_FDCWD, path.text, NULL, 0);
        } else if (status.st_mtime < oldest && expire(entry->d_name, &path)) {
            continue;
        }
        count++;
    }
    if (dir)
        closedir(dir);
    return count;
}

static bool open_register(Lock *lock, VisitorLimits *limits, Error *error) {
    Path path;
    return visitor_limits_load(limits, error) && state_path(&path, "visitors", ".lock", error) &&
           lock_take(lock, &path, error);
}

static bool look_up(Visitor *visitor, const VisitorLimits *limits, Error *error) {
    const int count = go_through_register(visitor, limits);
    return visitor->nickname[0] || count < limits->nicknames ||
           error_set(error, "this host is full: it has no room for a new visitor until an old "
                            "one's data expires");
}

// The host's paths are none of a visitor's business.
static bool without_path(Error *error) {
    const Error cause = *error;
    return cause.file[0] == '/'
               ? error_set(error, "this host cannot keep its visitors' files: %s", cause.cause)
               : false;
}

bool visitor_admit(Visitor *visitor, Error *error) {
    const char *path = getenv("SSH_USER_AUTH");
    VisitorLimits limits;
    *visitor = (Visitor){0};
    if (!path || !read_key(visitor->key, path))
        return error_set(error, "a visitor is known by an SSH key, and $SSH_USER_AUTH names none: "
                                "log in with a key, to an sshd that has \"ExposeAuthInfo yes\"");
    Lock lock = {0};
    const bool admitted = open_register(&lock, &limits, error) &&
                          look_up(visitor, &limits, error) && visitor_limits_enter(&limits, error);
    lock_release(&lock);
    return admitted || without_path(error);
}

static bool has_look_alike(const char *folder, const char *nickname) {
    Path path;
    Error ignored;
    bool found = false;
    DIR *dir = state_path(&path, folder, "", &ignored) ? opendir(path.text) : NULL;
    if (!dir)
        return false;
    for (const struct dirent *entry; !found && (entry = readdir(dir));)
        found = entry->d_name[0] != '.' && look_alike(entry->d_name, nickname);
    closedir(dir);
    return found;
}

static bool has_look_alike_player(const ScoreEntry *entry, const void *nickname) {
    bool found = look_alike(entry->header.player, nickname);
    for (int seat = 0; seat < setup_seats(&entry->header.setup); seat++)
        found |= look_alike(score_seat(entry, seat).player, nickname);
    return found;
}

// Or might be, if the scores cannot be read.
static bool is_in_scores(const char *nickname) {
    Scores scores;
    Error ignored;
    const bool found =
        !scores_select(&scores, has_look_alike_player, nickname, &ignored) || scores.count > 0;
    scores_fini(&scores);
    return found;
}

static bool is_taken(const char *nickname) {
    static const char *const reserved[] = {"bot",   "you",     "empty",   "nobody", "host",  "root",
                                           "admin", "kirimai", "skilled", "masher", "remote"};
    bool taken = look_alike(nickname, player_named(NULL, false).name);
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        taken |= look_alike(nickname, reserved[i]);
    return taken || has_look_alike("visitors", nickname) || has_look_alike("players", nickname) ||
           is_in_scores(nickname);
}

static bool add_entry(Visitor *visitor, const char *nickname, Error *error) {
    char content[sizeof "publickey \n" + sizeof visitor->key];
    Path path;
    if (is_taken(nickname))
        return error_set(error, "\"%s\" is taken, or looks like a taken name", nickname);
    snprintf(content, sizeof content, "publickey %s\n", visitor->key);
    if (!state_path(&path, "visitors", nickname, error) ||
        !file_replace_locked(&path, content, strlen(content), error))
        return false;
    text_copy_printable(visitor->nickname, sizeof visitor->nickname, nickname);
    return true;
}

// The same key may have chosen one meanwhile, in another connection. That one stands.
bool visitor_choose_nickname(Visitor *visitor, const char *nickname, Error *error) {
    VisitorLimits limits;
    if (!check_nickname(nickname, error))
        return false;
    Lock lock = {0};
    const bool chosen = open_register(&lock, &limits, error) && look_up(visitor, &limits, error) &&
                        (visitor->nickname[0] || add_entry(visitor, nickname, error));
    lock_release(&lock);
    return chosen || without_path(error);
}

VisitorWish visitor_wish(const char *command) {
    char words[64], *rest = words;
    VisitorWish wish = {.kind = WISH_MENU};
    Error ignored;
    if (!command || strlen(command) >= sizeof words)
        return wish;
    text_copy_printable(words, sizeof words, command);
    rest = text_trim(rest);
    const char *verb = take_word(&rest);
    if (strcmp(verb, "kirimai") == 0)
        verb = take_word(&rest);
    const bool joins = strcmp(verb, "join") == 0;
    if ((joins || strcmp(verb, "watch") == 0) &&
        (!*rest || game_code_parse(&wish.code, rest, &ignored)))
        wish.kind = joins ? WISH_JOIN : WISH_WATCH;
    return wish;
}
