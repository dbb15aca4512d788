// Reads a settings file: a [game] section of settings, and a [keys] section of actions.
#ifndef KIRIMAI_STORE_SETTINGS_READER_H
#define KIRIMAI_STORE_SETTINGS_READER_H

#include "store/fs/player.h"
#include "store/settings/keys.h"
#include "store/text/lines.h"

enum { SETTINGS_MAX_BYTES = 256 << 10 };

// The entries of a file are the settings and then the actions.
enum { ENTRY_COUNT = SETTING_COUNT + ACTION_COUNT };

// The sections of a settings file.
typedef enum { SETTINGS_GAME, SETTINGS_KEYS, SETTINGS_SECTIONS } SettingsSection;

// Where things stand in a settings file, as line numbers, or 0 for what it does not have.
typedef struct {
    long entry[ENTRY_COUNT];
    long section_end[SETTINGS_SECTIONS]; // its last entry, or else its title
} SettingsLayout;

extern const char *const settings_sections[SETTINGS_SECTIONS + 1];

const char *settings_entry_name(int entry);
SettingsSection settings_entry_section(int entry);

bool settings_path(Path *path, const Player *player, Error *error);
// Whether there is a file to read. One that is there but cannot be read counts.
bool settings_exist(const Path *path);
// Both start from the defaults, and report every mistake. A missing file is none.
bool settings_read(Settings *settings, SettingsLayout *layout, Lines *lines, ErrorSink *sink);
bool settings_load(Settings *settings, const Path *path, ErrorSink *sink);
// Whether the file has a line for that setting, even one that gives the default.
bool settings_file_names(const Path *path, const char *key);

#endif
