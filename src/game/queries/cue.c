#include "game/queries/cue.h"

#include <string.h>

enum {
    // It looks so much further than it must, and need not look again for as long. That is just over
    // the quarter of a second in which a player's buttons mostly change, and force a new look.
    SPARE_TICKS = 16,
    DARK_TICKS = 3, // between two cues, so that the second is seen to light
};

// Most terminals make every press a tap of one tick. To take that for a button that is held would
// foresee a wrong fight, so the cue waits a tick to see which it is.
static bool has_fresh_press(const TickInput *now, const TickInput *before) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (now->seats[seat] & ~before->seats[seat] & (BUTTON_ATTACK | BUTTON_DASH | BUTTON_GUARD))
            return true;
    return false;
}

// Finds the next blow whose best press is within `lead` ticks. What was foreseen holds for as long
// as the buttons do.
static void look_ahead(Cue *cue, const World *world, int seat, int lead) {
    const Entity hero = world->seats.heroes[seat];
    const Window parry = opening_window(world, hero, ANSWER_PARRY);
    const int now = (int)world->dice.tick, ahead = lead + parry.delay + parry.length / 2 + 2;
    const bool sees_blow = !entity_is(cue->opening.attacker, NO_ENTITY);
    if (!cue->is_stale && (sees_blow || cue->opening.until > now + ahead))
        return;
    const Opening opening = opening_find(world, seat, ahead, SPARE_TICKS);
    // Presses that are already past could not be tried.
    int first = opening.first;
    if (first == now + 1)
        first =
            int_min(first, opening.last - opening_window(world, hero, opening.answer).length + 1);
    if (opening.answer != cue->answer || !entity_is(opening.attacker, cue->opening.attacker))
        cue->is_lit = false;
    cue->opening = opening;
    cue->best = (first + opening.last + 1) / 2;
    cue->is_stale = false;
}

static void show(Cue *cue, int now, int reaction, int round_trip) {
    const Opening *opening = &cue->opening;
    const int press = now + round_trip + reaction + 1, wait = cue->best - 1 - round_trip - now;
    const bool is_open = opening->answer != ANSWER_NONE && now < opening->until;
    const bool is_in_time = is_open && !cue->is_stale && press <= opening->last;
    if (cue->is_lit) {
        cue->is_lit = is_open && press >= opening->first;
    } else if (is_in_time && press >= cue->best && now >= cue->lit_at + CUE_INTERVAL &&
               now >= cue->dark_at + DARK_TICKS) {
        cue->is_lit = true;
        cue->lit_at = now;
    }
    if (cue->is_lit)
        cue->dark_at = now + 1;

    const bool was_shown = cue->answer != ANSWER_NONE;
    const bool may_show = was_shown ? is_open : is_in_time && now >= cue->shown_at + CUE_INTERVAL;
    const bool shows = cue->is_lit || (may_show && wait <= CLOSING_TICKS);
    if (shows && !was_shown)
        cue->shown_at = now;
    cue->answer = shows ? opening->answer : ANSWER_NONE;
    cue->closed = shows ? float_clamp(1 - (float)wait / CLOSING_TICKS, 0, 1) : 0;
}

bool cue_is_current(const Cue *cue, const World *world) {
    return cue->wave == world->dice.key && cue->tick == (int)world->dice.tick;
}

void cue_advance(Cue *cue, const World *world, int seat, int reaction, int round_trip) {
    const Entity hero = world->seats.heroes[seat];
    const int now = (int)world->dice.tick;
    if (!kinds_has(&world->kinds, hero) || opening_window(world, hero, ANSWER_PARRY).length == 0 ||
        fallen_has(&world->fallen, hero) || world->verdict.outcome != OUTCOME_RUNNING) {
        *cue = (Cue){0};
        return;
    }
    if (cue_is_current(cue, world))
        return;
    const TickInput buttons = opening_buttons(world);
    if (cue->wave != world->dice.key || now < cue->tick || now > cue->tick + CUE_INTERVAL)
        *cue = (Cue){.tick = now,
                     .lit_at = -CUE_INTERVAL,
                     .shown_at = -CUE_INTERVAL,
                     .dark_at = -DARK_TICKS,
                     .wave = world->dice.key,
                     .buttons = buttons,
                     .is_stale = true};
    const bool knew_last_tick = !cue->is_stale && now == cue->tick + 1;
    cue->is_stale |= now > cue->tick + 1 || memcmp(&buttons, &cue->buttons, sizeof buttons) != 0;
    // In a fight so large that only a part is played ahead, a blow may come unforeseen.
    const BodyDefenseCollider *body = bodies_find(&world->bodies, hero);
    if (now >= cue->opening.until || (body && body->hit)) {
        cue->is_lit = false;
        cue->is_stale = true;
    }
    if (!knew_last_tick || !has_fresh_press(&buttons, &cue->buttons))
        look_ahead(cue, world, seat, round_trip + int_max(reaction, CLOSING_TICKS));
    cue->tick = now;
    cue->buttons = buttons;
    show(cue, now, reaction, round_trip);
}
