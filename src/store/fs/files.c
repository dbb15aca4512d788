#include "store/fs/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_fail(Error *error, const char *name) {
    return error_at(error, name, 0, "%s", strerror(errno));
}

bool file_is_same(const char *path, const char *other) {
    struct stat a, b;
    return other && stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool time_is_before(struct timespec time, struct timespec other) {
    return time.tv_sec != other.tv_sec ? time.tv_sec < other.tv_sec : time.tv_nsec < other.tv_nsec;
}

static Path folder_of(const Path *file) {
    Path folder = *file;
    char *slash = strrchr(folder.text, '/');
    if (!slash)
        return (Path){"."};
    slash[slash == folder.text] = '\0';
    return folder;
}

// Not every file system can, and the change has been made either way.
void file_sync_folder_of(const Path *file) {
    const int fd = open(folder_of(file).text, O_RDONLY | O_DIRECTORY);
    if (fd < 0)
        return;
    fsync(fd);
    close(fd);
}

// That is so if the nearest folder above the file is not root's, or if HOME is above it and is not.
static bool is_in_anothers_home(const Path *file) {
    const char *variable = getenv("HOME");
    struct stat home, status;
    const bool is_foreign = variable && stat(variable, &home) == 0 && home.st_uid != 0;
    bool is_nearest = true;
    for (Path folder = folder_of(file);; folder = folder_of(&folder)) {
        if (stat(folder.text, &status) == 0) {
            if ((is_nearest && status.st_uid != 0) ||
                (is_foreign && status.st_dev == home.st_dev && status.st_ino == home.st_ino))
                return true;
            is_nearest = false;
        }
        if (strcmp(folder.text, "/") == 0 || strcmp(folder.text, ".") == 0)
            return false;
    }
}

static bool make_folders(const Path *file, bool is_synced, Error *error) {
    if (geteuid() == 0 && is_in_anothers_home(file))
        return error_at(error, file->text, 0, "root creates nothing in another user's home");
    Path folder = *file;
    for (char *slash = folder.text; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(folder.text, F_OK) != 0) {
            if (mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
                return file_fail(error, folder.text);
            if (is_synced)
                file_sync_folder_of(&folder);
        }
        *slash = '/';
    }
    return true;
}

bool file_make_folders(const Path *file, Error *error) {
    return make_folders(file, false, error);
}

bool file_make_synced_folders(const Path *file, Error *error) {
    return make_folders(file, true, error);
}

static bool rename_synced(const Path *from, const Path *to) {
    if (rename(from->text, to->text) != 0)
        return false;
    file_sync_folder_of(to);
    if (strcmp(folder_of(from).text, folder_of(to).text) != 0)
        file_sync_folder_of(from);
    return true;
}

bool file_write(int fd, const char *content, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(fd, content + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

static bool follow_links(Path *target, const Path *file, Error *error) {
    char *real = realpath(file->text, NULL);
    const bool fits = path_format(target, error, "%s", real ? real : file->text);
    free(real);
    return fits;
}

static bool replace(const Path *file, bool is_locked, FilePrinter print, void *context,
                    Error *error) {
    Path target, draft;
    if (!file_make_synced_folders(file, error) || !follow_links(&target, file, error) ||
        !path_format(&draft, error, "%s.%s", target.text, is_locked ? "kirimai-draft" : "XXXXXX"))
        return false;
    struct stat old;
    const bool exists = stat(target.text, &old) == 0;
    // A rename would get round a file that its owner has made read-only.
    if (exists && access(target.text, W_OK) != 0)
        return file_fail(error, file->text);
    const int fd = is_locked ? open(draft.text, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR)
                             : mkstemp(draft.text);
    if (fd < 0)
        return file_fail(error, file->text);
    if (exists)
        fchmod(fd, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    FILE *out = fdopen(fd, "w");
    const bool replaced =
        (out || file_fail(error, file->text)) && print(out, context, error) &&
        ((fflush(out) == 0 && !ferror(out) && fsync(fd) == 0 && rename_synced(&draft, &target)) ||
         file_fail(error, file->text));
    if (out)
        fclose(out);
    else
        close(fd);
    if (!replaced)
        unlink(draft.text);
    return replaced;
}

typedef struct {
    const char *bytes;
    size_t size;
} Content;

// The stream keeps any error for the caller to find.
static bool print_content(FILE *out, void *context, Error *error) {
    const Content *content = context;
    (void)error;
    if (content->size > 0)
        fwrite(content->bytes, 1, content->size, out);
    return true;
}

bool file_replace(const Path *file, const char *content, size_t size, Error *error) {
    return replace(file, false, print_content, &(Content){content, size}, error);
}

// What goes past the old end is written first, so that a full disk leaves the old content.
static bool write_over(int fd, const char *content, size_t size) {
    const off_t end = lseek(fd, 0, SEEK_END);
    if (end < 0)
        return false;
    const bool has_room = (size_t)end >= size || file_write(fd, content + end, size - (size_t)end);
    const bool written = has_room && lseek(fd, 0, SEEK_SET) == 0 && file_write(fd, content, size);
    return ftruncate(fd, written ? (off_t)size : end) == 0 && written && fsync(fd) == 0;
}

static bool overwrite(const Path *file, const char *content, size_t size, Error *error) {
    const int fd = open(file->text, O_WRONLY);
    const bool written = (fd >= 0 && write_over(fd, content, size)) || file_fail(error, file->text);
    if (fd >= 0)
        close(fd);
    return written;
}

bool file_replace_or_overwrite(const Path *file, const char *content, size_t size, Error *error) {
    struct stat status;
    return file_replace(file, content, size, error) ||
           (errno == EACCES && lstat(file->text, &status) == 0 && S_ISLNK(status.st_mode) &&
            overwrite(file, content, size, error));
}

bool file_replace_locked(const Path *file, const char *content, size_t size, Error *error) {
    return replace(file, true, print_content, &(Content){content, size}, error);
}

bool file_print_locked(const Path *file, FilePrinter print, void *context, Error *error) {
    return replace(file, true, print, context, error);
}

bool file_print_copy(FILE *out, void *in, Error *error) {
    char block[BUFSIZ];
    while (!feof(in) && !ferror(in))
        fwrite(block, 1, fread(block, 1, sizeof block, in), out);
    return !ferror(in) || file_fail(error, "the file");
}

// No file can move to another file system, nor to another folder under the first Landlock.
bool file_rename(const Path *from, const Path *to) {
    if (rename_synced(from, to))
        return true;
    FILE *in = errno == EXDEV ? fopen(from->text, "rb") : NULL;
    if (!in)
        return false;
    Error ignored;
    const bool moved = replace(to, true, file_print_copy, in, &ignored) && unlink(from->text) == 0;
    const int cause = errno;
    fclose(in);
    file_sync_folder_of(from);
    errno = cause;
    return moved;
}

// A hard link leaves the file in its place meanwhile, but not every file system has them.
bool file_set_aside(const Path *file, const char *reason, int most, Error *error) {
    Path target, aside;
    struct stat original, earlier;
    if (!follow_links(&target, file, error))
        return false;
    if (stat(target.text, &original) != 0)
        return errno == ENOENT || file_fail(error, file->text);
    for (int taken = 0; taken < most; taken++) {
        if (!path_format(&aside, error, "%s.%s-%d", target.text, reason, taken + 1))
            return false;
        if (lstat(aside.text, &earlier) != 0)
            return link(target.text, aside.text) == 0 || file_rename(&target, &aside) ||
                   file_fail(error, aside.text);
        if (earlier.st_ino == original.st_ino) // by an attempt that got no further
            return true;
    }
    return true;
}
