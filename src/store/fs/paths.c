#include "store/fs/paths.h"

#include <stdio.h>
#include <stdlib.h>

bool path_format(Path *path, Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path->text)
        return error_set(error, "the path %.60s... is too long", path->text);
    return true;
}

bool path_of_folder(Path *path, UserFolder folder, Error *error) {
    const char *variable = folder == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME";
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/')
        return path_format(path, error, "%s/kirimai", chosen);
    const char *home = getenv("HOME");
    if (!home || home[0] != '/')
        return error_set(error, "neither HOME nor %s names a folder", variable);
    return path_format(path, error, "%s/%s/kirimai", home,
                       folder == FOLDER_CONFIG ? ".config" : ".local/state");
}

bool path_in(Path *path, UserFolder folder, const char *name, Error *error) {
    Path top;
    return path_of_folder(&top, folder, error) && path_format(path, error, "%s/%s", top.text, name);
}
