#include "net/serve/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/text.h"
#include "store/text/fields.h"

void descendants_adopt(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

// It is 0 if the process has gone. The file reads "ID (NAME) STATE PARENT ...", and NAME may hold
// anything.
static pid_t parent_of(pid_t process) {
    char path[64], text[256];
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)process);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    char *rest = strrchr(text, ')');
    if (!rest)
        return 0;
    take_word(&rest);
    take_word(&rest);
    return (pid_t)strtol(rest, NULL, 10);
}

bool descendants_include(pid_t process) {
    while (process > 0)
        if ((process = parent_of(process)) == getpid())
            return true;
    return false;
}

void descendants_signal(int number) {
    DIR *folder = opendir("/proc");
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        uint64_t id;
        if (text_to_unsigned(entry->d_name, INT32_MAX, &id) && descendants_include((pid_t)id))
            kill((pid_t)id, number);
    }
    closedir(folder);
}
