// Who is alive, and how far that and their choices take the wave.
#include "game/systems/progress.h"

void census_from_fighters(Census *census, const Fighters *fighters,
                          const PendingSpawns *pending_spawns, const Inputs *inputs,
                          const FallenHeroes *fallen, const Kinds *kinds, const Teams *teams) {
    *census = (Census){0};
    Headcount all = {0};
    JOIN (entity, fighters, teams, kinds) {
        Headcount *team = &census->teams[*teams_at(teams, entity)];
        const ActorRules *actor = actor_of(kinds, entity);
        team->fighters++;
        all.fighters++;
        if (actor->fighter.captain) {
            team->captains++;
            all.captains++;
        }
        if (!actor->fighter.counts && !inputs_has(inputs, entity)) {
            team->uncounted++;
            all.uncounted++;
        }
    }
    JOIN (entity, pending_spawns, teams) {
        Headcount *team = &census->teams[*teams_at(teams, entity)];
        const ActorRules *actor = pending_spawns_at(pending_spawns, entity)->actor;
        if (actor->type != TYPE_FIGHTER)
            continue;
        team->pending++;
        all.pending++;
        team->uncounted += !actor->fighter.counts;
        all.uncounted += !actor->fighter.counts;
    }
    JOIN (hero, inputs, teams) {
        Headcount *team = &census->teams[*teams_at(teams, hero)];
        const bool is_fallen = fallen_has(fallen, hero);
        team->fighters -= is_fallen;
        all.fighters -= is_fallen;
        team->heroes += !is_fallen;
        all.heroes += !is_fallen;
    }
    census->all = all;
}

static void enter(Wave *wave, Phase phase) {
    wave->phase = phase;
    wave->phase_ticks = 0;
    memset(wave->has_set_off, 0, sizeof wave->has_set_off);
}

void wave_from_time(Wave *wave) {
    wave->phase_ticks++;
    wave->arrived += wave->arriving;
    wave->squads_arrived += wave->squads_arriving;
    wave->arriving = wave->squads_arriving = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        wave->just_taken[seat] = NO_ENTITY;
}

// The effects of one firing, on several recipients, lie side by side.
void wave_from_triggers(Wave *wave, const TriggerEffects *effects, const Rules *rules) {
    if (wave->phase != PHASE_FIGHT)
        return;
    const IndexList *until = &wave->rules->until;
    for (size_t i = 0; i < effects->count && wave->fired < until->count; i++) {
        const TriggerEffect *effect = &effects->items[i];
        const bool is_repeat = i > 0 && effect[-1].trigger == effect->trigger &&
                               entity_is(effect[-1].self, effect->self);
        wave->fired += !is_repeat && effect->trigger == &rules->triggers[until->items[wave->fired]];
    }
}

// Nothing else would end a round whose heroes keep apart, or heal faster than its ring harms.
static bool round_is_overdue(const Wave *wave, const FlowRules *flow, Revision revision) {
    const WaveRules *own = wave->rules;
    const int ring = own->close_after > 0 ? own->close_after + own->close_time : 0;
    return own->time == 0 && wave->phase_ticks >= ring + flow->overtime &&
           !revision_has(revision, QUIRK_DUELS_NEED_NOT_END);
}

// By time, by triggers, by rounds or by kills.
static bool fight_is_over(const Wave *wave, const Census *census, int enemies_left,
                          const Rules *rules, Revision revision) {
    if (wave_fight_ticks_left(wave) == 0)
        return true;
    if (wave_is_step(wave->rules))
        return wave->fired == wave->rules->until.count;
    return rules->flow.last_hero_wins_wave
               ? census->all.heroes <= 1 || round_is_overdue(wave, &rules->flow, revision)
               : wave->rules->time == 0 && enemies_left == 0;
}

void wave_from_census(Wave *wave, const Census *census, const Seats *seats, const Rules *rules,
                      Revision revision) {
    if (wave->phase != PHASE_FIGHT)
        return;
    const int present = census_wave_enemies(census, seats);
    const int waiting = wave->total - wave->arrived;
    if (fight_is_over(wave, census, present + waiting, rules, revision))
        enter(wave, PHASE_CHOICE);
}

void wave_from_survivors(Wave *wave, const Inputs *inputs, const FallenHeroes *fallen,
                         const FlowRules *flow) {
    if (!flow->last_hero_wins_wave || !wave_was_just_cleared(wave) ||
        inputs_count(inputs) - fallen_count(fallen) != 1)
        return;
    JOIN (hero, inputs)
        if (!fallen_has(fallen, hero))
            wave->winner = inputs_at(inputs, hero)->seat + 1;
}

// The pick-ups are born in the first tick of their phase, and are seen only after it.
void wave_from_walks(Wave *wave, const Inputs *inputs) {
    JOIN (hero, inputs) {
        const Input *input = inputs_at(inputs, hero);
        const Buttons walk = input->buttons & BUTTONS_WALK;
        wave->has_set_off[input->seat] |=
            wave->phase_ticks > 1 && walk && walk != wave->walks[input->seat];
        wave->walks[input->seat] = walk;
    }
}

// The oldest pick-up that the hero touches and can take, or NO_ENTITY.
static Entity pickup_under(int seat, const Seats *seats, const Loadout *loadout,
                           const Pickups *pickups, const Positions *positions,
                           const CharacterViews *views, const Rules *rules) {
    const Circle hero = view_body(views_at(views, seats->heroes[seat]));
    Entity taken = NO_ENTITY;
    JOIN (entity, pickups, positions) {
        const Pickup *pickup = pickups_at(pickups, entity);
        if (circles_overlap((Circle){*positions_at(positions, entity), pickup->radius}, hero) &&
            pickup_is_for(pickup, seat) &&
            (pickup->prize < 0 ||
             loadout_can_take(loadout, seats->weapons[seat], pickup->prize, rules)) &&
            entity_is_older(entity, taken))
            taken = entity;
    }
    return taken;
}

// With no prize to walk to, the heroes rest for long enough to read the last hint.
static bool choice_is_open(const Wave *wave, const Rules *rules) {
    enum { REST_TICKS = 150 };
    return (wave->phase == PHASE_CHOICE || wave->phase == PHASE_DOORS) &&
           wave->phase_ticks >= (wave->rules->prizes
                                     ? int_min(rules->flow.pause, rules->game.choice_time)
                                     : REST_TICKS);
}

void wave_from_pickups(Wave *wave, const Pickups *pickups, const Seats *seats,
                       const Loadout loadouts[], const Positions *positions,
                       const CharacterViews *views, const Rules *rules) {
    if (!choice_is_open(wave, rules))
        return;
    for (int seat = 0; seat < seats->count; seat++) {
        const Entity taken =
            wave_has_chosen(wave, seat) || wave_awaits_direction(wave, seat, &rules->flow)
                ? NO_ENTITY
                : pickup_under(seat, seats, &loadouts[seat], pickups, positions, views, rules);
        const Pickup *pickup = pickups_find(pickups, taken);
        wave->just_taken[seat] = taken;
        if (pickup && pickup->prize == PICKUP_DOOR)
            wave->exits[seat] = (Doorway){pickup->room, pickup->door};
        else if (pickup)
            wave->prizes[seat] = pickup->prize;
    }
}

void wave_from_choices(Wave *wave, const Pickups *pickups, const Seats *seats, const Rules *rules) {
    if (!choice_is_open(wave, rules))
        return;
    bool all_chose = true;
    for (int seat = 0; seat < seats->count; seat++)
        all_chose &= wave_has_chosen(wave, seat);
    if (!all_chose && pickups_count(pickups) > 0 && wave_choice_ticks_left(wave, seats, rules) != 0)
        return;
    const bool has_doors =
        rules->flow.opens_doors && wave->rules->prizes && wave->number != rules_last_wave(rules);
    enter(wave, wave->phase == PHASE_CHOICE && has_doors ? PHASE_DOORS : PHASE_OVER);
}
