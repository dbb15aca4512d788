// When the blows of an attack will land: after the wind-up, the travel of a rush or a shot, and any
// blows before them in the chain.
#ifndef KIRIMAI_GAME_ANIMATION_BLOWS_H
#define KIRIMAI_GAME_ANIMATION_BLOWS_H

#include "game/components.h"

enum { TIMELINE_WORDS = 8, TIMELINE_TICKS = 64 * TIMELINE_WORDS };

// A set of the ticks to come, counted from now. The last stands for all later ones too.
typedef struct {
    uint64_t bits[TIMELINE_WORDS];
} Timeline;

// Adds the ticks from `first` to `last`.
void timeline_mark(Timeline *timeline, int first, int last);
// With so many more ticks on either side of each.
Timeline timeline_widened(const Timeline *timeline, int ticks);
bool timelines_overlap(const Timeline *a, const Timeline *b);

// How an attacker stands to its victim.
typedef struct {
    float gap;          // between the edges of their bodies
    float victim_speed; // at which the victim could come to meet a blow
} Approach;

static inline Approach approach_of(Entity attacker, Entity victim, const Positions *positions,
                                   const Kinds *kinds) {
    const ActorRules *own = actor_of(kinds, attacker), *other = actor_of(kinds, victim);
    const float distance =
        vec_distance(*positions_at(positions, attacker), *positions_at(positions, victim));
    return (Approach){float_max(distance - own->body.radius - other->body.radius, 0),
                      other->motion.speed};
}

// The ticks that it takes to cover the distance, up to the length of a Timeline.
static inline int ticks_to_cover(float distance, float speed) {
    return distance < speed * TIMELINE_TICKS ? float_round(distance / speed) : TIMELINE_TICKS;
}

// Marks when something may arrive that sets out in `start` ticks, at this speed.
void timeline_mark_arrival(Timeline *timeline, int start, float speed, Approach approach);
// Marks the blows that are still to come from an animation at that frame, and from those after it.
// Returns whether there are any.
bool timeline_mark_blows(Timeline *timeline, int animation, int frame, Approach approach,
                         const Rules *rules);

// Whether the animation has blows to come after that frame, unlike a chant or a recovery.
static inline bool blows_are_ahead(int animation, int frame, const Rules *rules) {
    return timeline_mark_blows(&(Timeline){{0}}, animation, frame, (Approach){0, 0}, rules);
}

// The longest `range` among the attacks of a list that can harm, or 0 if none can.
float blows_longest_range(const IndexList *attacks, const Rules *rules);

#endif
