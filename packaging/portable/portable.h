// What the portable program has in place of the functions that read the machine's own files.
//
// A static glibc still loads locales, converters and name services from the machine that it runs
// on. They may be missing there, or of another version, which crashes it. The linker sends every
// call of a function below to its replacement, if local.mk names it after --wrap. A replacement
// does only as much as the game and ncurses ask of it.
#ifndef KIRIMAI_PORTABLE_H
#define KIRIMAI_PORTABLE_H

#include <grp.h>
#include <iconv.h>
#include <langinfo.h>
#include <pwd.h>
#include <stdint.h>
#include <wchar.h>

#define REPLACES(name) __asm__("__wrap_" #name)

// locale.c: there are two locales, C and C.UTF-8.
const char *portable_setlocale(int category, const char *name) REPLACES(setlocale);
const char *portable_nl_langinfo(nl_item item) REPLACES(nl_langinfo);
int portable_wcwidth(wchar_t character) REPLACES(wcwidth);
int portable_iswprint(wint_t character) REPLACES(iswprint);
size_t portable_wcrtomb(char *bytes, wchar_t character, const mbstate_t *state) REPLACES(wcrtomb);

// utf16.c: the one conversion is from UTF-16LE or UTF-16BE to UTF-8.
const void *portable_iconv_open(const char *to, const char *from) REPLACES(iconv_open);
size_t portable_iconv(const void *converter, char **from, size_t *left, char **to, size_t *room)
    REPLACES(iconv);
int portable_iconv_close(const void *converter) REPLACES(iconv_close);

// names.c: the machine's getent knows its accounts, wherever they are kept.
struct passwd *portable_getpwuid(uid_t user) REPLACES(getpwuid);
struct passwd *portable_getpwnam(const char *name) REPLACES(getpwnam);
struct group *portable_getgrnam(const char *name) REPLACES(getgrnam);

// terminfo.c: the machine's own entry comes first, and then one that the program carries.
int portable_setupterm(const char *name, int fd, int *found) REPLACES(setupterm);

// The build makes these tables from its own C.UTF-8 and terminfo files.
typedef struct {
    uint32_t first; // It lasts until the first character of the next.
    int width;
} WidthRun;
extern const WidthRun width_runs[];
extern const size_t width_run_count;

typedef struct {
    const char *name;
    const char *compiled; // as a string for the TERMINFO variable
} CarriedEntry;
extern const CarriedEntry carried_entries[]; // The last has no name.

#endif
