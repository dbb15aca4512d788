#include "net/address.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "net/broker.h"
#include "net/socket.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"

#define PREFIX "kirimai-"

// Anyone can fill /tmp with sockets, and each that is listed costs a descriptor.
enum { MOST_LISTED = 400 };

enum { PRIVATE_MODE = 0600, PUBLIC_MODE = 0666 };

typedef struct {
    char text[sizeof PREFIX + CODE_MAX_BYTES + 32];
} SocketName;

// Public sockets have no folder of their own, as whoever made it could replace them all.
static bool folder_of(Path *folder, bool is_public, Error *error) {
    const char *chosen = getenv("KIRIMAI_PUBLIC_DIR");
    Path state;
    if (is_public)
        return path_format(folder, error, "%s", chosen && *chosen == '/' ? chosen : "/tmp");
    return path_of_folder(&state, FOLDER_STATE, error) &&
           path_format(folder, error, "%s/" GAMES_DIR, state.text);
}

static SocketName name_of(const Address *address) {
    SocketName name;
    char host[16] = "";
    if (address->host)
        snprintf(host, sizeof host, ".%08" PRIx32, address->host);
    snprintf(name.text, sizeof name.text, PREFIX "%s.%d%s", address->code.text, address->epoch,
             host);
    text_lower(name.text);
    return name;
}

static bool parse_name(Address *address, const char *text) {
    SocketName name;
    uint64_t epoch;
    Error ignored;
    if (strncmp(text, PREFIX, strlen(PREFIX)) != 0)
        return false;
    text_copy_printable(name.text, sizeof name.text, text + strlen(PREFIX));
    char *dot = strchr(name.text, '.');
    char *last_dot = strrchr(name.text, '.');
    if (last_dot != dot) {
        address->host = (uint32_t)strtoul(last_dot + 1, NULL, 16);
        *last_dot = '\0';
    }
    if (!dot || !text_to_unsigned(dot + 1, EPOCH_MOST, &epoch))
        return false;
    *dot = '\0';
    address->epoch = (int)epoch;
    return game_code_parse(&address->code, name.text, &ignored) &&
           strcmp(name_of(address).text, text) == 0;
}

static void list_folder(Addresses *all, bool is_public, const GameCode *code) {
    Path folder;
    Error ignored;
    DIR *dir = folder_of(&folder, is_public, &ignored) ? opendir(folder.text) : NULL;
    if (!dir)
        return;
    for (const struct dirent *entry; all->count < MOST_LISTED && (entry = readdir(dir));) {
        Address address = {.is_public = is_public};
        struct stat status;
        if (!parse_name(&address, entry->d_name) ||
            (code && !text_equal_any_case(code->text, address.code.text)) ||
            fstatat(dirfd(dir), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISSOCK(status.st_mode) || (!is_public && status.st_uid != geteuid()))
            continue;
        address.owner = status.st_uid;
        addresses_push(all, address);
    }
    closedir(dir);
}

static bool comes_before(const void *earlier, const void *later) {
    const Address *a = earlier, *b = later;
    return a->is_public != b->is_public ? b->is_public : a->epoch < b->epoch;
}

Addresses address_list(const GameCode *code) {
    Addresses all = {0};
    list_folder(&all, false, code);
    list_folder(&all, true, code);
    addresses_sort(&all, comes_before);
    return all;
}

// The broker trusts nothing about a request.
static int work_for_confined(BrokerTask task, const char *name) {
    Path folder, path;
    Error ignored;
    struct stat status;
    errno = EINVAL;
    if (!parse_name(&(Address){0}, name) || !folder_of(&folder, true, &ignored) ||
        !path_format(&path, &ignored, "%s/%s", folder.text, name))
        return -1;
    if (task == BROKER_LISTEN)
        return socket_listen(folder.text, name, PUBLIC_MODE);
    if (lstat(path.text, &status) != 0)
        return -1;
    errno = ENOTSOCK;
    if (S_ISSOCK(status.st_mode) && task == BROKER_CONNECT)
        return socket_connect(folder.text, name);
    if (S_ISSOCK(status.st_mode) && task == BROKER_REMOVE)
        unlink(path.text);
    return -1;
}

bool address_start_broker(Ruleset *ruleset, Error *error) {
    Path folder;
    if (!folder_of(&folder, true, error))
        return false;
    ruleset_allow(ruleset, folder.text, MAY_LIST);
    return broker_start(work_for_confined, error);
}

static bool needs_broker(const Address *address) {
    return address->is_public && broker_channel() >= 0;
}

static bool make_private(const Path *folder, Error *error) {
    Path inside;
    return path_format(&inside, error, "%s/socket", folder->text) &&
           file_make_folders(&inside, error) &&
           (chmod(folder->text, S_IRWXU) == 0 || file_fail(error, folder->text));
}

int address_listen(Address *address, Error *error) {
    Path folder;
    address->host = this_host();
    address->owner = geteuid();
    if (!folder_of(&folder, address->is_public, error) ||
        (!address->is_public && !make_private(&folder, error))) {
        errno = EACCES;
        return -1;
    }
    const SocketName name = name_of(address);
    const mode_t mode = address->is_public ? PUBLIC_MODE : PRIVATE_MODE;
    const int fd = needs_broker(address) ? broker_ask(BROKER_LISTEN, name.text)
                                         : socket_listen(folder.text, name.text, mode);
    const int cause = errno;
    if (fd < 0)
        error_at(error, folder.text, 0, "no socket can be made here: %s", strerror(cause));
    errno = cause;
    return fd;
}

int address_connect(const Address *address) {
    Path folder;
    Error ignored;
    uint32_t user;
    if (!folder_of(&folder, address->is_public, &ignored))
        return -1;
    const SocketName name = name_of(address);
    const int fd = needs_broker(address) ? broker_ask(BROKER_CONNECT, name.text)
                                         : socket_connect(folder.text, name.text);
    if (fd < 0 && (errno == ECONNREFUSED || errno == ENOENT)) {
        if (errno == ECONNREFUSED)
            address_remove(address);
        errno = ECONNREFUSED;
    }
    if (fd < 0 || (socket_peer_user(fd, &user) && user == address->owner))
        return fd;
    close(fd);
    errno = EPERM;
    return -1;
}

static bool path_of(Path *path, const Address *address) {
    Path folder;
    Error ignored;
    return folder_of(&folder, address->is_public, &ignored) &&
           path_format(path, &ignored, "%s/%s", folder.text, name_of(address).text);
}

void address_remove(const Address *address) {
    Path path;
    if (address->host != this_host())
        return;
    if (needs_broker(address))
        broker_ask(BROKER_REMOVE, name_of(address).text);
    else if (path_of(&path, address))
        unlink(path.text);
}

uint64_t address_inode(const Address *address) {
    Path path;
    struct stat status;
    return path_of(&path, address) && lstat(path.text, &status) == 0 ? status.st_ino : 0;
}

bool address_is_live(const Address *address) {
    const int fd = address_connect(address);
    if (fd < 0)
        return errno != ECONNREFUSED;
    close(fd);
    return true;
}

// It looks at every one, so that all the dead are removed.
bool address_find(const GameCode *code, Address *address) {
    Addresses all = address_list(code);
    bool found = false;
    for (size_t i = all.count; i-- > 0;) {
        if (!address_is_live(&all.items[i]))
            continue;
        *address = all.items[i];
        address->code = *code;
        found = true;
    }
    addresses_fini(&all);
    return found;
}

int address_claim(Address *address, Error *error) {
    const bool is_given = address->code.text[0];
    for (int tries = is_given ? 1 : 20; tries > 0; tries--) {
        if (!is_given)
            address->code = game_code_from(recording_fresh_id());
        if (address_find(&address->code, &(Address){0}))
            continue;
        const int fd = address_listen(address, error);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
    error_set(error, "another game has the code %s", address->code.text);
    return -1;
}

bool address_find_successor(const Address *address, const LobbyState *lobby, Address *successor) {
    Addresses all = {0};
    bool found = false;
    list_folder(&all, address->is_public, &address->code);
    addresses_sort(&all, comes_before);
    for (size_t i = all.count; !found && i-- > 0;) {
        const Address *other = &all.items[i];
        found = other->epoch > address->epoch &&
                (!other->is_public || lobby_has_user(lobby, other->owner)) &&
                address_is_live(other);
        if (found)
            *successor = *other;
    }
    addresses_fini(&all);
    return found;
}
