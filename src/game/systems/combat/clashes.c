// Finds the swinging blades that cross.
#include "game/systems/combat.h"

static bool can_clash(Entity entity, const SwordColliders *swords, const Animators *animators,
                      const Kinds *kinds, const Rules *rules) {
    const SwordCollider *sword = swords_find(swords, entity);
    if (!sword || !sword->active || actor_of(kinds, entity)->animator.rebound == NONE)
        return false;
    const AnimationRules *swing = animation_of(animators_at(animators, entity), rules);
    return swing->blow != BLOW_UNGUARDABLE && !swing->uninterruptible;
}

// A blade turns far in one tick, so two that come near each other count as crossing.
static bool blades_meet(Segment a, Segment b) {
    const float margin = 3;
    return segments_cross(a, b) || segment_overlaps(a, (Circle){b.to, margin}) ||
           segment_overlaps(b, (Circle){a.to, margin});
}

static bool clash_comes_before(const void *earlier, const void *later) {
    const Clash *a = earlier, *b = later;
    return entity_is(a->fighter, b->fighter) ? entity_is_older(a->opponent, b->opponent)
                                             : entity_is_older(a->fighter, b->fighter);
}

// The longer blade finds the pair, since twice its length reaches the other's body.
void clashes_from_swords(Clashes *clashes, Work *work, const SwordColliders *swords,
                         const Animators *animators, const Teams *teams, const Kinds *kinds,
                         const Grid *grid, const Rules *rules) {
    if (!rules->derived.clashes)
        return;
    JOIN (entity, swords, teams) {
        if (!swords_at(swords, entity)->active ||
            !can_clash(entity, swords, animators, kinds, rules))
            continue;
        const Segment blade = swords_at(swords, entity)->blade;
        const float length = vec_distance(blade.from, blade.to);
        GridQuery query;
        grid_query(&query, work, grid, (Circle){blade.from, 2 * length});
        for (const Neighbour *other; (other = grid_next(&query));) {
            if (other->team == *teams_at(teams, entity) ||
                !can_clash(other->entity, swords, animators, kinds, rules))
                continue;
            const Segment theirs = swords_at(swords, other->entity)->blade;
            const float their_length = vec_distance(theirs.from, theirs.to);
            const bool is_longer = length != their_length ? length > their_length
                                                          : entity_is_older(entity, other->entity);
            if (!is_longer || !blades_meet(blade, theirs) ||
                !work_charge(work, 2 * (int64_t)STEPS_FOR_A_HIT))
                continue;
            const Vec place = segment_nearest(blade, theirs.to);
            clashes_push(clashes, (Clash){entity, other->entity, place});
            clashes_push(clashes, (Clash){other->entity, entity, place});
        }
    }
    clashes_sort(clashes, clash_comes_before);
}
