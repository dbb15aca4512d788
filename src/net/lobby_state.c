#include "net/lobby_state.h"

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
    return (seat_has_player(seat) || seat_is_reserved(seat)) &&
           (seat->user == user || seat->user == ANY_USER);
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
    const int empty = first_seat_in(lobby, SEAT_EMPTY);
    const bool bots_stay = !has_code || (lobby->is_duel && lobby->state == GAME_PLAYING);
    return empty >= 0 || bots_stay ? empty : first_seat_in(lobby, SEAT_BOT);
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
