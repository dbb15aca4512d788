// A request is one packet. It brings a socket of its own for the answer, since a player and their
// clock share the channel.
#include "net/broker.h"

#include <errno.h>
#include <poll.h>
#include <pwd.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/daemon.h"
#include "store/fs/player.h"
#include "timing/clock.h"

// It passes only if the broker has been stopped, or a name service hangs.
static const Micros patience = 2 * SECOND;

typedef struct {
    BrokerTask task;
    char name[PLAYER_NAME_MAX_BYTES + 1];
} Request;

typedef struct {
    int cause; // an errno
    uint32_t user;
} Answer;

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

static Answer look_up_user(const char *name) {
#ifdef HAVE_CURSES // The other build may be static, and glibc cannot look users up in one.
    const struct passwd *account = getpwnam(name);
    if (account)
        return (Answer){.user = account->pw_uid};
#endif
    (void)name;
    return (Answer){.cause = ENOENT};
}

static void serve(int requests, BrokerWork work) {
    Request request;
    for (int reply; receive_packet(requests, &request, sizeof request, 0, &reply);) {
        request.name[sizeof request.name - 1] = '\0';
        const bool is_user = request.task == BROKER_FIND_USER;
        const int fd = is_user ? -1 : work(request.task, request.name);
        Answer answer = is_user ? look_up_user(request.name) : (Answer){.cause = errno};
        send_packet(reply, &answer, sizeof answer, fd);
        if (fd >= 0)
            close(fd);
        if (reply >= 0)
            close(reply);
    }
}

bool broker_start(BrokerWork work, Error *error) {
    int end;
    if (daemon_fork_helper("kirimai-broker", &end) == DAEMON_CHILD) {
        serve(end, work);
        _exit(0);
    }
    channel = end;
    return channel >= 0 || error_set(error, "the game cannot confine itself: %s", strerror(errno));
}

int broker_channel(void) {
    return channel;
}

static Answer ask(BrokerTask task, const char *name, int *fd) {
    Request request = {.task = task};
    Answer answer = {.cause = EIO};
    int ends[2];
    *fd = -1;
    snprintf(request.name, sizeof request.name, "%s", name);
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
        return (Answer){.cause = errno};
    const bool is_sent = send_packet(channel, &request, sizeof request, ends[1]);
    close(ends[1]);
    const Micros deadline = clock_now() + patience;
    struct pollfd reply = {.fd = ends[0], .events = POLLIN};
    while (is_sent && poll(&reply, 1, clock_timeout(deadline)) < 0 && errno == EINTR)
        continue;
    receive_packet(ends[0], &answer, sizeof answer, MSG_DONTWAIT, fd);
    close(ends[0]);
    return answer;
}

int broker_ask(BrokerTask task, const char *name) {
    int fd;
    errno = ask(task, name, &fd).cause;
    return fd;
}

bool broker_find_user(const char *name, uint32_t *user) {
    int none;
    const Answer answer = channel >= 0 ? ask(BROKER_FIND_USER, name, &none) : look_up_user(name);
    *user = answer.user;
    return answer.cause == 0;
}
