#include "game/animation/blows.h"

void timeline_mark(Timeline *timeline, int first, int last) {
    last = int_min(last, TIMELINE_TICKS - 1);
    for (int tick = int_clamp(first, 0, TIMELINE_TICKS - 1); tick <= last; tick++)
        timeline->bits[tick / 64] |= UINT64_C(1) << tick % 64;
}

static bool timeline_has(const Timeline *timeline, int tick) {
    return tick >= 0 && tick < TIMELINE_TICKS && timeline->bits[tick / 64] >> tick % 64 & 1;
}

Timeline timeline_widened(const Timeline *timeline, int ticks) {
    Timeline wider = *timeline;
    for (int word = 0; word < TIMELINE_WORDS; word++) {
        for (uint64_t left = timeline->bits[word]; left; left &= left - 1) {
            const int tick = 64 * word + __builtin_ctzll(left);
            if (!timeline_has(timeline, tick - 1))
                timeline_mark(&wider, tick - ticks, tick);
            if (!timeline_has(timeline, tick + 1))
                timeline_mark(&wider, tick, tick + ticks);
        }
    }
    return wider;
}

bool timelines_overlap(const Timeline *a, const Timeline *b) {
    uint64_t both = 0;
    for (int word = 0; word < TIMELINE_WORDS; word++)
        both |= a->bits[word] & b->bits[word];
    return both != 0;
}

// Soonest on a victim who walks towards it from now on, and last on one who stands.
static int soonest_arrival(int start, float speed, Approach approach) {
    const float gap = float_max(approach.gap - approach.victim_speed * (float)start, 0);
    return start + ticks_to_cover(gap, speed + approach.victim_speed);
}

void timeline_mark_arrival(Timeline *timeline, int start, float speed, Approach approach) {
    timeline_mark(timeline, soonest_arrival(start, speed, approach),
                  start + ticks_to_cover(approach.gap, speed));
}

static bool mark_shots(Timeline *timeline, const SpawnList *list, int start, bool at_target,
                       Approach approach, const Rules *rules) {
    bool has_any = false;
    for (int i = 0; i < list->count; i++) {
        const ActorRules *shot = &rules->actors[list->items[i].actor];
        if (shot->type != TYPE_SHOT)
            continue;
        has_any = true;
        const int appears = start + shot->life.announce;
        if (actor_is_flying_shot(shot) && !at_target)
            timeline_mark_arrival(timeline, appears, shot->motion.speed, approach);
        else
            timeline_mark(timeline, appears, appears + 1);
    }
    return has_any;
}

// An animation shoots, and fires its triggers, as it begins.
static bool mark_opening(Timeline *timeline, const AnimationRules *link, int start,
                         Approach approach, const Rules *rules) {
    bool has_any = mark_shots(timeline, &link->shoot, start, link->at_target, approach, rules);
    for (int i = 0; i < link->fires.count; i++) {
        const TriggerRules *trigger = &rules->triggers[link->fires.items[i]];
        has_any |=
            mark_shots(timeline, &trigger->spawn, start, trigger->to != TO_SELF, approach, rules);
    }
    return has_any;
}

bool timeline_mark_blows(Timeline *timeline, int animation, int frame, Approach approach,
                         const Rules *rules) {
    enum { MOST_LINKS = 32 }; // a chain may go round in a circle
    bool has_any = false, has_moved = false;
    for (int count = 0, start = 0; animation != NONE && count < MOST_LINKS; count++, frame = 0) {
        const AnimationRules *link = &rules->animations[animation];
        const int end = start + link->frames - frame;
        // Where an earlier link has moved the attacker to is not known, so all of a rush counts.
        if (link->touch > 0 && link->cut == 0 && link->move_forward > 0 && !has_moved)
            timeline_mark(timeline, soonest_arrival(start, link->move_forward, approach),
                          int_min(start + ticks_to_cover(approach.gap, link->move_forward), end));
        else if (link->touch > 0 || link->cut > 0)
            timeline_mark(timeline, start, end);
        has_any |= link->touch > 0 || link->cut > 0;
        has_any |= frame == 0 && mark_opening(timeline, link, start, approach, rules);
        has_moved |= link->move_forward != 0 || link->blink > 0;
        animation = link->loop ? animation : link->next;
        start = end;
    }
    return has_any;
}

float blows_longest_range(const IndexList *attacks, const Rules *rules) {
    float longest = 0;
    for (int i = 0; i < attacks->count; i++) {
        const float range = rules->animations[attacks->items[i]].range;
        if (range > longest && blows_are_ahead(attacks->items[i], 0, rules))
            longest = range;
    }
    return longest;
}
