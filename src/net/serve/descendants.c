#include "net/serve/descendants.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/array.h"
#include "base/text.h"
#include "store/text/fields.h"

typedef struct {
    pid_t id, parent;
    bool has_terminal;
} Process;

ARRAY_TYPE(Processes, processes, Process)

void descendants_adopt(void) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

// The file reads "ID (NAME) STATE PARENT GROUP SESSION TERMINAL ...", and NAME may hold anything.
static bool read_process(Process *process, pid_t id) {
    char path[64], text[256];
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)id);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    char *rest = strrchr(text, ')');
    if (!rest)
        return false;
    take_word(&rest);
    const bool is_zombie = *take_word(&rest) == 'Z';
    *process = (Process){.id = id, .parent = (pid_t)strtol(take_word(&rest), NULL, 10)};
    take_word(&rest);
    take_word(&rest);
    process->has_terminal = strcmp(take_word(&rest), "0") != 0;
    return !is_zombie;
}

static Processes list_processes(void) {
    Processes all = {0};
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        Process process;
        uint64_t id;
        if (text_to_unsigned(entry->d_name, INT32_MAX, &id) && read_process(&process, (pid_t)id))
            processes_push(&all, process);
    }
    if (folder)
        closedir(folder);
    return all;
}

int descendants_signal(int number, bool only_with_terminal) {
    Processes all = list_processes();
    // Breadth first: the children of each in turn move to the front of the list.
    size_t found = 0;
    for (size_t turn = 0; turn <= found; turn++) {
        const pid_t parent = turn == 0 ? getpid() : all.items[turn - 1].id;
        for (size_t i = found; i < all.count; i++) {
            const Process process = all.items[i];
            if (process.parent != parent)
                continue;
            all.items[i] = all.items[found];
            all.items[found++] = process;
        }
    }
    int count = 0;
    for (size_t i = 0; i < found; i++)
        if (all.items[i].has_terminal || !only_with_terminal)
            count += kill(all.items[i].id, number) == 0;
    processes_fini(&all);
    return count;
}
