// A match's recording, and the file that --record names.
#ifndef KIRIMAI_MATCH_RECORD_H
#define KIRIMAI_MATCH_RECORD_H

#include "match/match.h"

// Before the first tick. `is_stepped` tells a test's keys from a player's.
bool match_begin_recording(Match *match, bool is_stepped, Error *error);
// Writes the recording so far to plan.record, if there is one.
bool match_open_record_file(Match *match, Error *error);
// For the engine, after each new tick.
void match_record_tick(Match *match);
// The file gets a line of ticks at a time. This adds the rest.
void match_flush_record_file(Match *match);
// Who steers that seat now.
SeatHolder match_holder(const Match *match, int seat);

#endif
