#include "bots/bot.h"

#include "game/space/pathfinding.h"

const char *const bot_names[] = {"none", "masher", "skilled", "remote", "novice", NULL};

// A person sees 250 ms late, and 150 ms more over a link, and changes course ten times a second at
// the most.
static const Skills skills_by_kind[] = {
    [BOT_SKILLED] = {.delay = 15,
                     .interval = 6,
                     .threats = 3,
                     .timing_error = 12.3F,
                     .timing_error_in_a_duel = 20,
                     .loyalty = 0.5F},
    [BOT_REMOTE] = {.delay = 24,
                    .interval = 6,
                    .threats = 3,
                    .timing_error = 12.3F,
                    .timing_error_in_a_duel = 20,
                    .caution = 9,
                    .loyalty = 0.5F,
                    .steers = true},
    // It stands for a newcomer, so tune the game and never this row. The spread is all the whole
    // ticks that are within 60 ms.
    [BOT_NOVICE] = {.delay = 18,
                    .interval = 15,
                    .threats = 1,
                    .reaction = 18,
                    .reaction_spread = 3,
                    .overlooks = 0.25F,
                    .steers = true},
};

_Static_assert(MOST_DELAY + MOTION_TICKS < BOT_MEMORY, "a bot remembers all that it recalls");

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
    const Vec waypoint =
        path_waypoint(&observation->ground, hero->body, nearest->body.centre, NULL);
    return BUTTON_ATTACK | walk_towards(vec_sub(waypoint, hero->body.centre));
}

static const Observation *observation_ago(const Bot *bot, int ticks) {
    return &bot->observations[(bot->ticks > ticks ? bot->ticks - ticks : 0) % BOT_MEMORY];
}

static Buttons decide(Bot *bot, const Skills *skills) {
    Memory memory = {.seen = observation_ago(bot, skills->delay),
                     .before = observation_ago(bot, skills->delay + MOTION_TICKS),
                     .delay = bot->ticks < skills->delay ? (int)bot->ticks : skills->delay};
    for (int i = 0; i < memory.delay; i++)
        memory.pressed[i] = bot->pressed[(bot->ticks - memory.delay + i) % BOT_MEMORY];
    return fencer_decide(&bot->fencer, skills, &memory, bot->ticks);
}

// One key for each change of heading, as at a terminal that reports no releases.
static Buttons through_steer(Steer *steer, Buttons wanted, bool decides) {
    const Buttons walk = wanted & BUTTONS_WALK;
    if (decides && walk != steer->heading) {
        if (walk)
            steer_press(steer, walk);
        else
            steer_stop(steer);
    }
    if (wanted & BUTTON_DASH)
        steer_press(steer, BUTTON_DASH);
    if (wanted & BUTTON_GUARD)
        steer_press(steer, BUTTON_GUARD);
    if (wanted & BUTTON_ATTACK)
        steer_press(steer, BUTTON_ATTACK);
    return steer_take(steer);
}

// The cue is that of the default settings. A press that is on its way cannot be called back.
static Buttons answer_cue(Bot *bot, const Skills *skills, const World *world) {
    const bool was_lit = bot->cue.is_lit;
    cue_advance(&bot->cue, world, bot->seat, USUAL_REACTION, 0);
    const uint64_t roll =
        hash_mix(hash_mix(world->dice.key, (uint64_t)bot->seat), (uint64_t)bot->ticks);
    if (bot->cue.is_lit && !was_lit && random_share(roll) >= skills->overlooks) {
        const int wait = skills->reaction - skills->reaction_spread +
                         (int)random_below(roll << 32, 2 * (uint32_t)skills->reaction_spread + 1);
        bot->answers[(bot->ticks + wait) % BOT_MEMORY] |=
            bot->cue.answer == ANSWER_DASH ? BUTTON_DASH : BUTTON_GUARD;
    }
    const Buttons due = bot->answers[bot->ticks % BOT_MEMORY];
    bot->answers[bot->ticks % BOT_MEMORY] = 0;
    return due;
}

static Buttons think(Bot *bot, const Skills *skills, const World *world) {
    const bool decides = bot->ticks % skills->interval == 0;
    Buttons buttons = decides ? decide(bot, skills) : bot->walk;
    bot->walk = buttons & BUTTONS_WALK;
    buttons |= skills->reaction > 0 ? answer_cue(bot, skills, world)
                                    : fencer_guard(&bot->fencer, bot->ticks);
    return skills->steers ? through_steer(&bot->steer, buttons, decides) : buttons;
}

// Whether a decision will look back at this tick. The first ones all look back at tick 0.
static bool will_recall(const Skills *skills, int64_t tick) {
    const int64_t seen_at = tick + skills->delay;
    return tick == 0 || seen_at % skills->interval == 0 ||
           (seen_at + MOTION_TICKS) % skills->interval == 0;
}

bool bot_play(Bot *bot, const World *world, Buttons *buttons) {
    *buttons = 0;
    if (bot->kind == BOT_NONE)
        return true;
    const Skills *skills = bot->kind == BOT_MASHER ? NULL : &skills_by_kind[bot->kind];
    Observation *observation = &bot->observations[bot->ticks % BOT_MEMORY];
    if ((!skills || will_recall(skills, bot->ticks)) &&
        !observation_take_view(observation, world, bot->seat))
        return false;
    *buttons = skills ? think(bot, skills, world) : mash(observation);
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
