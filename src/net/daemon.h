// Forking a process that outlives the player's, and holds nothing of it.
#ifndef KIRIMAI_NET_DAEMON_H
#define KIRIMAI_NET_DAEMON_H

// Which process daemon_fork has returned in. After a failure, errno is set.
typedef enum { DAEMON_FAILED, DAEMON_PARENT, DAEMON_CHILD } DaemonSide;

// The child has that name in ps, keeps only those two descriptors, of which the second may be -1,
// and must end with _exit.
DaemonSide daemon_fork(const char *name, int kept, int also_kept);
// The same for a child that keeps only a channel for packets. Each side gets its own end, or -1.
DaemonSide daemon_fork_helper(const char *name, int *channel);

#endif
