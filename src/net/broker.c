// A request is one packet. It brings a socket of its own for the answer, since a player and their
// clock share the channel.
#include "net/broker.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/daemon.h"
#include "store/host/landlock.h"
#include "timing/clock.h"

// The broker never waits, so this passes only if it has been stopped.
static const Micros patience = 2 * SECOND;

typedef struct {
    BrokerTask task;
    char name[64];
} Request;

// Room for one descriptor beside a packet.
typedef union {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof(int))];
} Attachment;

static int channel = -1;

// `fd` goes with it, unless it is -1.
static bool send_packet(int to, void *data, size_t size, int fd) {
    Attachment attachment;
    memset(&attachment, 0, sizeof attachment);
    struct msghdr message = {.msg_iov = &(struct iovec){data, size}, .msg_iovlen = 1};
    if (fd >= 0) {
        attachment.header.cmsg_level = SOL_SOCKET;
        attachment.header.cmsg_type = SCM_RIGHTS;
        attachment.header.cmsg_len = CMSG_LEN(sizeof fd);
        memcpy(CMSG_DATA(&attachment.header), &fd, sizeof fd);
        message.msg_control = &attachment;
        message.msg_controllen = sizeof attachment;
    }
    return sendmsg(to, &message, MSG_NOSIGNAL | MSG_DONTWAIT) == (ssize_t)size;
}

// Leaves -1 in *fd if none came with it.
static bool receive_packet(int from, void *data, size_t size, int flags, int *fd) {
    Attachment attachment;
    struct msghdr message = {.msg_iov = &(struct iovec){data, size},
                             .msg_iovlen = 1,
                             .msg_control = &attachment,
                             .msg_controllen = CMSG_LEN(sizeof *fd)};
    *fd = -1;
    if (recvmsg(from, &message, flags) != (ssize_t)size)
        return false;
    const struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    if (header && header->cmsg_type == SCM_RIGHTS && header->cmsg_len == CMSG_LEN(sizeof *fd))
        memcpy(fd, CMSG_DATA(header), sizeof *fd);
    return true;
}

static void serve(int requests, const char *folder, BrokerWork work) {
    Error ignored;
    Ruleset ruleset = ruleset_open();
    ruleset_allow(&ruleset, folder, MAY_LIST | MAY_MAKE_SOCKET | MAY_CONNECT | MAY_REMOVE);
    if (!ruleset_enforce(&ruleset, &ignored))
        return;
    Request request;
    for (int reply; receive_packet(requests, &request, sizeof request, 0, &reply);) {
        request.name[sizeof request.name - 1] = '\0';
        const int fd = work(request.task, request.name);
        int cause = errno;
        send_packet(reply, &cause, sizeof cause, fd);
        if (fd >= 0)
            close(fd);
        if (reply >= 0)
            close(reply);
    }
}

bool broker_start(const char *folder, BrokerWork work, Error *error) {
    int ends[2];
    if (channel >= 0)
        return true;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0) {
        const DaemonSide side = daemon_fork("kirimai-broker", ends[1], -1);
        if (side == DAEMON_CHILD) {
            serve(ends[1], folder, work);
            _exit(0);
        }
        const int cause = errno;
        close(ends[1]);
        if (side == DAEMON_PARENT)
            channel = ends[0];
        else
            close(ends[0]);
        errno = cause;
    }
    return channel >= 0 || error_set(error, "the game cannot confine itself: %s", strerror(errno));
}

int broker_channel(void) {
    return channel;
}

int broker_ask(BrokerTask task, const char *name) {
    Request request = {.task = task};
    int ends[2], fd = -1, cause = EIO;
    snprintf(request.name, sizeof request.name, "%s", name);
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
        return -1;
    const bool is_sent = send_packet(channel, &request, sizeof request, ends[1]);
    close(ends[1]);
    const Micros deadline = clock_now() + patience;
    struct pollfd answer = {.fd = ends[0], .events = POLLIN};
    while (is_sent && poll(&answer, 1, clock_timeout(deadline)) < 0 && errno == EINTR)
        continue;
    receive_packet(ends[0], &cause, sizeof cause, MSG_DONTWAIT, &fd);
    close(ends[0]);
    errno = cause;
    return fd;
}
