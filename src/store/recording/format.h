// The lines of a recording, which its reader and its writer both go by.
#ifndef KIRIMAI_STORE_RECORDING_FORMAT_H
#define KIRIMAI_STORE_RECORDING_FORMAT_H

#include "store/recording/recording.h"

#define RECORDING_MAGIC "kirimai recording"
#define RULES_BEGIN "begin rules"
#define RULES_END "end rules"

// Short enough that mail does not wrap it, and that a process killed loses a third of a second.
enum { TICKS_IN_A_LINE = 20 };

extern const Field header_fields[], speed_field;

// Each writes a whole line, or reads what follows the line's first word. Errors give only the
// cause.
void checkpoint_write(FILE *out, const WaveStart *start, const Rules *rules);
bool checkpoint_read(WaveStart *start, char *text, const Rules *rules, Error *error);
void ending_write(FILE *out, const Ending *ending);
bool ending_read(Ending *ending, char *text, Error *error);
// `first` counts from 0.
void ticks_write(FILE *out, const RecordedTicks *ticks, size_t first, size_t count);
// Adds all of the line's ticks or none.
bool ticks_read(RecordedTicks *ticks, char *text, Error *error);

// The name of a field in which they differ, or NULL.
const char *checkpoint_difference(const WaveStart *start, const WaveStart *other);

#endif
