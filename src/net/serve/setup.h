// All that `kirimai serve` checks and writes before sshd starts.
#ifndef KIRIMAI_NET_SERVE_SETUP_H
#define KIRIMAI_NET_SERVE_SETUP_H

#include "base/text.h"
#include "net/serve/listen_address.h"
#include "store/fs/lock.h"

// A host that is ready to start.
typedef struct {
    Lock lock; // which keeps a second `serve` from changing the files
    Path sshd, config;
    char account[256];
    char fingerprint[128]; // of the host key, as ssh shows it
    size_t key_count;      // or 0 if any key may come
    Error warning;         // why visitors will get no terminal, or empty
} ServeSetup;

// With no key files, any key may come. An error says what to do. Release the lock in either case.
bool serve_set_up(ServeSetup *setup, const ListenAddress *address, StringList key_files,
                  Error *error);

#endif
