// When the blows that are under way will land on each hero.
#include "base/trig.h"
#include "game/systems/tokens.h"

// A blow that would pass this near is counted, since the hero may step into it.
#define NEAR_MISS 20.0F

void forecast_from_animation(Forecast *forecast, const Claims *claims, const Animators *animators,
                             const Positions *positions, const Kinds *kinds, const Seats *seats,
                             const Rules *rules) {
    if (rules->game.blow_gap == 0)
        return;
    *forecast = (Forecast){0};
    JOIN (entity, claims, animators, positions, kinds) {
        const Claim *claim = claims_at(claims, entity);
        const Animator *animator = animators_at(animators, entity);
        if (claim->is_attacking && claim->seat != NO_SEAT)
            timeline_mark_blows(&forecast->seats[claim->seat], animator->id, animator->frame,
                                approach_of(entity, seats->heroes[claim->seat], positions, kinds),
                                rules);
    }
}

void forecast_from_shots(Forecast *forecast, const Shots *shots, const Positions *positions,
                         const Directions *directions, const Teams *teams, const Kinds *kinds,
                         const Seats *seats, const Rules *rules) {
    if (rules->game.blow_gap == 0)
        return;
    JOIN (entity, shots, positions, directions, kinds) {
        const ActorRules *shot = actor_of(kinds, entity);
        if (!actor_is_flying_shot(shot) || *teams_at(teams, entity) == seats->team)
            continue;
        const Vec heading = vec_from_angle(*directions_at(directions, entity), 1);
        for (int seat = 0; seat < seats->count; seat++) {
            const Entity hero = seats->heroes[seat];
            const Vec way =
                vec_sub(*positions_at(positions, hero), *positions_at(positions, entity));
            const float width = shot->body.radius + actor_of(kinds, hero)->body.radius + NEAR_MISS;
            if (vec_dot(way, heading) > 0 && fabsf(vec_dot(way, vec_across(heading))) < width)
                timeline_mark_arrival(&forecast->seats[seat], 0, shot->motion.speed,
                                      approach_of(entity, hero, positions, kinds));
        }
    }
}

void forecast_from_pending_spawns(Forecast *forecast, const PendingSpawns *pending_spawns,
                                  const Lifetimes *lifetimes, const CharacterViews *views,
                                  const Positions *positions, const Teams *teams,
                                  const Seats *seats, const Rules *rules) {
    if (rules->game.blow_gap == 0)
        return;
    JOIN (entity, pending_spawns, lifetimes, positions, teams) {
        const ActorRules *blast = pending_spawns_at(pending_spawns, entity)->actor;
        if (blast->type != TYPE_SHOT || *teams_at(teams, entity) == seats->team)
            continue;
        const Circle ground = {*positions_at(positions, entity), blast->body.radius};
        const int due = lifetimes_at(lifetimes, entity)->ticks_left;
        for (int seat = 0; seat < seats->count; seat++)
            if (circles_overlap(ground, view_body(views_at(views, seats->heroes[seat]))))
                timeline_mark(&forecast->seats[seat], due, due + 1);
    }
}
