#include "cli/confine.h"

#include <limits.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#include "base/array.h"
#include "net/address.h"
#include "store/fs/lock.h"
#include "store/guests/visitor_limits.h"
#include "store/host/grants.h"

// Each of these reads its files at its first use, and keeps what it found.
static void load_ahead(void) {
    char bytes[MB_LEN_MAX];
    tzset();
    const size_t length = wcrtomb(bytes, L'a', &(mbstate_t){0}); // the locale's converter
    (void)length;
    this_host();
    player_named(NULL, false);
}

// The terminal's own entry may be a link to elsewhere. TERM comes from the guest.
static void grant_terminfo_folder(Ruleset *ruleset, const char *folder) {
    const char *name = getenv("TERM");
    Path entry;
    Error ignored;
    grant_reading(ruleset, folder);
    if (name && *name && !strchr(name, '/') && *name != '.' &&
        path_format(&entry, &ignored, "%s/%c/%s", folder, *name, name))
        grant_reading(ruleset, entry.text);
}

static void grant_terminfo(Ruleset *ruleset) {
    const char *const lists[] = {
        getenv("TERMINFO"),
        getenv("TERMINFO_DIRS"),
#ifdef CURSES_TERMINFO_DIRS
        CURSES_TERMINFO_DIRS,
#endif
        "/etc/terminfo:/lib/terminfo:/usr/lib/terminfo:/usr/share/terminfo",
    };
    const char *home = getenv("HOME");
    Path folder;
    Error ignored;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const char *rest = lists[i]; rest && *rest; rest += *rest == ':') {
            const size_t length = strcspn(rest, ":");
            if (length > 0 && path_format(&folder, &ignored, "%.*s", (int)length, rest))
                grant_terminfo_folder(ruleset, folder.text);
            rest += length;
        }
    }
    if (home && path_format(&folder, &ignored, "%s/.terminfo", home))
        grant_terminfo_folder(ruleset, folder.text);
}

static void grant_system_files(Ruleset *ruleset) {
    const char *terminal = ttyname(STDOUT_FILENO);
    if (terminal)
        ruleset_allow(ruleset, terminal, MAY_WRITE);
    ruleset_allow(ruleset, "/dev/null", MAY_READ | MAY_WRITE);
    grant_terminfo(ruleset);
}

static bool enforce(Ruleset *ruleset, Error *error) {
#ifdef HAS_ADDRESS_SANITIZER
    ruleset_allow(ruleset, "/proc", MAY_READ | MAY_LIST); // to look for leaks at the end
    ruleset_allow(ruleset, "/proc/self/exe", MAY_READ);
#endif
    return ruleset_enforce(ruleset, error);
}

// The host wrote the command line, and the guest has no say in it.
static void grant_named_files(Ruleset *ruleset, const Options *options) {
    if (options->rules)
        grant_rules(ruleset, options->rules);
    for (int i = 0; i < options->mods.count; i++)
        grant_rules(ruleset, options->mods.items[i]);
    if (options->input)
        grant_reading(ruleset, options->input);
    if (options->command == COMMAND_REPLAY && options->operand_count > 0)
        grant_reading(ruleset, options->operands[0]);
}

bool confine_player(const Options *options, const Player *guest, Error *error) {
    if (landlock_abi() == 0)
        return true;
    load_ahead();
    Ruleset ruleset = ruleset_open();
    if (!address_start_broker(&ruleset, error))
        return false;
    grant_results(&ruleset);
    grant_shared_files(&ruleset);
    grant_mods(&ruleset);
    grant_sockets(&ruleset, GAMES_DIR);
    grant_own_files(&ruleset, guest);
    grant_system_files(&ruleset);
    grant_named_files(&ruleset, options);
    return enforce(&ruleset, error);
}

bool confine_reader(Error *error) {
    if (landlock_abi() == 0)
        return true;
    load_ahead();
    Ruleset ruleset = ruleset_open();
    grant_results(&ruleset);
    return enforce(&ruleset, error);
}
