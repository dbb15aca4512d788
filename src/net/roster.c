#include "net/roster.h"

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

static bool is_kept_for(const RosterSeat *seat, uint32_t user) {
    return seat_has_player(seat) && (seat->user == user || seat->user == ANY_USER);
}

int roster_count(const Roster *roster, SeatState state) {
    int count = 0;
    for (int seat = 0; seat < roster->seat_count; seat++)
        count += roster->seats[seat].state == state;
    return count;
}

int roster_seat_of(const Roster *roster, uint32_t user, const char *name) {
    for (int i = 0; i < roster->seat_count; i++) {
        const RosterSeat *seat = &roster->seats[i];
        if (is_kept_for(seat, user) && strcmp(seat->name, name) == 0)
            return i;
    }
    return -1;
}

static int first_seat_in(const Roster *roster, SeatState state) {
    for (int i = 0; i < roster->seat_count; i++)
        if (roster->seats[i].state == state)
            return i;
    return -1;
}

int roster_free_seat(const Roster *roster, bool has_code) {
    const int empty = first_seat_in(roster, SEAT_EMPTY);
    const bool bots_stay = !has_code || (roster->is_duel && roster->state == GAME_PLAYING);
    return empty >= 0 || bots_stay ? empty : first_seat_in(roster, SEAT_BOT);
}

bool roster_has_user(const Roster *roster, uint32_t user) {
    for (int i = 0; i < roster->seat_count; i++)
        if (is_kept_for(&roster->seats[i], user))
            return true;
    return false;
}

bool roster_refuses_watchers(const Roster *roster) {
    for (int i = 0; i < roster->seat_count; i++)
        if (roster->seats[i].refuses_watchers)
            return true;
    return false;
}

int roster_count_connected(const Roster *roster) {
    return roster_count(roster, SEAT_PRESENT) + roster_count(roster, SEAT_AWAY);
}
