// The line to paste: a command that starts a game again, here or on a friend's machine.
#ifndef KIRIMAI_UI_ENDING_PASTE_LINE_H
#define KIRIMAI_UI_ENDING_PASTE_LINE_H

#include "match/match.h"

enum { PASTE_LINES_KEPT = 5 };

// For a match whose recording has begun. `origin` is the plan that named its rules. The line ends
// in a newline, and the caller frees it. It is NULL if no command is sure to start that game, or if
// one would show a guest a path.
char *paste_line_of(const Match *match, const MatchPlan *origin, bool is_guest);
// The latest of `lines`, which may be NULL, with `line` last and only once. The caller frees the
// result, which is NULL for lack of memory.
char *paste_lines_with(const char *lines, const char *line);

#endif
