// The configuration with which `kirimai serve` runs sshd.
#ifndef KIRIMAI_STORE_HOST_SSHD_CONFIG_H
#define KIRIMAI_STORE_HOST_SSHD_CONFIG_H

#include "store/fs/paths.h"

// What differs from one host to the next.
typedef struct {
    const char *account;
    const char *address; // or empty for every one
    int port;
    const Path *host_key;
    const Path *authorized_keys; // or NULL to let in any key
    const char *shell_home;      // HOME=FOLDER, for the account's shell
    const char *command;         // as the account's shell is to read it
} SshdConfig;

// It fails for a path that sshd could misread, however it were quoted.
bool sshd_config_write(const SshdConfig *config, const Path *file, Error *error);

#endif
