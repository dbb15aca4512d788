// The processes that came of this one. sshd leaves its connections running when it stops, and each
// is in a session of its own, so no process group holds them. This needs Linux's /proc.
#ifndef KIRIMAI_NET_SERVE_DESCENDANTS_H
#define KIRIMAI_NET_SERVE_DESCENDANTS_H

#include <stdbool.h>

// From now on an orphan becomes this process's child, and so stays a descendant.
void descendants_adopt(void);
// Signals each that lives, or each of those that has a terminal, and returns how many. With signal
// 0 it only counts.
int descendants_signal(int number, bool only_with_terminal);

#endif
