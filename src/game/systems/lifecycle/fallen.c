#include "game/systems/lifecycle.h"

static bool is_helped(Entity hero, const FallenHeroes *fallen, const Inputs *inputs,
                      const CharacterViews *views, const Teams *teams) {
    const CharacterView *own = views_at(views, hero);
    const Circle beside = {own->position, 2.5F * own->radius};
    JOIN (other, inputs, views, teams)
        if (!fallen_has(fallen, other) && *teams_at(teams, other) == *teams_at(teams, hero) &&
            circles_overlap(beside, view_body(views_at(views, other))))
            return true;
    return false;
}

// It fades when the friend steps away, but is not lost at once, so that one can dodge meanwhile.
void fallen_from_friends(FallenHeroes *fallen, const Inputs *inputs, const CharacterViews *views,
                         const Teams *teams, const Wave *wave, const Rules *rules) {
    JOIN (hero, fallen, views, teams) {
        int *revival = &fallen_edit(fallen, hero)->revival;
        if (wave->phase >= PHASE_CHOICE && !rules_are_versus(rules))
            *revival = rules->game.revive_time;
        else
            *revival = is_helped(hero, fallen, inputs, views, teams) ? *revival + 1
                                                                     : int_max(*revival - 1, 0);
    }
}
