// A confined process's way to public games. Landlock's rights hold for all that is beneath a
// folder, so a right to the sockets in /tmp would reach tmux's and ssh-agent's too. The broker is a
// small process that stays unconfined, and acts only on sockets with a game's name.
#ifndef KIRIMAI_NET_BROKER_H
#define KIRIMAI_NET_BROKER_H

#include <stdint.h>

#include "base/error.h"

// What the broker is asked to do with a name. All but the last are of a socket.
typedef enum { BROKER_LISTEN, BROKER_CONNECT, BROKER_REMOVE, BROKER_FIND_USER } BrokerTask;

// Does a socket's task in the broker's process. It returns a socket, or -1 with errno set.
typedef int (*BrokerWork)(BrokerTask task, const char *name);

// It ends when this process and the clocks that it forked have.
bool broker_start(BrokerWork work, Error *error);
// The descriptor by which it is reached, which a clock must keep, or -1 if there is no broker.
int broker_channel(void);
// Returns what the work returned, with its errno.
int broker_ask(BrokerTask task, const char *name);
// The user who has that login name. If there is a broker it does the looking, since a name service
// may need any file, library or socket.
bool broker_find_user(const char *name, uint32_t *user);

#endif
