#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/array.h"
#include "base/scalar.h"
#include "term/input/sequences.h"
#include "term/output/direct_entry.h"

typedef enum { ENTRY_MISSING, ENTRY_UNFIT, ENTRY_FIT } Entry;

static Entry look_up(const char *name) {
    int found = 0;
    if (setupterm(name, STDOUT_FILENO, &found) != OK)
        return found == 1 ? ENTRY_UNFIT : ENTRY_MISSING;
    const bool fit = cursor_address && clear_screen;
    del_curterm(cur_term);
    return fit ? ENTRY_FIT : ENTRY_UNFIT;
}

// A terminal too new for the server's terminfo understands what xterm does.
bool terminfo_choose(Terminfo *terminfo, Error *error) {
    static const char *const stand_ins[] = {"xterm-256color", "xterm", "vt100"};
    const char *wanted = getenv("TERM");
    const Entry entry = wanted && *wanted ? look_up(wanted) : ENTRY_MISSING;
    *terminfo = (Terminfo){.name = wanted, .is_fallback = entry == ENTRY_MISSING};
    if (entry == ENTRY_FIT)
        return true;
    if (entry == ENTRY_UNFIT)
        return error_set(error,
                         "a terminal of type \"%.40s\" cannot move its cursor; use another, or set "
                         "TERM to its real type, such as xterm-256color",
                         wanted);
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        terminfo->name = stand_ins[i];
        if (look_up(terminfo->name) == ENTRY_FIT)
            return true;
    }
    return error_set(error, "there is no terminfo entry for TERM or for xterm; install the "
                            "terminfo files (ncurses-base on Debian)");
}

// Leaves out the delays, written $<5>, that only tputs() understands.
static void add(Capabilities *to, const char *capability) {
    size_t used = strlen(to->text);
    for (const char *at = capability; at && *at && used + 1 < sizeof to->text; at++) {
        if (at[0] == '$' && at[1] == '<' && strchr(at, '>'))
            at = strchr(at, '>');
        else
            to->text[used++] = *at;
    }
    to->text[used] = '\0';
}

static void take_strings(Terminfo *terminfo) {
    add(&terminfo->enter, enter_ca_mode);
    add(&terminfo->enter, cursor_invisible);
    add(&terminfo->hide_cursor, cursor_invisible);
    add(&terminfo->show_cursor, cursor_normal);
    add(&terminfo->leave, exit_attribute_mode);
    // mosh and screen claim an alternate screen that they lack, so the last frame would stay.
    add(&terminfo->leave, clear_screen);
    add(&terminfo->leave, cursor_normal);
    add(&terminfo->leave, exit_ca_mode);
    const char *const arrows[DECODER_ARROWS] = {key_left, key_right, key_up, key_down};
    memcpy(terminfo->arrows, arrows, sizeof arrows);
}

// Reads the terminal's own entry, and compiles the direct one if that can be made from it.
static void study(Terminfo *terminfo, Bytes *direct_entry) {
    int found = 0;
    if (setupterm(terminfo->name, STDOUT_FILENO, &found) != OK)
        return;
    terminfo->is_ansi = strncmp(cursor_address, CSI, strlen(CSI)) == 0;
    terminfo->colours = int_max(tigetnum("colors"), 0);
    terminfo->claims_truecolor =
        terminfo->colours > 256 || tigetflag("RGB") > 0 || tigetflag("Tc") > 0;
    if (terminfo->is_ansi && terminfo->colours >= 8 && set_a_foreground)
        direct_entry_compile(direct_entry);
    del_curterm(cur_term);
}

// Some builds of ncurses ignore TERMINFO for root, who then has 256 colours at most.
static SCREEN *start_direct(const char *entry, FILE *stream) {
    const char *users = getenv("TERMINFO");
    char *kept = users ? strdup(users) : NULL;
    const bool is_found =
        setenv("TERMINFO", entry, true) == 0 && look_up(DIRECT_ENTRY_NAME) == ENTRY_FIT;
    use_env(!is_found); // which keeps COLUMNS and LINES from overruling the entry's size
    SCREEN *screen = is_found ? newterm(DIRECT_ENTRY_NAME, stream, stdin) : NULL;
    if (kept)
        setenv("TERMINFO", kept, true);
    else
        unsetenv("TERMINFO");
    free(kept);
    return screen;
}

SCREEN *terminfo_start(Terminfo *terminfo, FILE *stream) {
    Bytes entry = {0};
    study(terminfo, &entry);
    SCREEN *screen = entry.count > 0 && !entry.failed ? start_direct(entry.items, stream) : NULL;
    bytes_fini(&entry);
    terminfo->is_direct = screen;
    if (!screen && terminfo->colours > 256) // Of such an entry's colours, only 8 are the palette's.
        terminfo->colours = 8;
    if (!screen)
        screen = newterm(terminfo->name, stream, stdin);
    if (screen)
        take_strings(terminfo);
    return screen;
}
