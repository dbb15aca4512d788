#include "store/settings/reader.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "store/text/ini.h"
#include "store/text/migration.h"

const char *const settings_sections[SETTINGS_SECTIONS + 1] = {"game", "keys", NULL};

enum { NO_SECTION_YET = -2, UNKNOWN_SECTION = -1 };

typedef struct {
    Settings *settings;
    SettingsLayout *layout;
    int section;
} Reader;

const char *settings_entry_name(int entry) {
    return entry < SETTING_COUNT ? all_settings[entry].field.name
                                 : action_names[entry - SETTING_COUNT];
}

SettingsSection settings_entry_section(int entry) {
    return entry < SETTING_COUNT ? SETTINGS_GAME : SETTINGS_KEYS;
}

static bool has_separate_accent(const char *name) {
    if (utf8_length(name) != 2)
        return false;
    utf8_next(&name);
    const uint32_t second = utf8_next(&name);
    return second >= 0x300 && second <= 0x36F;
}

// A key may be taken from what an action has by default, but not from what the file gave it.
static bool check_key(const Reader *reader, const char *name, KeyCode code, Error *error) {
    if (has_separate_accent(name))
        return error_set(error,
                         "\"%s\" is saved as a letter and a separate accent; type it again as one "
                         "character, or bind it on the settings screen",
                         name);
    if (code == CODE_NONE)
        return error_set(error,
                         "\"%.40s\" is not a key; write one character, or a name such as Space, "
                         "Tab, Up or Comma, with commas between keys",
                         name);
    if (bindings_reserve(code))
        return error_set(error, "%s is kept for pause, help and the menus", name);
    const Action holder = bindings_find(&reader->settings->bindings, code);
    const long line = holder == ACTION_NONE ? 0 : reader->layout->entry[SETTING_COUNT + holder];
    return line == 0 || error_set(error, "%s is already a key of \"%s\", on line %ld", name,
                                  action_names[holder], line);
}

static bool read_keys(const Reader *reader, Action action, char *list, Error *error) {
    Bindings *bindings = &reader->settings->bindings;
    bindings_clear(bindings, action);
    if (text_equal_any_case(list, "none"))
        return true;
    int count = 0;
    for (const char *name; (name = ini_next_item(&list)); count++) {
        const KeyCode code = key_named(name);
        if (count == KEYS_PER_ACTION)
            return error_set(error, "an action can have at most %d keys", KEYS_PER_ACTION);
        if (!check_key(reader, name, code, error))
            return false;
        bindings_remove(bindings, code);
        bindings->keys[action][count] = code;
    }
    return count > 0 || error_set(error, "there is no key; write Space, Comma, Hash or Semicolon "
                                         "by name, or none");
}

static int find_entry(const char *name, Error *error) {
    Suggestion nearest = {.word = name};
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (strcmp(name, settings_entry_name(entry)) == 0)
            return entry;
        suggestion_offer(&nearest, settings_entry_name(entry));
    }
    error_set(error, "unknown key \"%.40s\"%s", name, nearest.advice);
    return -1;
}

static bool read_pair(const Reader *reader, IniLine line, long number, Error *error) {
    const int entry = find_entry(line.name, error);
    if (entry < 0)
        return false;
    const SettingsSection home = settings_entry_section(entry);
    if (reader->section != (int)home)
        return error_set(error, "\"%s\" belongs under [%s]", line.name, settings_sections[home]);
    if (reader->layout->entry[entry])
        return error_set(error, "\"%s\" was already given on line %ld", line.name,
                         reader->layout->entry[entry]);
    reader->layout->entry[entry] = reader->layout->section_end[home] = number;
    Error cause;
    const bool valid =
        home == SETTINGS_GAME
            ? setting_read(&all_settings[entry], reader->settings, line.value, &cause)
            : read_keys(reader, (Action)(entry - SETTING_COUNT), line.value, &cause);
    return valid || error_set(error, "%s: %s", line.name, cause.message);
}

static bool read_section(Reader *reader, IniLine line, long number, Error *error) {
    reader->section = *line.value ? UNKNOWN_SECTION : text_index(settings_sections, line.name);
    if (reader->section == UNKNOWN_SECTION)
        return error_set(error, "unknown section [%.40s%s%.40s]; there are [game] and [keys]",
                         line.name, *line.value ? " " : "", line.value);
    reader->layout->section_end[reader->section] = number;
    return true;
}

static bool read_line(Reader *reader, IniLine line, long number, Error *error) {
    switch (line.kind) {
    case INI_SECTION:
        return read_section(reader, line, number, error);
    case INI_PAIR:
        return reader->section == UNKNOWN_SECTION || read_pair(reader, line, number, error);
    case INI_ROW:
    case INI_BAD:
        return error_set(error, "%s", line.problem);
    default:
        return true;
    }
}

bool settings_read(Settings *settings, SettingsLayout *layout, Lines *lines, ErrorSink *sink) {
    const size_t errors_before = sink->count;
    *settings = settings_default();
    *layout = (SettingsLayout){0};
    Reader reader = {settings, layout, NO_SECTION_YET};
    for (IniLine line; ini_next(lines, &line);) {
        Error cause;
        if (!read_line(&reader, line, lines->number, &cause))
            error_report_at(sink, lines->name, lines->number, "%s", cause.message);
    }
    if (lines->failed)
        error_report(sink, &lines->error);
    return sink->count == errors_before;
}

bool settings_path(Path *path, const Player *player, Error *error) {
    return player_path(path, player, FOLDER_CONFIG, "settings.ini", error);
}

// A home that cannot be entered holds no settings for us.
bool settings_exist(const Path *path) {
    struct stat status;
    return stat(path->text, &status) == 0 ||
           (errno != ENOENT && errno != ENOTDIR && errno != EACCES);
}

static bool load(Settings *settings, SettingsLayout *layout, const Path *path, ErrorSink *sink) {
    *settings = settings_default();
    if (!settings_exist(path))
        return true;
    Lines lines;
    Error error;
    if (!migration_open(&lines, path, SETTINGS_MAX_BYTES, &error)) {
        error_report(sink, &error);
        return false;
    }
    const bool valid = settings_read(settings, layout, &lines, sink);
    lines_close(&lines);
    return valid;
}

bool settings_load(Settings *settings, const Path *path, ErrorSink *sink) {
    SettingsLayout layout;
    return load(settings, &layout, path, sink);
}

bool settings_file_names(const Path *path, const char *key) {
    Settings settings;
    SettingsLayout layout = {0};
    Error ignored;
    ErrorSink sink = error_sink_first(&ignored);
    load(&settings, &layout, path, &sink);
    for (int entry = 0; entry < SETTING_COUNT; entry++)
        if (strcmp(settings_entry_name(entry), key) == 0)
            return layout.entry[entry] != 0;
    return false;
}
