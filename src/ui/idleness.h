// What counts as idle, and the warning before an idle player is let go.
#ifndef KIRIMAI_UI_IDLENESS_H
#define KIRIMAI_UI_IDLENESS_H

#include "net/client.h"
#include "ui/loop.h"

// Before the loop sleeps, and after all else has been drawn. `client` is of the live game that the
// player has come to, or NULL.
void idleness_prepare(Loop *loop, const Client *client, bool runs_replay);

#endif
