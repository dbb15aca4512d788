// The register of visitors is a folder with a file for each, which holds the nickname and the key,
// and is touched at each visit. The whole key is compared, so no hash has to be trusted. The
// file of an expired visitor stays for as long as their name is needed.
#include "store/guests/visitor.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/guests/guest.h"
#include "store/guests/lasting.h"
#include "store/guests/visitor_limits.h"
#include "store/host/register.h"
#include "store/runs/recording_dir.h"
#include "store/scores/score_file.h"
#include "store/settings/reader.h"

// The first line of an entry. A visitor whom 1.1 registered has none, and has unmarked folders.
#define ENTRY_FORMAT "kirimai visitor 2"

enum { SECONDS_IN_A_DAY = 24 * 60 * 60, ENTRY_MAX_BYTES = 64 * 1024 };
// The profiles and histories of expired visitors may take a quarter of the limit on disk.
enum { EXPIRED_SHARE_OF_DISK = 4 };

ARRAY_TYPE(Skeletons, skeletons, uint64_t)

// An expired visitor who has a profile or a history.
typedef struct {
    char nickname[NICKNAME_MAX_BYTES + 1];
    time_t last_seen;
    int64_t bytes;
} Absentee;

ARRAY_TYPE(Absentees, absentees, Absentee)

// The register, while it is locked.
typedef struct {
    Lock lock;
    VisitorLimits limits;
    bool has_read_scores;
    Skeletons scored; // the names in the scores; it has failed if those cannot all be read
} Register;

static bool is_registered(const char *nickname, bool *is_old) {
    Path path;
    Lines lines;
    Error ignored;
    *is_old = false;
    if (!nickname_check_form(nickname, &ignored) || !register_path(&path, nickname, &ignored) ||
        !lines_open(&lines, path.text, ENTRY_MAX_BYTES, &ignored))
        return false;
    char *first = lines_next(&lines);
    *is_old = !first || strcmp(text_trim(first), ENTRY_FORMAT) != 0;
    lines_close(&lines);
    return true;
}

static const UserFolder player_folders[] = {FOLDER_STATE, FOLDER_CONFIG};

static void remove_empty_folders(const Player *player) {
    Path path;
    Error ignored;
    for (size_t i = 0; i < COUNT_OF(player_folders); i++)
        if (player_path(&path, player, player_folders[i], "", &ignored))
            rmdir(path.text);
}

Player visitor_player(const char *nickname) {
    Player player = player_named(nickname, true);
    bool is_old;
    is_registered(nickname, &is_old);
    player.mark = is_old ? MARK_NONE : MARK_VISITOR;
    return player;
}

// A seat goes by its player's name, so the one who came second plays under another.
Player player_beside_visitors(const char *name, bool is_guest) {
    Player player = player_named(name, is_guest);
    bool is_old = false;
    if (player.is_owner)
        return player;
    if (is_registered(name, &is_old)) {
        memcpy(player.given_name, player.name, sizeof player.name);
        snprintf(player.name, sizeof player.name, "%s@guest", name);
    }
    player.mark = MARK_GUEST;
    player.mark = is_old || player_has_files(&player) ? MARK_GUEST : MARK_NONE;
    return player;
}

static bool has_namesake(const char *nickname) {
    const Player guest = player_beside_visitors(nickname, true);
    return player_has_files(&guest);
}

bool visitor_shares_folders(const Player *visitor) {
    return visitor->mark == MARK_NONE && has_namesake(visitor->name);
}

static void note_names(const ScoreEntry *entry, void *scored) {
    skeletons_push(scored, nickname_skeleton(entry->header.player));
    for (int seat = 0; seat < entry->header.setup.seats; seat++)
        skeletons_push(scored, nickname_skeleton(score_seat(entry, seat).player));
}

// Or might be. The scores are read once, though thousands may expire at one login.
static bool is_in_scores(Register *book, const char *nickname) {
    Error ignored;
    if (!book->has_read_scores && !scores_each(note_names, &book->scored, &ignored))
        book->scored.failed = true;
    book->has_read_scores = true;
    const uint64_t skeleton = nickname_skeleton(nickname);
    bool found = book->scored.failed;
    for (size_t i = 0; !found && i < book->scored.count; i++)
        found = book->scored.items[i] == skeleton;
    return found;
}

// Of an expired visitor. The entry goes last, so that the name is never free while a file is left.
static void free_name(Register *book, const char *nickname) {
    const Player visitor = visitor_player(nickname);
    Path path;
    Error ignored;
    if (!nickname_check_form(nickname, &ignored) || holdings_of(&visitor).has_others ||
        lasting_files_have_earnings(&visitor) || has_namesake(nickname) ||
        is_in_scores(book, nickname))
        return;
    if (settings_path(&path, &visitor, &ignored))
        unlink(path.text);
    lasting_files_remove(&visitor);
    remove_empty_folders(&visitor);
    if (!player_has_files(&visitor) && register_path(&path, nickname, &ignored))
        unlink(path.text);
}

static bool is_stale(const Register *book, const struct stat *entry) {
    return entry->st_mtime < time(NULL) - (time_t)book->limits.days * SECONDS_IN_A_DAY;
}

// Returns false for a visitor who is still connected. The settings, the profile and the history
// stay.
static bool expire(Register *book, const char *nickname) {
    const Player visitor = visitor_player(nickname);
    if (!holdings_of(&visitor).has_others)
        return true;
    if (guest_is_connected(&visitor))
        return false;
    if (visitor_shares_folders(&visitor))
        return true;
    recording_dirs_clear(&visitor);
    guest_remove_slots(&visitor);
    remove_empty_folders(&visitor);
    if (!player_has_files(&visitor))
        free_name(book, nickname);
    return true;
}

static void note_absentee(Absentees *absentees, const char *nickname, time_t last_seen) {
    const Player visitor = visitor_player(nickname);
    const Holdings holdings = holdings_of(&visitor);
    Absentee absentee = {.last_seen = last_seen, .bytes = holdings.lasting_bytes};
    text_copy_printable(absentee.nickname, sizeof absentee.nickname, nickname);
    if (holdings.lasting_bytes > 0 && !holdings.has_others)
        absentees_push(absentees, absentee);
}

static bool was_seen_later(const void *earlier, const void *later) {
    return ((const Absentee *)earlier)->last_seen > ((const Absentee *)later)->last_seen;
}

// Keys cost nothing, so those who have expired must not come to leave no room for the others.
static void forget_longest_absent(Register *book, Absentees *absentees) {
    int64_t room = ((int64_t)book->limits.disk << 20) / EXPIRED_SHARE_OF_DISK;
    absentees_sort(absentees, was_seen_later);
    for (size_t i = 0; i < absentees->count; i++) {
        if ((room -= absentees->items[i].bytes) >= 0)
            continue;
        const Player visitor = visitor_player(absentees->items[i].nickname);
        lasting_files_remove(&visitor);
        remove_empty_folders(&visitor);
        free_name(book, absentees->items[i].nickname);
    }
}

// Finds the visitor's nickname and expires others. It returns how many have not expired.
static int go_through_register(Register *book, Visitor *visitor) {
    char key[sizeof visitor->key];
    Path path;
    Error ignored;
    int count = 0;
    Absentees absentees = {0};
    DIR *dir = register_path(&path, "", &ignored) ? opendir(path.text) : NULL;
    for (const struct dirent *entry; dir && (entry = readdir(dir));) {
        struct stat status;
        if (!nickname_check_form(entry->d_name, &ignored) ||
            !register_path(&path, entry->d_name, &ignored) || stat(path.text, &status) != 0)
            continue;
        if (public_key_read(key, path.text) == KEY_FOUND && strcmp(key, visitor->key) == 0) {
            text_copy_printable(visitor->nickname, sizeof visitor->nickname, entry->d_name);
            utimensat(AT_FDCWD, path.text, NULL, 0);
        } else if (is_stale(book, &status) && expire(book, entry->d_name)) {
            note_absentee(&absentees, entry->d_name, status.st_mtime);
            continue;
        }
        count++;
    }
    if (dir)
        closedir(dir);
    forget_longest_absent(book, &absentees);
    absentees_fini(&absentees);
    return count;
}

static void close_register(Register *book) {
    lock_release(&book->lock);
    skeletons_fini(&book->scored);
}

// Call close_register either way.
static bool look_up(Register *book, Visitor *visitor, Error *error) {
    *book = (Register){0};
    if (!visitor_limits_load(&book->limits, error) || !register_lock(&book->lock, error))
        return false;
    const int count = go_through_register(book, visitor);
    return visitor->nickname[0] || count < book->limits.nicknames ||
           error_set(error, "this host is full: it has no room for a new visitor until an old "
                            "one expires");
}

// The host's paths are none of a visitor's business.
static bool without_path(Error *error) {
    const Error cause = *error;
    return cause.file[0] == '/'
               ? error_set(error, "this host cannot keep its visitors' files: %s", cause.cause)
               : false;
}

bool visitor_admit(Visitor *visitor, Error *error) {
    *visitor = (Visitor){0};
    if (public_key_read(visitor->key, getenv("SSH_USER_AUTH")) != KEY_FOUND)
        return error_set(error, "a visitor is known by an SSH key, and $SSH_USER_AUTH names none: "
                                "log in with a key, to an sshd that has \"ExposeAuthInfo yes\"");
    // No player's name begins with a full stop.
    snprintf(visitor->newcomer.name, sizeof visitor->newcomer.name, ".new-%016" PRIx64,
             recording_fresh_id());
    Register book;
    const bool admitted =
        look_up(&book, visitor, error) && visitor_limits_enter(&book.limits, error);
    close_register(&book);
    return admitted || without_path(error);
}

// In the register, which `book` is given for, it first frees the names of expired visitors.
static bool has_look_alike(UserFolder top, const char *folder, const char *nickname,
                           Register *book) {
    Path path;
    Error ignored;
    bool found = false;
    DIR *dir = path_in(&path, top, folder, &ignored) ? opendir(path.text) : NULL;
    if (!dir)
        return false;
    for (const struct dirent *entry; !found && (entry = readdir(dir));) {
        struct stat status;
        if (entry->d_name[0] == '.' || !nicknames_look_alike(entry->d_name, nickname))
            continue;
        if (book && fstatat(dirfd(dir), entry->d_name, &status, 0) == 0 && is_stale(book, &status))
            free_name(book, entry->d_name);
        found = faccessat(dirfd(dir), entry->d_name, F_OK, 0) == 0;
    }
    closedir(dir);
    return found;
}

static bool is_taken(Register *book, const char *nickname) {
    return nicknames_look_alike(nickname, player_named(NULL, false).name) ||
           has_look_alike(FOLDER_STATE, "visitors", nickname, book) ||
           has_look_alike(FOLDER_STATE, "players", nickname, NULL) ||
           has_look_alike(FOLDER_CONFIG, "players", nickname, NULL) || is_in_scores(book, nickname);
}

// It is done while the register is locked, before another connection of the key can make them.
static void rename_folders(const Visitor *visitor) {
    const Player named = visitor_player(visitor->nickname);
    Path from, to;
    Error ignored;
    for (size_t i = 0; visitor->newcomer.name[0] && i < COUNT_OF(player_folders); i++)
        if (player_path(&from, &visitor->newcomer, player_folders[i], "", &ignored) &&
            player_path(&to, &named, player_folders[i], "", &ignored))
            rename(from.text, to.text);
}

static bool add_entry(Register *book, Visitor *visitor, const char *nickname, Error *error) {
    char content[sizeof ENTRY_FORMAT "\npublickey \n" + sizeof visitor->key];
    Path path;
    if (is_taken(book, nickname))
        return error_set(error, "\"%s\" is taken, or looks like a taken name", nickname);
    snprintf(content, sizeof content, ENTRY_FORMAT "\npublickey %s\n", visitor->key);
    if (!register_path(&path, nickname, error) ||
        !file_replace_locked(&path, content, strlen(content), error))
        return false;
    text_copy_printable(visitor->nickname, sizeof visitor->nickname, nickname);
    rename_folders(visitor);
    return true;
}

// The same key may have chosen one meanwhile, in another connection. That one stands.
bool visitor_choose_nickname(Visitor *visitor, const char *nickname, Error *error) {
    if (!nickname_check_form(nickname, error))
        return false;
    if (nickname_is_label(nickname))
        return error_set(error, "\"%s\" is taken: it looks like a word that the game shows",
                         nickname);
    Register book;
    const bool chosen = look_up(&book, visitor, error) &&
                        (visitor->nickname[0] || add_entry(&book, visitor, nickname, error));
    close_register(&book);
    return chosen || without_path(error);
}

void visitor_clear_newcomer(const Visitor *visitor) {
    remove_empty_folders(&visitor->newcomer);
}
