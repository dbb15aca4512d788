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

int roster_count(const Roster *roster, SeatState state) {
    int count = 0;
    for (int seat = 0; seat < roster->seat_count; seat++)
        count += roster->seats[seat].state == state;
    return count;
}

int roster_seat_of(const Roster *roster, uint32_t user, const char *name) {
    for (int i = 0; i < roster->seat_count; i++) {
        const RosterSeat *seat = &roster->seats[i];
        if (seat_has_player(seat) && seat->user == user && strcmp(seat->name, name) == 0)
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

int roster_free_seat(const Roster *roster) {
    const int empty = first_seat_in(roster, SEAT_EMPTY);
    const bool bots_stay = roster->is_duel && roster->state == GAME_PLAYING;
    return empty >= 0 || bots_stay ? empty : first_seat_in(roster, SEAT_BOT);
}

bool roster_has_user(const Roster *roster, uint32_t user) {
    for (int i = 0; i < roster->seat_count; i++)
        if (seat_has_player(&roster->seats[i]) && roster->seats[i].user == user)
            return true;
    return false;
}

int roster_count_connected(const Roster *roster) {
    return roster_count(roster, SEAT_PRESENT) + roster_count(roster, SEAT_AWAY);
}
