#include "ui/together/network.h"

#include <strings.h>
#include <unistd.h>

// A discovery's answers are taken in at its next turn, so the first one is followed closely.
static const Micros first_interval = 100 * MILLISECOND, interval = SECOND;

bool network_discover(Network *network, bool with_lone_games) {
    const Micros now = clock_now();
    const bool is_afresh = now > network->refresh_at + interval ||
                           network->discovery.skips_lone_games == with_lone_games;
    if (!is_afresh && now < network->refresh_at)
        return false;
    if (is_afresh) // What was known before a pause or a game may no longer be so.
        discovery_fini(&network->discovery);
    network->discovery.skips_lone_games = !with_lone_games;
    network->refresh_at = now + (is_afresh ? first_interval : interval);
    discovery_refresh(&network->discovery);
    return true;
}

// Of one person's connections, the one in which something last changed is likely the one in use.
static bool is_listed_earlier(const void *earlier, const void *later) {
    const Person *a = earlier, *b = later;
    const int in_any_case = strcasecmp(a->name, b->name);
    const int order = in_any_case ? in_any_case : strcmp(a->name, b->name);
    return order ? order < 0 : a->since > b->since;
}

static void list_others(People *others, People *all, const Player *player) {
    people_sort(all, is_listed_earlier);
    others->count = 0;
    for (size_t i = 0; i < all->count; i++) {
        const char *name = all->items[i].name;
        if (name[0] && strcmp(name, player->name) != 0 &&
            (i == 0 || strcmp(name, all->items[i - 1].name) != 0))
            people_push(others, all->items[i]);
    }
}

bool network_survey(Network *network, const Player *player) {
    if (!network_discover(network, true))
        return false;
    if (roster_refresh(&network->roster))
        list_others(&network->others, &network->roster.people, player);
    return true;
}

void network_fini(Network *network) {
    discovery_fini(&network->discovery);
    people_fini(&network->roster.people);
    people_fini(&network->others);
}

static bool keeps_seat_for(const LobbyState *game, const Player *player) {
    return !game->is_lone && lobby_seat_of(game, (uint32_t)geteuid(), player->name) >= 0;
}

// A challenge has its own way in, which the player may have declined or turned off.
bool game_has_room_for(const LobbyState *game, const Player *player) {
    if (seat_is_reserved(&game->seats[1]))
        return false;
    return keeps_seat_for(game, player) || (!game->is_lone && lobby_free_seat(game, false) >= 0);
}

const LobbyState *network_invitation(const Network *network, const Player *player) {
    const LobbyStates *games = &network->discovery.games;
    const LobbyState *own = NULL;
    for (const LobbyState *game = games->items; game && game < games->items + games->count;
         game++) {
        if (game->state == GAME_WAITING && game_has_room_for(game, player))
            return game;
        if (game->state == GAME_PLAYING && keeps_seat_for(game, player))
            own = game;
    }
    return own;
}

const LobbyState *network_news(Network *network) {
    const LobbyStates *games = &network->discovery.games;
    for (size_t i = 0; i < games->count; i++) {
        const LobbyState *game = &games->items[i];
        if (game->state == GAME_WAITING && game->opened_at > network->announced_at &&
            !seat_is_reserved(&game->seats[1])) {
            network->announced_at = game->opened_at;
            return game;
        }
    }
    return NULL;
}
