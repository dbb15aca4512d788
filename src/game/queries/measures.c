#include "game/queries/measures.h"

// NULL for an entity that has outlived the tick.
static const Death *death_of(Entity entity, const Deaths *deaths) {
    return deaths->count == 0 ? NULL
                              : bsearch(&entity, deaths->items, deaths->count,
                                        sizeof *deaths->items, entity_compare);
}

// What a hero does to a victim. A wound on a friend or on the scenery counts for nothing.
static void measure_attack(Measures *measures, const Hit *hit, const World *world) {
    const Death *death = death_of(hit->victim, &world->deaths);
    const ActorRules *victim = death ? death->actor : actor_of(&world->kinds, hit->victim);
    const Team team = death ? death->team : *teams_at(&world->teams, hit->victim);
    const bool is_cut = hit->harm == HARM_CUT && entity_is(hit->attacker, hit->owner);
    int32_t *of = measures->of;
    of[MEASURE_RETURNS] += is_cut && !hit->blocked && actor_is_flying_shot(victim);
    if (victim->type != TYPE_FIGHTER || team == world->seats.team || hit->dealt == 0)
        return;
    of[MEASURE_HARM] = count_plus(of[MEASURE_HARM], hit->dealt);
    of[MEASURE_THROWS] += hit->harm == HARM_FALL;
    if (!is_cut)
        return;
    of[MEASURE_CUTS]++;
    of[MEASURE_TIP_CUTS] += hit->is_at_tip;
    of[MEASURE_BACKSTABS] += hit->is_backstab;
    of[MEASURE_PLAIN_CUTS] += !hit->is_at_tip && !hit->is_backstab;
    of[MEASURE_DEATHBLOWS] += hit->is_deathblow;
    of[MEASURE_BLADE_KILLS] += death && entity_is(death->killer, hit->owner);
}

static void measure_hits(Measures *measures, Entity hero, const World *world) {
    for (size_t i = 0; i < world->hits.count; i++) {
        const Hit *hit = &world->hits.items[i];
        if (entity_is(hit->victim, hero)) {
            // A graze takes no health, so its event does not show it for a wound.
            measures->of[MEASURE_WOUNDS] += hit->wounds && hit->dealt == 0;
            measures->of[MEASURE_PARRIES] += hit->parried;
            measures->of[MEASURE_RETURNS] += hit->parried && actor_is_flying_shot(hit->source);
        } else if (entity_is(hit->owner, hero)) {
            measure_attack(measures, hit, world);
        }
    }
}

// The events of a wave's last tick outlive its hits, and a poison may still wound then.
static void measure_events(Measures *measures, Entity hero, const World *world) {
    for (size_t i = 0; i < world->game_events.count; i++) {
        const GameEvent *event = &world->game_events.items[i];
        measures->of[MEASURE_WOUNDS] +=
            event->type == GAME_EVENT_HIT && event->amount > 0 && entity_is(event->to, hero);
        if (!entity_is(event->by, hero))
            continue;
        measures->of[MEASURE_SWINGS] += event->type == GAME_EVENT_SWING;
        measures->of[MEASURE_DASHES] += event->type == GAME_EVENT_DASH;
        const Death *death =
            event->type == GAME_EVENT_KILL ? death_of(event->to, &world->deaths) : NULL;
        measures->of[MEASURE_KILLS] += death && death->team != world->seats.team;
    }
}

Measures measures_of_tick(const World *world, int seat) {
    const Wave *wave = &world->wave;
    // The time that a player takes to read of prizes and doors is free.
    const bool is_fighting = wave->phase == PHASE_NO_WAVES || wave_was_just_cleared(wave) ||
                             (wave->phase == PHASE_FIGHT && wave->phase_ticks > 0);
    Measures measures = {.of[MEASURE_TICKS] = is_fighting};
    measure_hits(&measures, world->seats.heroes[seat], world);
    measure_events(&measures, world->seats.heroes[seat], world);
    return measures;
}

void measures_add(Measures *sum, const Measures *more) {
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        sum->of[measure] = count_plus(sum->of[measure], more->of[measure]);
}

int64_t measures_total(const Measures *measures, int list) {
    int64_t total = 0;
    for (int measure = 0; list >> measure; measure++)
        total += list >> measure & 1 ? measures->of[measure] : 0;
    return total;
}
