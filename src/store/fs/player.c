#include "store/fs/player.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

const char *const folder_marks[] = {"", "visitor", "guest", NULL};

static bool is_letter_or_digit(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || (byte & 0x80);
}

bool player_check_name(const char *name, Error *error) {
    char printable[PLAYER_NAME_MAX_BYTES + 1];
    text_copy_printable(printable, sizeof printable, name);
    bool valid = strcmp(name, printable) == 0 && (is_letter_or_digit(*name) || *name == '_');
    for (const char *at = name; valid && *at; at++)
        valid = is_letter_or_digit(*at) || strchr("_-.@ ", *at);
    return valid ||
           error_set(error,
                     "\"%.70s\" cannot be a name: begin with a letter or digit, go on with "
                     "those, spaces or _ - . @, and keep within %d bytes",
                     name, PLAYER_NAME_MAX_BYTES);
}

// It is looked up once, since a confined process cannot do so again.
static const char *login_name(void) {
#ifdef HAVE_CURSES // The other build may be static, and glibc cannot look users up in one.
    static char login[256];
    const struct passwd *account = *login ? NULL : getpwuid(getuid());
    if (account)
        snprintf(login, sizeof login, "%s", account->pw_name);
    if (*login)
        return login;
#endif
    const char *name = getenv("LOGNAME");
    return name && *name ? name : "player";
}

Player player_named(const char *name, bool is_guest) {
    const char *login = login_name();
    Player player = {.is_guest = is_guest,
                     .is_owner = !is_guest && (!name || strcmp(name, login) == 0)};
    text_copy_printable(player.name, sizeof player.name, name ? name : login);
    return player;
}

const char *player_own_name(const Player *player) {
    return *player->given_name ? player->given_name : player->name;
}

bool player_path(Path *path, const Player *player, UserFolder folder, const char *file,
                 Error *error) {
    Path top;
    if (!path_of_folder(&top, folder, error))
        return false;
    return player->is_owner
               ? path_format(path, error, "%s/%s", top.text, file)
               : path_format(path, error, "%s/players/%s%s%s/%s", top.text, player_own_name(player),
                             player->mark ? "+" : "", folder_marks[player->mark], file);
}

static bool has_folder(const Player *player, UserFolder folder) {
    Path path;
    Error ignored;
    return player_path(&path, player, folder, "", &ignored) && access(path.text, F_OK) == 0;
}

bool player_has_files(const Player *player) {
    return has_folder(player, FOLDER_STATE) || has_folder(player, FOLDER_CONFIG);
}
