// Running the programs that `kirimai serve` stands on.
#ifndef KIRIMAI_NET_SERVE_SUBPROCESS_H
#define KIRIMAI_NET_SERVE_SUBPROCESS_H

#include <sys/types.h>

#include "base/bytes.h"
#include "store/fs/paths.h"

// Looks on PATH, and then where daemons are kept. The result is absolute, as sshd demands.
bool subprocess_find(Path *program, const char *name);
// `words` is the program's path, its arguments and NULL. It gets a session of its own and no input,
// and *output reads all that it prints. It is sent SIGTERM if this process dies. Returns its id, or
// -1.
pid_t subprocess_start(const char *const *words, int *output, Error *error);
// Runs it to its end, and returns whether it succeeded. *output is then a string, which the caller
// frees whatever happens. An error holds the start of that.
bool subprocess_run(const char *const *words, Bytes *output, Error *error);

#endif
