// The revisions of the simulation. A wrong result is corrected for every new game, whatever its
// rules. A recording names the revision that made it, and is replayed or resumed under that one.
#ifndef KIRIMAI_GAME_REVISION_H
#define KIRIMAI_GAME_REVISION_H

// Every recording of format 1 or 2 is of the first.
enum { FIRST_REVISION = 1, LATEST_REVISION = 1 };

#endif
