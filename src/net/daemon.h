// Forking a process that outlives the player's, and holds nothing of it.
#ifndef KIRIMAI_NET_DAEMON_H
#define KIRIMAI_NET_DAEMON_H

// Which process daemon_fork has returned in. After a failure, errno is set.
typedef enum { DAEMON_FAILED, DAEMON_PARENT, DAEMON_CHILD } DaemonSide;

// The child has that name in ps, keeps only those two descriptors, of which the second may be -1,
// and must end with _exit.
DaemonSide daemon_fork(const char *name, int kept, int also_kept);

#endif
