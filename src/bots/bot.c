#include "bots/bot.h"

#include "bots/skilled.h"
#include "game/space/pathfinding.h"

const char *const bot_names[] = {"none", "masher", "skilled", "remote", NULL};

// A player changes course ten times a second at the most.
enum { TICKS_PER_DECISION = 6 };

_Static_assert(REMOTE_DELAY + MOTION_TICKS < BOT_MEMORY, "a bot remembers all that it recalls");

static Buttons mash(const Observation *observation) {
    const Observed *hero = observation_hero(observation), *nearest = NULL;
    float least = 0;
    for (size_t i = 0; i < observation->things.count; i++) {
        const Observed *seen = &observation->things.items[i];
        const float distance = vec_distance(seen->body.centre, hero->body.centre);
        const bool wanted = seen->type == OBSERVED_PICKUP || seen->type == OBSERVED_DOOR ||
                            observed_is_enemy_of(seen, hero);
        if (wanted && (!nearest || distance < least)) {
            nearest = seen;
            least = distance;
        }
    }
    if (!nearest)
        return BUTTON_ATTACK;
    const Vec waypoint = path_waypoint(&observation->ground, hero->body, nearest->body.centre);
    return BUTTON_ATTACK | walk_towards(vec_sub(waypoint, hero->body.centre));
}

static const Observation *observation_ago(const Bot *bot, int ticks) {
    return &bot->observations[(bot->ticks > ticks ? bot->ticks - ticks : 0) % BOT_MEMORY];
}

static int delay_of(const Bot *bot) {
    return bot->kind == BOT_SKILLED ? SKILLED_DELAY : REMOTE_DELAY;
}

static Buttons think(Bot *bot) {
    const int delay = delay_of(bot);
    if (bot->ticks % TICKS_PER_DECISION != 0)
        return bot->walk | fencer_guard(&bot->fencer, bot->ticks);
    Memory memory = {.seen = observation_ago(bot, delay),
                     .before = observation_ago(bot, delay + MOTION_TICKS)};
    memory.delay = bot->ticks < delay ? (int)bot->ticks : delay;
    for (int i = 0; i < memory.delay; i++)
        memory.pressed[i] = bot->pressed[(bot->ticks - memory.delay + i) % BOT_MEMORY];
    const Buttons buttons =
        fencer_suits(memory.seen)
            ? fencer_decide(&bot->fencer, &memory, bot->ticks, TICKS_PER_DECISION)
            : skilled_decide(&memory);
    bot->walk = buttons & BUTTONS_WALK;
    return buttons | fencer_guard(&bot->fencer, bot->ticks);
}

// One key for each change of heading, as at a terminal that reports no releases.
static Buttons through_steer(Bot *bot, Buttons wanted) {
    const Buttons walk = wanted & BUTTONS_WALK;
    if (bot->ticks % TICKS_PER_DECISION == 0 && walk != bot->steer.heading) {
        if (walk)
            steer_press(&bot->steer, walk);
        else
            steer_stop(&bot->steer);
    }
    if (wanted & BUTTON_DASH)
        steer_press(&bot->steer, BUTTON_DASH);
    if (wanted & BUTTON_GUARD)
        steer_press(&bot->steer, BUTTON_GUARD);
    if (wanted & BUTTON_ATTACK)
        steer_press(&bot->steer, BUTTON_ATTACK);
    return steer_take(&bot->steer);
}

// Whether a decision will look back at this tick. The first ones all look back at tick 0.
static bool will_recall(const Bot *bot) {
    const int64_t seen_at = bot->ticks + delay_of(bot);
    return bot->kind == BOT_MASHER || bot->ticks == 0 || seen_at % TICKS_PER_DECISION == 0 ||
           (seen_at + MOTION_TICKS) % TICKS_PER_DECISION == 0;
}

bool bot_play(Bot *bot, const World *world, Buttons *buttons) {
    *buttons = 0;
    if (bot->kind == BOT_NONE)
        return true;
    Observation *observation = &bot->observations[bot->ticks % BOT_MEMORY];
    if (will_recall(bot) && !observation_take_view(observation, world, bot->seat))
        return false;
    if (bot->kind == BOT_MASHER)
        *buttons = mash(observation);
    else if (bot->kind == BOT_SKILLED)
        *buttons = think(bot);
    else
        *buttons = through_steer(bot, think(bot));
    bot->pressed[bot->ticks++ % BOT_MEMORY] = *buttons;
    return true;
}

bool bot_assign(Bot *to, const Bot *from) {
    ObservedList own[BOT_MEMORY];
    bool copied = true;
    for (int i = 0; i < BOT_MEMORY; i++)
        own[i] = to->observations[i].things;
    *to = *from;
    for (int i = 0; i < BOT_MEMORY; i++) {
        observed_list_copy(&own[i], &from->observations[i].things);
        to->observations[i].things = own[i];
        copied &= !own[i].failed;
    }
    return copied;
}

void bot_fini(Bot *bot) {
    for (int i = 0; i < BOT_MEMORY; i++)
        observation_fini(&bot->observations[i]);
}
