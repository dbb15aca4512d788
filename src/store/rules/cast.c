#include "store/rules/cast.h"

#include "store/rules/practice.h"
#include "store/rules/usage.h"

static void mark_list(bool marked[MAX_ACTORS], const SpawnList *list) {
    for (int i = 0; i < list->count; i++)
        marked[list->items[i].actor] = true;
}

static void mark_shots(bool marked[MAX_ACTORS], const AnimationRules *move, const Rules *rules) {
    mark_list(marked, &move->shoot);
    for (int i = 0; i < move->fires.count; i++)
        mark_list(marked, &rules->triggers[move->fires.items[i]].spawn);
}

// Adds the offspring of those that are marked, and theirs. `followed` says whose are there already.
static void mark_descendants(bool marked[MAX_ACTORS], bool followed[MAX_ACTORS],
                             const Rules *rules) {
    for (int id = NONE + 1; id < rules->actor_count; id++) {
        if (!marked[id] || followed[id])
            continue;
        followed[id] = true;
        actor_find_offspring(&rules->actors[id], rules, marked);
        id = NONE;
    }
}

static void mark_room(bool marked[MAX_ACTORS], const WaveRules *room, const Rules *rules) {
    for (int id = NONE + 1; id < rules->actor_count; id++)
        marked[id] |= wave_may_bring(room, actor_original(id, rules), rules);
    for (int i = 0; i < room->stages.count; i++) {
        const IndexList *placed = &rules->stages[room->stages.items[i]].actors;
        for (int k = 0; k < placed->count; k++)
            marked[placed->items[k]] = true;
    }
}

// A wave whose doors lead only to rooms never brings its own enemies.
static void mark_wave(bool marked[MAX_ACTORS], int number, const Rules *rules) {
    const IndexList *rooms = &rules_wave(rules, number)->rooms;
    mark_room(marked, rules_room(rules, number, rules_first_room(rules, number)), rules);
    for (int i = 0; number > 1 && i < rooms->count; i++)
        mark_room(marked, rules_room(rules, number, rooms->items[i]), rules);
}

static void mark_groups(bool marked[MAX_ACTORS], const Rules *rules) {
    for (const GroupRules *group = rules->groups;
         group && group < rules->groups + rules->group_count; group++) {
        for (int i = 0; i < group->spawn.count; i++) {
            const int actor = group->spawn.items[i].actor;
            const int team = group->team == OWN_TEAM ? rules->actors[actor].team : group->team;
            marked[actor] |= team != rules->actors[rules->game.hero].team;
        }
    }
}

Cast cast_of(const Rules *rules) {
    Cast cast = {.first_wave = {NEVER_MET}};
    bool marked[MAX_ACTORS] = {false}, followed[MAX_ACTORS] = {false};
    mark_groups(marked, rules);
    for (int number = 1; number <= int_max(rules_last_wave(rules), 1); number++) {
        if (number <= rules_last_wave(rules))
            mark_wave(marked, number, rules);
        for (int id = NONE + 1; id < rules->actor_count; id++)
            if (cast.first_wave[id] == NEVER_MET)
                cast.is_summons[id] = !marked[id];
        mark_descendants(marked, followed, rules);
        for (int id = NONE + 1; id < rules->actor_count; id++) {
            int *first = &cast.first_wave[actor_original(id, rules)];
            if (marked[id] && *first == NEVER_MET && practice_has_enemy(rules, id))
                *first = number;
        }
    }
    return cast;
}

static unsigned blow_of_move(const AnimationRules *move) {
    return move->cut > 0 || move->touch > 0 ? 1U << move->blow : 0;
}

static unsigned blow_of_touch(const ActorRules *actor) {
    return actor->touch.damage > 0 ? 1U << actor->touch.blow : 0;
}

// A fighter that is called up has a page of its own, so only shots count, and the shots of those.
static unsigned blows_of_shots(bool marked[MAX_ACTORS], const Rules *rules) {
    bool followed[MAX_ACTORS] = {false};
    unsigned blows = 0;
    for (int id = 0; id < rules->actor_count; id++)
        followed[id] = rules->actors[id].type != TYPE_SHOT;
    mark_descendants(marked, followed, rules);
    for (int id = 0; id < rules->actor_count; id++)
        if (marked[id] && rules->actors[id].type == TYPE_SHOT)
            blows |= blow_of_touch(&rules->actors[id]);
    return blows;
}

// Along the attack's chain, a wind-up is an animation that warns, or one that leads to an effect.
static void find_windups(Moves *moves, int attack, const Rules *rules) {
    for (int id = attack, steps = 0; id != NONE && steps < rules->animation_count; steps++) {
        const AnimationRules *windup = &rules->animations[id],
                             *next = &rules->animations[windup->next];
        if (windup->warn ||
            (!blow_of_move(windup) && next->shoot.count + next->fires.count > 0 && id == attack)) {
            bool shots[MAX_ACTORS] = {false};
            mark_shots(shots, next, rules);
            const unsigned blows = blow_of_move(next) | blows_of_shots(shots, rules);
            int *first = blows >> BLOW_UNGUARDABLE & 1 ? &moves->unguardable_windup
                         : blows                       ? &moves->guarded_windup
                                                       : &moves->harmless_windup;
            *first = *first == NONE ? id : *first;
        }
        id = windup->next;
    }
}

Moves moves_of(const ActorRules *actor, const Rules *rules) {
    bool plays[MAX_ANIMATIONS] = {false}, offspring[MAX_ACTORS] = {false};
    actor_find_animations(actor, rules, plays);
    actor_find_offspring(actor, rules, offspring);
    Moves moves = {.blows = blow_of_touch(actor) | blows_of_shots(offspring, rules)};
    for (int id = 0; id < rules->animation_count; id++)
        moves.blows |= plays[id] ? blow_of_move(&rules->animations[id]) : 0;
    for (int phase = 0; phase < MAX_PHASES; phase++)
        for (int i = 0; i < actor->attack.phases[phase].count; i++)
            find_windups(&moves, actor->attack.phases[phase].items[i], rules);
    return moves;
}
