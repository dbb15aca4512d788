#include "store/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(Error *error, const char *name) {
    return error_at(error, name, 0, "%s", strerror(errno));
}

bool file_make_folders(const Path *file, Error *error) {
    Path folder = *file;
    for (char *slash = folder.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(folder.text, F_OK) != 0 && mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return fail(error, folder.text);
        *slash = '/';
    }
    return true;
}

static bool write_to_disk(int fd, const char *content, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(fd, content + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return fsync(fd) == 0;
}

static bool follow_links(Path *target, const Path *file, Error *error) {
    char *real = realpath(file->text, NULL);
    const bool fits = path_format(target, error, "%s", real ? real : file->text);
    free(real);
    return fits;
}

bool file_replace(const Path *file, const char *content, size_t size, Error *error) {
    Path target, draft;
    if (!file_make_folders(file, error) || !follow_links(&target, file, error) ||
        !path_format(&draft, error, "%s.XXXXXX", target.text))
        return false;
    struct stat old;
    const bool exists = stat(target.text, &old) == 0;
    // A rename would get round a file that its owner has made read-only.
    if (exists && access(target.text, W_OK) != 0)
        return fail(error, file->text);
    const int fd = mkstemp(draft.text);
    if (fd < 0)
        return fail(error, file->text);
    if (exists)
        fchmod(fd, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    const bool replaced =
        (write_to_disk(fd, content, size) && rename(draft.text, target.text) == 0) ||
        fail(error, file->text);
    close(fd);
    if (!replaced)
        unlink(draft.text);
    return replaced;
}
