// A seccomp filter for what Landlock's rule on TCP misses: an MPTCP socket can reach any TCP port.
#ifndef KIRIMAI_STORE_HOST_SECCOMP_H
#define KIRIMAI_STORE_HOST_SECCOMP_H

#include <stdbool.h>

// For good, this process and its children can make no stream socket but a Unix one. It needs
// no_new_privs, and fails with errno set. It does nothing but on Linux for x86-64, ARM64 or RISC-V.
bool seccomp_refuse_network_streams(void);

#endif
