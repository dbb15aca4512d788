#include "net/lobby_state.h"

#include "base/text.h"

bool game_code_parse(GameCode *code, const char *text, Error *error) {
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const size_t length = strlen(text);
    if (length == 0 || length > CODE_MAX_BYTES || strspn(text, allowed) != length)
        return error_set(error, "\"%.40s\" cannot be a code: use 1 to %d letters, digits, - or _",
                         text, CODE_MAX_BYTES);
    *code = (GameCode){0};
    memcpy(code->text, text, length);
    return true;
}

// With no vowels, a code spells no word and has no letter that looks like a digit.
GameCode game_code_from(uint64_t seed) {
    static const char letters[] = "BCDFGHJKLMNPQRSTVWXZ";
    GameCode code = {0};
    for (uint64_t i = 0; i < 4; i++)
        code.text[i] = letters[random_below(hash_mix(seed, i), sizeof letters - 1)];
    return code;
}

static bool is_kept_for(const LobbySeat *seat, uint32_t user) {
    return seat->name[0] && (seat->user == user || seat->user == ANY_USER);
}

int lobby_count(const LobbyState *lobby, SeatState state) {
    int count = 0;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        count += lobby->seats[seat].state == state;
    return count;
}

int lobby_seat_of(const LobbyState *lobby, uint32_t user, const char *name) {
    for (int i = 0; i < lobby->seat_count; i++) {
        const LobbySeat *seat = &lobby->seats[i];
        if (is_kept_for(seat, user) && strcmp(seat->name, name) == 0)
            return i;
    }
    return -1;
}

static int first_seat_in(const LobbyState *lobby, SeatState state) {
    for (int i = 0; i < lobby->seat_count; i++)
        if (lobby->seats[i].state == state && !seat_is_reserved(&lobby->seats[i]))
            return i;
    return -1;
}

int lobby_free_seat(const LobbyState *lobby, bool has_code) {
    if (lobby->is_duel && lobby->state == GAME_PLAYING)
        return -1;
    int seat = first_seat_in(lobby, SEAT_EMPTY);
    if (seat < 0 && has_code)
        seat = first_seat_in(lobby, SEAT_BOT);
    if (seat < 0 && (has_code || lobby->state != GAME_OVER))
        seat = first_seat_in(lobby, SEAT_FREED);
    return seat;
}

bool lobby_needs_code(const LobbyState *lobby) {
    return lobby->is_private || seat_is_reserved(&lobby->seats[1]);
}

// A user of another account could come back under any name.
bool lobby_has_removed(const LobbyState *lobby, uint32_t user, const char *name) {
    for (const PlayerId *one = lobby->removed; one < lobby->removed + MAX_REMOVED; one++)
        if (one->name[0] && (one->user == user || one->user == ANY_USER) &&
            (text_equal_any_case(one->name, name) ||
             (one->user == user && user != lobby->opener.user)))
            return true;
    return false;
}

bool lobby_admits(const LobbyState *lobby, uint32_t user, const char *name, bool has_code,
                  Error *error) {
    const PlayerId *opener = &lobby->opener;
    if (lobby_seat_of(lobby, user, name) >= 0 ||
        (name[0] && user == opener->user && strcmp(name, opener->name) == 0))
        return true;
    if (lobby_has_removed(lobby, user, name))
        return error_set(error, "%s has removed you%s from this game", lobby->opener.name,
                         user == lobby->opener.user ? "" : ", or a player of your account,");
    return has_code || !lobby_needs_code(lobby) ||
           error_set(error, "the game is only for those who have its code");
}

// Not during a duel, which the opener could win that way.
bool lobby_may_remove(const LobbyState *lobby, int remover, int seat) {
    return remover >= 0 && remover != seat && seat < lobby->seat_count &&
           remover == lobby_seat_of(lobby, lobby->opener.user, lobby->opener.name) &&
           seat_has_player(&lobby->seats[seat]) &&
           !(lobby->is_duel && lobby->state == GAME_PLAYING);
}

bool seat_is_missed(const LobbySeat *seat) {
    return seat->name[0] && !(seat_is_connected(seat) && seat->wants_rematch);
}

bool lobby_has_user(const LobbyState *lobby, uint32_t user) {
    for (int i = 0; i < lobby->seat_count; i++)
        if (is_kept_for(&lobby->seats[i], user))
            return true;
    return false;
}

bool lobby_has_company(const LobbyState *lobby, int seat) {
    return lobby_count(lobby, SEAT_PRESENT) >
           (seat >= 0 && lobby->seats[seat].state == SEAT_PRESENT);
}

bool lobby_refuses_watchers(const LobbyState *lobby) {
    for (int i = 0; i < lobby->seat_count; i++)
        if (lobby->seats[i].refuses_watchers)
            return true;
    return false;
}

int lobby_count_connected(const LobbyState *lobby) {
    return lobby_count(lobby, SEAT_PRESENT) + lobby_count(lobby, SEAT_AWAY);
}
