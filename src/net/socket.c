#include "net/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "store/recording/recording.h"

// Closes the descriptor, if it is one, and keeps errno.
static int discard(int fd) {
    const int cause = errno;
    if (fd >= 0)
        close(fd);
    errno = cause;
    return -1;
}

static int without_blocking(int fd) {
    return fd >= 0 && fcntl(fd, F_SETFL, O_NONBLOCK) == 0 ? fd : discard(fd);
}

// sun_path holds about 100 bytes. On Linux, an open folder has a short name whatever its path.
static bool locate(struct sockaddr_un *place, const char *folder, int folder_fd, const char *name) {
    const size_t room = sizeof place->sun_path;
    *place = (struct sockaddr_un){.sun_family = AF_UNIX};
    if ((size_t)snprintf(place->sun_path, room, "%s/%s", folder, name) < room)
        return true;
    if (access("/proc/self/fd", F_OK) == 0 &&
        (size_t)snprintf(place->sun_path, room, "/proc/self/fd/%d/%s", folder_fd, name) < room)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

int socket_listen(const char *folder, const char *name, mode_t mode) {
    char draft[32];
    struct sockaddr_un place;
    snprintf(draft, sizeof draft, ".kirimai-%016" PRIx64, recording_fresh_id());
    const int at = open(folder, O_RDONLY | O_DIRECTORY);
    const int fd = at < 0 ? -1 : without_blocking(socket(AF_UNIX, SOCK_STREAM, 0));
    const bool bound = fd >= 0 && locate(&place, folder, at, draft) &&
                       bind(fd, (const struct sockaddr *)&place, sizeof place) == 0;
    const bool named = bound && fchmodat(at, draft, mode, 0) == 0 && listen(fd, SOMAXCONN) == 0 &&
                       linkat(at, draft, at, name, 0) == 0;
    const int cause = errno;
    if (bound)
        unlinkat(at, draft, 0);
    errno = cause;
    discard(at);
    return named ? fd : discard(fd);
}

int socket_connect(const char *folder, const char *name) {
    struct sockaddr_un place;
    const int at = open(folder, O_RDONLY | O_DIRECTORY);
    const int fd = at < 0 ? -1 : without_blocking(socket(AF_UNIX, SOCK_STREAM, 0));
    const bool connected = fd >= 0 && locate(&place, folder, at, name) &&
                           connect(fd, (const struct sockaddr *)&place, sizeof place) == 0;
    discard(at);
    return connected ? fd : discard(fd);
}

int socket_accept(int listener) {
    return without_blocking(accept(listener, NULL, NULL));
}

int datagram_open(void) {
    return without_blocking(socket(AF_UNIX, SOCK_DGRAM, 0));
}

bool datagram_bind(int fd, const char *folder, int folder_fd, const char *name) {
    struct sockaddr_un place;
    return locate(&place, folder, folder_fd, name) &&
           bind(fd, (const struct sockaddr *)&place, sizeof place) == 0;
}

bool datagram_connect(int fd, const char *folder, int folder_fd, const char *name) {
    struct sockaddr_un place;
    return locate(&place, folder, folder_fd, name) &&
           connect(fd, (const struct sockaddr *)&place, sizeof place) == 0;
}

// POSIX has no way to ask.
bool socket_peer_user(int fd, uint32_t *user) {
#ifdef __linux__
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    *user = peer.uid;
#else
    uid_t uid = 0;
    gid_t gid;
    const bool known = getpeereid(fd, &uid, &gid) == 0;
    *user = uid;
#endif
    return known;
}

static bool must_wait(void) {
    return errno == EAGAIN || errno == EINTR;
}

ssize_t socket_read(int fd, char *bytes, size_t size) {
    const ssize_t count = recv(fd, bytes, size, 0);
    if (count < 0)
        return must_wait() ? 0 : -1;
    return count > 0 ? count : -1;
}

ssize_t socket_write(int fd, const char *bytes, size_t size) {
    const ssize_t count = send(fd, bytes, size, MSG_NOSIGNAL);
    return count < 0 && must_wait() ? 0 : count;
}
