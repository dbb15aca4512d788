#include "store/host/motd.h"

#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/paths.h"
#include "store/text/lines.h"

enum { TAB_WIDTH = 8 };

static void add_text(Motd *motd, const char *text) {
    const size_t used = strlen(motd->text);
    text_copy_printable(motd->text + used, sizeof motd->text - used, text);
}

static void add_line(Motd *motd, char *line) {
    const size_t start = strlen(motd->text);
    for (char *tab; (tab = strchr(line, '\t')); line = tab + 1) {
        *tab = '\0';
        add_text(motd, line);
        add_text(motd, &"        "[text_width(motd->text + start) % TAB_WIDTH]);
    }
    add_text(motd, line);
    size_t end = strlen(motd->text);
    while (end > start && motd->text[end - 1] == ' ')
        end--;
    if (end > 0 && end + 1 < sizeof motd->text)
        motd->text[end++] = '\n';
    motd->text[end] = '\0';
}

bool motd_load(Motd *motd, Error *error) {
    Path path;
    Lines lines;
    motd->text[0] = '\0';
    if (!path_in(&path, FOLDER_CONFIG, "motd.txt", error) ||
        (access(path.text, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return true;
    if (!lines_open(&lines, path.text, MOTD_MAX_BYTES, error))
        return false;
    for (char *line; (line = lines_next(&lines)) && lines_check(&lines, line, strlen(line));)
        add_line(motd, line);
    lines_close(&lines);
    size_t end = lines.failed ? 0 : strlen(motd->text);
    while (end > 0 && motd->text[end - 1] == '\n')
        end--;
    motd->text[end] = '\0';
    if (lines.failed)
        *error = lines.error;
    return !lines.failed;
}
