#include "store/host/landlock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include "store/host/seccomp.h"

// The version that first controls each.
enum {
    ABI_CHANGE_FOLDER = 2, // Linux 5.19; before it, no file can move to another folder
    ABI_TRUNCATE = 3,      // 6.2
    ABI_TCP = 4,           // 6.7
    ABI_IOCTL = 5,         // 6.10
    ABI_ABSTRACT = 6,      // 6.12
    ABI_UNIX = 9,          // 7.1
    ABI_UDP = 10,
};

const char *landlock_describe(int abi) {
#define CONFINED "Landlock confines visitors to the game's files, and they can start no program"
    if (abi >= ABI_UDP)
        return CONFINED ", use no TCP or UDP, and reach no Unix socket but the games'.";
    if (abi >= ABI_UNIX)
        return CONFINED ", use no TCP, and reach no Unix socket but the games'. This kernel cannot "
                        "stop UDP.";
    if (abi >= ABI_TCP)
        return CONFINED " and use no TCP. This kernel cannot stop UDP, or Unix sockets such as "
                        "tmux's.";
    if (abi >= ABI_TRUNCATE)
        return CONFINED ". This kernel cannot stop TCP, UDP, or Unix sockets such as tmux's.";
    if (abi > 0)
        return CONFINED ". This kernel cannot stop TCP, UDP, Unix sockets such as tmux's, or the "
                        "emptying of a file.";
    return "Visitors are not confined, as this kernel or build has no Landlock: a bug in the game "
           "could reach all that this account can.";
}

#ifdef SYS_landlock_create_ruleset

enum { ASK_VERSION = 1, RULE_PATH_BENEATH = 1, NET_TCP = 3, NET_UDP = 3 << 2, SCOPE_ABSTRACT = 1 };

int landlock_abi(void) {
    const long abi = syscall(SYS_landlock_create_ruleset, NULL, (size_t)0, ASK_VERSION);
    return abi > 0 ? (int)abi : 0;
}

// Each version added the next bit.
static uint64_t handled_by(int abi) {
    const int bits = 13 + (abi >= ABI_CHANGE_FOLDER) + (abi >= ABI_TRUNCATE) + (abi >= ABI_IOCTL) +
                     (abi >= ABI_UNIX);
    return (UINT64_C(1) << bits) - 1;
}

// An older kernel takes a longer struct than its own, if the rest is zero.
Ruleset ruleset_open(void) {
    const int abi = landlock_abi();
    if (abi == 0)
        return (Ruleset){.fd = -1};
    const struct {
        uint64_t files, network, scopes;
    } handled = {handled_by(abi), (abi >= ABI_TCP ? NET_TCP : 0U) | (abi >= ABI_UDP ? NET_UDP : 0U),
                 abi >= ABI_ABSTRACT ? SCOPE_ABSTRACT : 0U};
    const int fd = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    return (Ruleset){.fd = fd, .handled = handled.files, .failure = fd < 0 ? errno : 0};
}

// The kernel refuses a folder's rights for a file. It takes no rule for a pipe, which needs none.
void ruleset_allow(Ruleset *ruleset, const char *path, uint64_t rights) {
    struct stat status;
    const int fd = ruleset->fd < 0 ? -1 : open(path, O_PATH | O_CLOEXEC);
    if (fd < 0)
        return;
    if (fstat(fd, &status) != 0 || !S_ISDIR(status.st_mode))
        rights &= MAY_READ | MAY_WRITE;
    const struct __attribute__((packed)) {
        uint64_t rights;
        int32_t fd;
    } rule = {rights & ruleset->handled, fd};
    if (rule.rights &&
        syscall(SYS_landlock_add_rule, ruleset->fd, RULE_PATH_BENEATH, &rule, 0) != 0 &&
        errno != EBADFD && !ruleset->failure)
        ruleset->failure = errno;
    close(fd);
}

static bool restrict_self(int ruleset) {
    return prctl(PR_SET_NO_NEW_PRIVS, 1UL, 0UL, 0UL, 0UL) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 &&
           (landlock_abi() < ABI_TCP || seccomp_refuse_network_streams());
}

// A kernel that has Landlock is never played on unconfined, since the host was told otherwise.
bool ruleset_enforce(Ruleset *ruleset, Error *error) {
    if (ruleset->fd >= 0) {
        if (!ruleset->failure && !restrict_self(ruleset->fd))
            ruleset->failure = errno;
        close(ruleset->fd);
        ruleset->fd = -1;
    }
    return !ruleset->failure ||
           error_set(error, "the game cannot confine itself: %s", strerror(ruleset->failure));
}

#else

int landlock_abi(void) {
    return 0;
}

Ruleset ruleset_open(void) {
    return (Ruleset){.fd = -1};
}

void ruleset_allow(Ruleset *ruleset, const char *path, uint64_t rights) {
    (void)ruleset, (void)path, (void)rights;
}

bool ruleset_enforce(Ruleset *ruleset, Error *error) {
    (void)ruleset, (void)error;
    return true;
}

#endif
