// The format is the "extended number" one of term(5), with one extended capability, RGB.
#include "term/output/direct_entry.h"

#include <curses.h>
#include <stdint.h>
#include <term.h>

#include "term/input/sequences.h"
#include "term/output/pairs.h"

enum { MAGIC = 01036, ABSENT = -1 };

// The loaded entry has the window's size, which ncurses would allocate however little is drawn.
static int number_of(const char *name) {
    if (strcmp(name, "cols") == 0)
        return 80;
    if (strcmp(name, "lines") == 0)
        return 24;
    if (strcmp(name, "colors") == 0)
        return 1 << 24;
    if (strcmp(name, "pairs") == 0)
        return MOST_PAIRS - 1;
    return tigetnum(name) < 0 ? ABSENT : tigetnum(name);
}

// For every move of the cursor, ncurses formats each way that the entry offers, and keeps the
// shortest. These ways seldom are, and then by a byte or two.
static bool is_detour(const char *name) {
    static const char *const detours[] = {"home", "ll", "cr", "hpa", "vpa", "cud", "cuu"};
    for (size_t i = 0; i < COUNT_OF(detours); i++)
        if (strcmp(name, detours[i]) == 0)
            return true;
    return false;
}

// sgr is a long program for ncurses to interpret, and does no more than these fixed strings.
static bool is_needless(const char *name) {
    return strcmp(name, "sgr") == 0 && exit_attribute_mode && enter_bold_mode && enter_reverse_mode;
}

static const char *string_of(const char *name) {
    if (is_detour(name) || is_needless(name))
        return NULL;
    // ncurses sends this after the screen's last cell, and takes the cursor to be on that cell.
    // kitty has it one further, until a move to the right brings it back within the screen.
    if (strcmp(name, "smam") == 0 && enter_am_mode && strcmp(enter_am_mode, CSI "?7h") == 0)
        return CSI "?7h" CSI "C";
    if (strcmp(name, "setaf") == 0)
        return SHORTHAND_SETAF;
    return strcmp(name, "setab") == 0 ? SHORTHAND_SETAB : tigetstr(name);
}

static int count_of(const char *const *names) {
    int count = 0;
    while (names[count])
        count++;
    return count;
}

// Little-endian, on every machine.
static void add_number(Bytes *entry, int number, int size) {
    for (int i = 0; i < size; i++)
        bytes_push(entry, (char)((uint32_t)number >> (8 * i) & 0xFF));
}

static void add_header(Bytes *entry, const int *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_number(entry, numbers[i], 2);
}

static void align(Bytes *entry) {
    add_number(entry, 0, (int)(entry->count % 2));
}

static void add_standard_part(Bytes *entry) {
    Bytes offsets = {0}, table = {0};
    for (int i = 0; strnames[i]; i++) {
        const char *string = string_of(strnames[i]);
        add_number(&offsets, string ? (int)table.count : ABSENT, 2);
        bytes_add_part(&table, string, string ? strlen(string) + 1 : 0);
    }
    const int header[] = {MAGIC,
                          sizeof DIRECT_ENTRY_NAME,
                          count_of(boolnames),
                          count_of(numnames),
                          count_of(strnames),
                          (int)table.count};
    add_header(entry, header, COUNT_OF(header));
    bytes_add_part(entry, DIRECT_ENTRY_NAME, sizeof DIRECT_ENTRY_NAME);
    for (int i = 0; boolnames[i]; i++)
        add_number(entry, tigetflag(boolnames[i]) > 0, 1);
    align(entry);
    for (int i = 0; numnames[i]; i++)
        add_number(entry, number_of(numnames[i]), 4);
    bytes_add_part(entry, offsets.items, offsets.count);
    bytes_add_part(entry, table.items, table.count);
    entry->failed |= offsets.failed || table.failed;
    bytes_fini(&offsets);
    bytes_fini(&table);
}

// One flag, no number and no string; and a table that holds the flag's name, at offset 0.
static void add_rgb_flag(Bytes *entry) {
    const int header[] = {1, 0, 0, 1, sizeof "RGB"};
    align(entry);
    add_header(entry, header, COUNT_OF(header));
    add_number(entry, true, 1);
    align(entry);
    add_number(entry, 0, 2);
    bytes_add_part(entry, "RGB", sizeof "RGB");
}

void direct_entry_compile(Bytes *variable) {
    static const char digits[] = "0123456789ABCDEF";
    Bytes entry = {0};
    add_standard_part(&entry);
    add_rgb_flag(&entry);
    bytes_add(variable, "hex:");
    for (size_t i = 0; i < entry.count; i++) {
        bytes_push(variable, digits[(unsigned char)entry.items[i] >> 4]);
        bytes_push(variable, digits[entry.items[i] & 0xF]);
    }
    bytes_push(variable, '\0');
    variable->failed |= entry.failed;
    bytes_fini(&entry);
}
