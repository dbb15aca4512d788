#include "ui/together/network.h"

#include <unistd.h>

// A survey's answers are taken in at its next turn, so the first one is followed closely.
static const Micros first_interval = 100 * MILLISECOND, interval = SECOND;

void network_fini(Network *network) {
    survey_fini(&network->survey);
    broadcast_close(network->broadcast);
    *network = (Network){0};
}

void network_prepare(const Network *network, Loop *loop) {
    loop->wake_fd = broadcast_fd(network->broadcast);
    loop->wake_at = broadcast_deadline(network->broadcast);
}

bool network_survey(Network *network, bool with_lone_games) {
    const Micros now = clock_now();
    const bool is_afresh =
        now > network->survey_at + interval || network->survey.skips_lone_games == with_lone_games;
    if (!is_afresh && now < network->survey_at)
        return false;
    if (is_afresh) // What was known before a pause or a game may no longer be so.
        survey_fini(&network->survey);
    network->survey.skips_lone_games = !with_lone_games;
    network->survey_at = now + (is_afresh ? first_interval : interval);
    survey_refresh(&network->survey);
    return true;
}

static bool keeps_seat_for(const Roster *game, const Player *player) {
    return !game->is_lone && roster_seat_of(game, (uint32_t)geteuid(), player->name) >= 0;
}

bool game_has_room_for(const Roster *game, const Player *player) {
    return keeps_seat_for(game, player) || (!game->is_lone && roster_free_seat(game, false) >= 0);
}

const Roster *network_invitation(const Network *network, const Player *player) {
    const Rosters *games = &network->survey.games;
    const Roster *own = NULL;
    for (const Roster *game = games->items; game && game < games->items + games->count; game++) {
        if (game->state == GAME_WAITING && game_has_room_for(game, player))
            return game;
        if (game->state == GAME_PLAYING && keeps_seat_for(game, player))
            own = game;
    }
    return own;
}

const Roster *network_news(Network *network) {
    const Rosters *games = &network->survey.games;
    for (size_t i = 0; i < games->count; i++) {
        const Roster *game = &games->items[i];
        if (game->state == GAME_WAITING && game->opened_at > network->announced_at) {
            network->announced_at = game->opened_at;
            return game;
        }
    }
    return NULL;
}
