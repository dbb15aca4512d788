// The lines of a recording, which its reader and its writer both go by.
#ifndef KIRIMAI_STORE_RECORDING_FORMAT_H
#define KIRIMAI_STORE_RECORDING_FORMAT_H

#include "store/recording/recording.h"

#define RECORDING_MAGIC "kirimai recording"
#define RULES_BEGIN "begin rules"
#define RULES_END "end rules"
// Formats 1 and 2 kept some things in comments, which an older reader passed over.
#define ASIDE_RULES "#:rules"
#define ASIDE_HERO "#:hero"

// Short enough that mail does not wrap it, and that a process killed loses a third of a second.
enum { TICKS_IN_A_LINE = 20 };

enum {
    RECORDED_BUTTONS = BUTTONS_WALK | BUTTON_ATTACK | BUTTON_DASH | BUTTON_GUARD | BUTTON_FORFEIT
};

extern const Field header_fields[], speed_field;

// From header->setup to header->weapons, and back.
void header_name_weapons(RecordingHeader *header, const Rules *rules);
bool header_find_weapons(RecordingHeader *header, const Rules *rules, Error *error);

// Each writes whole lines, or reads what follows a line's first word. Errors give only the cause.

// A line for each hero comes first, and after each a line for each of its upgrades.
void checkpoint_write(FILE *out, const WaveStart *start, const Recording *recording);
// Only in format 1 does the line itself have a hero.
bool checkpoint_read(WaveStart *start, char *text, const Rules *rules, int format, Error *error);
// What format 1 keeps of its hero in a comment before the checkpoint.
bool hero_aside_read(SeatStart *hero, char *text, Error *error);
bool hero_read(SeatStart *hero, char *text, const Rules *rules, Error *error);
bool upgrade_read(Loadout *loadout, char *text, const Rules *rules, Error *error);
void seat_change_write(FILE *out, const SeatChange *change);
bool seat_change_read(SeatChange *change, char *text, int seats, Error *error);
void ending_write(FILE *out, const Ending *ending);
bool ending_read(Ending *ending, char *text, Error *error);
// `first` counts from 0.
void ticks_write(FILE *out, const Recording *recording, size_t first, size_t count);
// Adds all of the line's ticks or none.
bool ticks_read(Recording *recording, char *text, int format, Error *error);

// The name of a field in which a recorded checkpoint and a played one differ, or NULL.
const char *checkpoint_difference(const WaveStart *start, const WaveStart *other,
                                  const RecordingHeader *header);

#endif
