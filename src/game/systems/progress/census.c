#include "game/systems.h"

void census_from_fighters(Census *census, const Fighters *fighters,
                          const PendingSpawns *pending_spawns, const Inputs *inputs,
                          const Healths *healths, const Teams *teams, Team hero_team) {
    Census count = {0};
    JOIN (entity, fighters, teams) {
        const bool is_friend = *teams_at(teams, entity) == hero_team;
        const bool is_captain = fighters_at(fighters, entity)->is_captain;
        count.friends += is_friend;
        count.enemies += !is_friend;
        count.friendly_captains += is_friend & is_captain;
        count.enemy_captains += !is_friend & is_captain;
    }
    JOIN (entity, pending_spawns, teams)
        count.enemies_pending +=
            *teams_at(teams, entity) != hero_team &&
            pending_spawns_at(pending_spawns, entity)->actor->type == TYPE_FIGHTER;
    // A hero who falls stays in the world, for the last frame to show.
    JOIN (hero, inputs) {
        const Health *health = healths_find(healths, hero);
        if (health && health->now == 0)
            count.friends--;
        else
            count.heroes++;
    }
    *census = count;
}
