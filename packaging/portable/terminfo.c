#include <stdlib.h>
#include <string.h>

#include "portable.h"

int ncurses_setupterm(const char *name, int fd, int *found) __asm__("__real_setupterm");

// TERMINFO stays set, so that newterm() finds the entry too.
int portable_setupterm(const char *name, int fd, int *found) {
    const int result = ncurses_setupterm(name, fd, found);
    for (const CarriedEntry *entry = carried_entries; *found != 1 && entry->name; entry++)
        if (strcmp(entry->name, name) == 0 && setenv("TERMINFO", entry->compiled, 1) == 0)
            return ncurses_setupterm(name, fd, found);
    return result;
}
