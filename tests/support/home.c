#include "support/home.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "support/test.h"

static Path home;

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_home(void) {
    if (home.text[0])
        nftw(home.text, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

void home_make(void) {
    const char *folder = getenv("TMPDIR");
    Error error;
    if (!home.text[0])
        atexit(remove_home);
    remove_home();
    ck_assert(path_format(&home, &error, "%s/kirimai-XXXXXX",
                          folder && *folder == '/' ? folder : "/tmp"));
    ck_assert(mkdtemp(home.text));
    ck_assert(setenv("XDG_STATE_HOME", home.text, true) == 0);
}

Path home_path(const char *name) {
    Path path;
    Error error;
    REQUIRE(path_format(&path, &error, "%s/kirimai/%s", home.text, name));
    return path;
}

void home_write(const char *name, const char *text) {
    const Path path = home_path(name);
    write_file(&path, text, strlen(text));
}

bool home_has(const char *name) {
    return access(home_path(name).text, F_OK) == 0;
}

char *read_file(const Path *path) {
    struct stat status;
    FILE *file = fopen(path->text, "rb");
    if (!file || fstat(fileno(file), &status) != 0)
        abort();
    const size_t size = (size_t)status.st_size;
    char *content = calloc(size + 1, 1);
    if (!content || fread(content, 1, size, file) != size)
        abort();
    fclose(file);
    return content;
}

void write_file(const Path *path, const char *content, size_t size) {
    Error error;
    REQUIRE(file_replace(path, content, size, &error));
}
