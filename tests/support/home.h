// A state folder of the test's own, which is removed when the test's process ends.
#ifndef KIRIMAI_TESTS_SUPPORT_HOME_H
#define KIRIMAI_TESTS_SUPPORT_HOME_H

#include "store/fs/paths.h"

// Sets XDG_STATE_HOME to an empty folder.
void home_make(void);
// Below Kirimai's folder in it.
Path home_path(const char *name);
void home_write(const char *name, const char *text);
bool home_has(const char *name);
// The whole file, with a zero after it, for the caller to free.
char *read_file(const Path *path);
void write_file(const Path *path, const char *content, size_t size);

#endif
