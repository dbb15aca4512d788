// A score as a line of a file, in each of the three formats. See kirimai-recording(5).
#ifndef KIRIMAI_STORE_SCORES_SCORE_LINE_H
#define KIRIMAI_STORE_SCORES_SCORE_LINE_H

#include "store/scores/scores.h"

enum { SCORES_FORMAT = 3 }; // the one that is written

// It skips fields that a later release added. An error gives only the cause.
bool score_line_read(ScoreEntry *entry, const char *line, int format, Error *error);
void score_line_write(FILE *out, const ScoreEntry *entry);
// A comment that names the columns.
void score_line_write_legend(FILE *out);

#endif
