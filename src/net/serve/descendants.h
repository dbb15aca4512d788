// The processes that came of this one. sshd leaves its connections running when it stops, and each
// is in a session of its own, so no process group holds them. This needs Linux's /proc.
#ifndef KIRIMAI_NET_SERVE_DESCENDANTS_H
#define KIRIMAI_NET_SERVE_DESCENDANTS_H

#include <stdbool.h>
#include <sys/types.h>

// From now on an orphan becomes this process's child, so there are no descendants once there are no
// children.
void descendants_adopt(void);
bool descendants_include(pid_t process);
void descendants_signal(int number);

#endif
