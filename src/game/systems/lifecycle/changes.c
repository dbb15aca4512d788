#include "game/systems/lifecycle.h"

void changes_from_health(Changes *changes, const Healths *healths, const Inputs *inputs,
                         const FallenHeroes *fallen) {
    JOIN (hero, inputs, healths) {
        if (healths_at(healths, hero)->now > 0 || fallen_has(fallen, hero))
            continue;
        fallen_add_later(changes, hero, true);
        velocities_remove_later(changes, hero);
        bodies_remove_later(changes, hero);
        body_weapons_remove_later(changes, hero);
        beacons_remove_later(changes, hero);
    }
}
