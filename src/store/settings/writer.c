#include "store/settings/writer.h"

#include <string.h>

#include "store/fs/files.h"
#include "store/settings/reader.h"
#include "store/text/migration.h"

typedef struct {
    const Settings *after;
    bool changed[ENTRY_COUNT];
    SettingsLayout layout;
    const char *newline;
    Bytes out;
} Edit;

static KeyList value_of(int entry, const Settings *settings) {
    if (settings_entry_section(entry) == SETTINGS_KEYS)
        return bindings_list(&settings->bindings, (Action)(entry - SETTING_COUNT));
    KeyList value;
    snprintf(value.text, sizeof value.text, "%s",
             setting_text(&all_settings[entry], settings).text);
    return value;
}

static bool check(const Path *path, const Bytes *text, SettingsLayout *layout, Error *error) {
    if (text->failed)
        return error_out_of_memory(error);
    Lines lines;
    Settings settings;
    ErrorSink sink = error_sink_first(error);
    lines_from_memory(&lines, path->text, text->items, text->count);
    return settings_read(&settings, layout, &lines, &sink);
}

// Not by lines, which would straighten the quotes in a comment.
static bool read_as_it_is(const Path *path, Bytes *text, Error *error) {
    Lines lines;
    if (!migration_open(&lines, path, SETTINGS_MAX_BYTES, error))
        return false;
    const bool read = lines_read_rest(&lines, text);
    lines_close(&lines);
    *error = lines.error;
    return read;
}

// Where the value ends: before the blanks and the comment that may follow it.
static size_t end_of_value(const char *line, size_t start, size_t length) {
    const bool quoted = line[start] == '"' || line[start] == '\'';
    const char *close = quoted ? memchr(line + start + 1, line[start], length - start - 1) : NULL;
    size_t end = close ? (size_t)(close - line) : start;
    end += strcspn(line + end, "#;\r\n");
    while (end > start && (line[end - 1] == ' ' || line[end - 1] == '\t'))
        end--;
    return end;
}

static void copy_line(Edit *edit, const char *line, size_t length, long number) {
    size_t kept_from = 0;
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!edit->changed[entry] || edit->layout.entry[entry] != number)
            continue;
        size_t start = strcspn(line, "=:") + 1;
        start += strspn(line + start, " \t");
        bytes_add_part(&edit->out, line, start);
        bytes_add(&edit->out, value_of(entry, edit->after).text);
        kept_from = end_of_value(line, start, length);
    }
    bytes_add_part(&edit->out, line + kept_from, length - kept_from);
    bytes_add(&edit->out, edit->newline);
}

static void add_new_entries(Edit *edit, SettingsSection section) {
    bool has_title = edit->layout.section_end[section] != 0;
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!edit->changed[entry] || edit->layout.entry[entry] ||
            settings_entry_section(entry) != section)
            continue;
        char line[sizeof(KeyList) + 32];
        if (!has_title) {
            snprintf(line, sizeof line, "%s[%s]%s", edit->out.count ? edit->newline : "",
                     settings_sections[section], edit->newline);
            bytes_add(&edit->out, line);
            has_title = true;
        }
        snprintf(line, sizeof line, "%s = %s%s", settings_entry_name(entry),
                 value_of(entry, edit->after).text, edit->newline);
        bytes_add(&edit->out, line);
    }
}

// There is a NUL at `end`, and a comment may hold others.
static void rewrite(Edit *edit, const char *old, const char *end) {
    edit->newline = strstr(old, "\r\n") ? "\r\n" : "\n";
    for (long number = 1; old < end; number++) {
        size_t length = 0;
        while (old + length < end && old[length] != '\r' && old[length] != '\n')
            length++;
        copy_line(edit, old, length, number);
        old += length;
        old += *old == '\r';
        old += *old == '\n';
        for (SettingsSection section = 0; section < SETTINGS_SECTIONS; section++)
            if (edit->layout.section_end[section] == number)
                add_new_entries(edit, section);
    }
    for (SettingsSection section = 0; section < SETTINGS_SECTIONS; section++)
        if (edit->layout.section_end[section] == 0)
            add_new_entries(edit, section);
}

bool settings_save(const Path *path, const Settings *before, const Settings *after, Error *error) {
    Edit edit = {.after = after};
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        edit.changed[entry] =
            strcmp(value_of(entry, before).text, value_of(entry, after).text) != 0;
    Bytes old = {0};
    bool saved = (!settings_exist(path) || read_as_it_is(path, &old, error)) &&
                 check(path, &old, &edit.layout, error);
    bytes_push(&old, '\0');
    saved = saved && (!old.failed || error_out_of_memory(error));
    if (saved)
        rewrite(&edit, old.items, old.items + old.count - 1);
    // An edit made meanwhile may have given one of our keys to another action.
    saved = saved && check(path, &edit.out, &edit.layout, error) &&
            file_replace_or_overwrite(path, edit.out.items, edit.out.count, error);
    bytes_fini(&old);
    bytes_fini(&edit.out);
    return saved;
}
