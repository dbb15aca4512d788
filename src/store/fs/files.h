// Writing a user's files so that a crash or a full disk loses nothing.
#ifndef KIRIMAI_STORE_FS_FILES_H
#define KIRIMAI_STORE_FS_FILES_H

#include <stdio.h>
#include <time.h>

#include "store/fs/paths.h"

// Whether both name one regular file. `other` may be NULL.
bool file_is_same(const char *path, const char *other);
// Compares the dates of two files.
bool time_is_before(struct timespec time, struct timespec other);

// Makes the missing folders above a file, for this user alone. Call it before making any of the
// user's files: it refuses root in another user's home, where that user could not use them.
bool file_make_folders(const Path *file, Error *error);
// The same, and it waits until they are on the disk, which is too slow before a game's first frame.
bool file_make_synced_folders(const Path *file, Error *error);
// Waits until the file's name is on the disk.
void file_sync_folder_of(const Path *file);
// Readers see all of the old content or all of the new. The file keeps its permissions, and a
// symbolic link to it stays a link.
bool file_replace(const Path *file, const char *content, size_t size, Error *error);
// The same, but a link's target is written in place if no file may be made beside it, as in a
// confined process. It is for small files, which one write covers.
bool file_replace_or_overwrite(const Path *file, const char *content, size_t size, Error *error);
// As file_replace under a lock, which lets the temporary file have a fixed name: a process that is
// killed leaves at most one behind.
bool file_replace_locked(const Path *file, const char *content, size_t size, Error *error);
// Prints a file's content. If it fails, it says why.
typedef bool (*FilePrinter)(FILE *out, void *context, Error *error);
// The printer that copies the rest of the FILE `in`.
bool file_print_copy(FILE *out, void *in, Error *error);
// As file_replace_locked, for content that is too large to hold in memory.
bool file_print_locked(const Path *file, FilePrinter print, void *context, Error *error);
// Renames, or else copies and removes, and waits until both folders are on the disk. It fails with
// errno set.
bool file_rename(const Path *from, const Path *to);
// Keeps a file that is about to be replaced, as NAME.REASON-1 or the next that is free. If
// `most` are there already, it keeps no more.
bool file_set_aside(const Path *file, const char *reason, int most, Error *error);

// All of it, or it fails with errno set.
bool file_write(int fd, const char *content, size_t size);
// Words errno as an error about that file, and returns false.
bool file_fail(Error *error, const char *name);

#endif
