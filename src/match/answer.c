#include "match/answer.h"

static const char *answer_in_rules(Wound wound, const Rules *rules) {
    if (wound.harm == HARM_FALL)
        return rules->game.fall_answer;
    if (wound.harm == HARM_RING)
        return rules->game.ring_answer;
    const char *own = rules->actors[wound.source].look.answer;
    return *own ? own : rules->actors[wound.maker].look.answer;
}

static const char *answer_to_shot(const ActorRules *shot, bool can_parry, bool can_dash) {
    if (!actor_is_flying_shot(shot))
        return can_dash ? "It covers an area, so dash or walk off the ground that is marked."
                        : "It covers an area, so walk off the ground that is marked.";
    if (can_parry)
        return "Step off the shot's line, or parry at the cue to send it back.";
    return shot->shot.deflectable ? "Step off the shot's line, or swing at it to send it back."
                                  : "The shot flies straight, so step off its line.";
}

static const char *answer_to_blow(Wound wound, const ActorRules *hero, const Rules *rules) {
    const ActorRules *source = &rules->actors[wound.source];
    const bool can_guard = hero->animator.guard != NONE, can_dash = hero->dash.animation != NONE;
    const bool can_parry = can_guard && wound.blow != BLOW_UNGUARDABLE;
    if (source->type == TYPE_SHOT)
        return answer_to_shot(source, can_parry, can_dash);
    if (source->type != TYPE_FIGHTER)
        return "It hurts whoever comes too close, so keep clear of it.";
    if (wound.harm == HARM_TOUCH && !source->derived.touches)
        return "Its body hurts, so swing before it reaches you, and keep your distance.";
    if (can_parry)
        return wound.blow == BLOW_HEAVY
                   ? "No block stops that heavy blow, so parry at the cue or get out of its way."
                   : "Guard at the cue to parry that blow, and strike back at once.";
    if (!can_dash)
        return "Get out of its reach as it winds up, and strike once it has missed.";
    return can_guard
               ? "No guard stops that blow, so dash through it and strike afterwards."
               : "Dash or step out of its reach as it winds up, and strike once it has missed.";
}

const char *answer_to(Wound wound, const ActorRules *hero, const Rules *rules) {
    const char *given = answer_in_rules(wound, rules);
    if (*given)
        return given;
    switch (wound.harm) {
    case HARM_FALL:
        return "Keep away from the edge, so that no blow throws you over it.";
    case HARM_RING:
        return "Stay inside the ring as it closes.";
    case HARM_STATUS:
        return "That harm goes on once it has begun, so keep clear of what brings it.";
    default:
        return answer_to_blow(wound, hero, rules);
    }
}
