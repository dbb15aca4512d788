#include "game/queries/opening.h"

#include "game/tick.h"

enum {
    LEEWAY = 4,          // a guard slows a walking hero, which can bring the blow so much sooner
    DASH_CLEAR = 20,     // for how long after the blow a dash must keep the hero from its attacker
    MOST_ENTITIES = 256, // of a larger fight, only the part around the hero is played
};

// A copy of the World, and what is held down in it.
typedef struct {
    World world;
    TickInput buttons;
    int seat;
    Work *work; // that all the copies together may still do
} Future;

static int tick_of(const Future *future) {
    return (int)future->world.dice.tick;
}

static bool future_copy(Future *to, const Future *from) {
    to->buttons = from->buttons;
    to->seat = from->seat;
    to->work = from->work;
    return world_copy(&to->world, &from->world);
}

// Plays a tick with `tap` down as well. It refuses where the game would not go on in this World,
// and where the rules have made it too dear. A press that cannot be tried is not asked for.
static bool future_tick(Future *future, Buttons tap) {
    World *world = &future->world;
    if (world->verdict.outcome != OUTCOME_RUNNING || world->wave.phase == PHASE_OVER ||
        future->work->steps_left < 0 ||
        entities_count(&world->entities) > 2 * (size_t)MOST_ENTITIES)
        return false;
    TickInput input = future->buttons;
    input.seats[future->seat] |= tap;
    world_tick(world, &input);
    return work_charge(future->work, MAX_STEPS - world->work.steps_left) &&
           !world_passed_limit(world) && !world_ran_out_of_memory(world);
}

// Heroes and captains stay, since the game would end without them.
static void future_trim(Future *future) {
    World *world = &future->world;
    const Position hero = *positions_at(&world->positions, world->seats.heroes[future->seat]);
    EntityList far = {0};
    for (int reach = 512; reach > 0 && entities_count(&world->entities) > MOST_ENTITIES;
         reach = reach * 3 / 4) {
        JOIN (entity, &world->positions) {
            const Kind *kind = kinds_find(&world->kinds, entity);
            if (vec_distance(*positions_at(&world->positions, entity), hero) > (float)reach &&
                !inputs_has(&world->inputs, entity) && !(kind && kind->actor->fighter.captain))
                entity_list_push(&far, entity);
        }
        while (far.count > 0)
            world_destroy(world, far.items[--far.count]);
    }
    entity_list_fini(&far);
}

// One of the last tick's blows on the hero that was parried, or else that nothing stopped. Of
// several it is the hardest to stop.
static const Hit *blow_on_hero(const Future *future, bool parried) {
    const World *world = &future->world;
    const Hit *found = NULL;
    for (size_t i = 0; i < world->hits.count; i++) {
        const Hit *hit = &world->hits.items[i];
        if (entity_is(hit->victim, world->seats.heroes[future->seat]) && hit_is_blow(hit) &&
            (parried ? hit->parried : !hit->blocked) && (!found || hit->blow > found->blow))
            found = hit;
    }
    return found;
}

// What is to be stopped.
typedef struct {
    Opening opening;
    int parried_until; // the last tick on which a guard that is already up parries something else
} Threat;

static bool guard_parries(Future *trial, const Threat *threat) {
    // A press may wait in the buffer, so the guard can be up for so long after it.
    const World *world = &trial->world;
    const Entity hero = world->seats.heroes[trial->seat];
    const Window window = opening_window(world, hero, ANSWER_PARRY);
    const int patience = window.delay + window.length +
                         int_min(actor_of(&world->kinds, hero)->combo.buffer, TICKS_PER_SECOND);
    for (int i = 0; i <= patience && future_tick(trial, i == 0 ? BUTTON_GUARD : 0); i++) {
        if (blow_on_hero(trial, false))
            return false;
        if (tick_of(trial) > threat->parried_until && blow_on_hero(trial, true))
            return true;
    }
    return false;
}

// A dash into a drop is no escape, and one that wins the game is. Another's blow that comes later
// has a cue of its own.
static bool dash_escapes(Future *trial, const Threat *threat) {
    const Opening *opening = &threat->opening;
    const World *world = &trial->world;
    for (Buttons tap = BUTTON_DASH; tick_of(trial) < opening->until + DASH_CLEAR; tap = 0) {
        if (!future_tick(trial, tap))
            return world->verdict.outcome == OUTCOME_WON;
        const Hit *blow = blow_on_hero(trial, false);
        const Collision *collision =
            collisions_find(&world->collisions, world->seats.heroes[trial->seat]);
        if ((collision && collision->fell) ||
            (blow &&
             (tick_of(trial) <= opening->until || entity_is(blow->attacker, opening->attacker))))
            return false;
    }
    return true;
}

// Plays on to the first blow that lands, and names the answer that its kind calls for.
static Threat threat_in(Future *future, int until) {
    Threat threat = {.opening = {.until = until, .attacker = NO_ENTITY}};
    while (tick_of(future) < until && future_tick(future, 0)) {
        const Hit *blow = blow_on_hero(future, false);
        if (blow) {
            threat.opening =
                (Opening){.until = tick_of(future),
                          .attacker = blow->attacker,
                          .owner = blow->owner,
                          .answer = blow->blow == BLOW_UNGUARDABLE ? ANSWER_DASH : ANSWER_PARRY};
            break;
        }
        if (blow_on_hero(future, true))
            threat.parried_until = tick_of(future);
    }
    return threat;
}

// Tries a press on each tick of a window before the blow, and keeps the longest run that works.
static Opening try_presses(Future *future, Future *trial, const Threat *threat) {
    Opening opening = threat->opening;
    const Window window =
        opening_window(&future->world, future->world.seats.heroes[future->seat], opening.answer);
    const int from = opening.until - window.delay - window.length - LEEWAY;
    int longest = 0, run = 0;
    do {
        const int press = tick_of(future) + 1;
        if (press < from)
            continue;
        const bool works =
            future_copy(trial, future) &&
            (opening.answer == ANSWER_DASH ? dash_escapes : guard_parries)(trial, threat);
        run = works ? run + 1 : 0;
        if (works && run >= longest) {
            longest = run;
            opening.first = press - run + 1;
            opening.last = press;
        }
    } while (tick_of(future) + 2 < opening.until && future_tick(future, 0));
    opening.answer = longest > 0 ? opening.answer : ANSWER_NONE;
    return opening;
}

// A mod's guard may wind up first, and may parry through several animations.
Window opening_window(const World *world, Entity hero, Answer answer) {
    const ActorRules *actor = actor_of(&world->kinds, hero);
    const AnimationRules *animations = world->rules->animations;
    Window window = {0};
    if (answer == ANSWER_DASH && actor->dash.animation != NONE)
        window.length = animations[actor->dash.animation].frames;
    for (int id = answer == ANSWER_PARRY ? actor->animator.guard : NONE;
         id != NONE && window.delay + window.length < 2 * TICKS_PER_SECOND &&
         (animations[id].parry || window.length == 0);
         id = animations[id].next)
        *(animations[id].parry ? &window.length : &window.delay) += animations[id].frames;
    return (Window){int_min(window.delay, TICKS_PER_SECOND),
                    int_min(window.length, TICKS_PER_SECOND)};
}

TickInput opening_buttons(const World *world) {
    TickInput input = {0};
    for (int seat = 0; seat < world->seats.count; seat++)
        input.seats[seat] = inputs_at(&world->inputs, world->seats.heroes[seat])->buttons;
    return input;
}

Opening opening_find(const World *world, int seat, int ticks, int spare) {
    Work work = {MAX_STEPS / 10};
    Future future = {.buttons = opening_buttons(world), .seat = seat, .work = &work},
           trial = future;
    const int last = (int)world->dice.tick + ticks;
    Opening opening = {.until = last + spare, .attacker = NO_ENTITY};
    if (world_copy(&future.world, world)) {
        future_trim(&future);
        if (future_copy(&trial, &future)) {
            const Threat threat = threat_in(&trial, opening.until);
            // Trying the presses is the dear part, and a change of buttons may yet waste it.
            if (threat.opening.answer != ANSWER_NONE && threat.opening.until <= last)
                opening = try_presses(&future, &trial, &threat);
            else
                opening.until = threat.opening.until;
        }
    }
    world_fini(&future.world);
    world_fini(&trial.world);
    return opening;
}
