// Unix sockets that never block, and never raise SIGPIPE. A failure sets errno.
#ifndef KIRIMAI_NET_SOCKET_H
#define KIRIMAI_NET_SOCKET_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

// These three return a descriptor, or -1. The folder's path may be longer than sun_path.
//
// The name appears only once the socket listens, so one that refuses a connection is surely dead.
// Of those who race for a name, all but one fail with EEXIST.
int socket_listen(const char *folder, const char *name, mode_t mode);
int socket_connect(const char *folder, const char *name);
int socket_accept(int listener);

// A datagram socket, or -1. It is bound to receive, or connected to send, and may be connected
// again and again. `folder_fd` is the open folder.
int datagram_open(void);
bool datagram_bind(int fd, const char *folder, int folder_fd, const char *name);
bool datagram_connect(int fd, const char *folder, int folder_fd, const char *name);

// The user at the other end, by the kernel's word.
bool socket_peer_user(int fd, uint32_t *user);

// These two return how many bytes moved, which is 0 if none can yet, or -1 once the peer has gone.
ssize_t socket_read(int fd, char *bytes, size_t size);
ssize_t socket_write(int fd, const char *bytes, size_t size);

#endif
