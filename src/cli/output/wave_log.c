#include "cli/output/wave_log.h"

#include "cli/output/json.h"

static void count_cut(Numbers *cuts, Entity victim) {
    while (cuts->count <= victim.generation && !cuts->failed)
        numbers_push(cuts, 0);
    if (!cuts->failed)
        cuts->items[victim.generation]++;
}

static void note_events(WaveLog *log, LoggedWave *wave, const World *world) {
    for (size_t i = 0; i < world->game_events.count; i++) {
        const GameEvent *event = &world->game_events.items[i];
        const bool is_hit = event->type == GAME_EVENT_HIT;
        if (inputs_has(&world->inputs, event->to)) {
            wave->parries += event->type == GAME_EVENT_PARRY;
            if (is_hit && event->amount > 0)
                log_entries_push(&wave->wounds, (LogEntry){event->source->name, event->amount});
        } else if (is_hit && event->harm == HARM_CUT && inputs_has(&world->inputs, event->by)) {
            const Kind *kind = kinds_find(&world->kinds, event->to);
            if (kind && kind->actor->fighter.boss)
                wave->boss_cuts++;
            else
                count_cut(&log->cuts, event->to);
        }
    }
}

// The cut that fells a boss finds it gone, and so was taken for one on a common enemy.
static void note_deaths(const WaveLog *log, LoggedWave *wave, const World *world) {
    for (size_t i = 0; i < world->deaths.count; i++) {
        const Death *death = &world->deaths.items[i];
        if (!death->source || death->actor->type != TYPE_FIGHTER ||
            death->team == world->seats.team || inputs_has(&world->inputs, death->entity))
            continue;
        const uint32_t id = death->entity.generation;
        const int cuts = id < log->cuts.count ? (int)log->cuts.items[id] : 0;
        if (death->actor->fighter.boss)
            wave->boss_cuts += cuts;
        else
            log_entries_push(&wave->felled, (LogEntry){death->actor->name, cuts});
    }
}

static const char *boss_in(const World *world) {
    Entity oldest = NO_ENTITY;
    JOIN (entity, &world->fighters, &world->kinds)
        if (actor_of(&world->kinds, entity)->fighter.boss && entity_is_older(entity, oldest))
            oldest = entity;
    return entity_is(oldest, NO_ENTITY) ? NULL : actor_of(&world->kinds, oldest)->name;
}

bool wave_log_follow(WaveLog *log, const World *world) {
    const size_t count = log->waves.count;
    if (count > 0) {
        LoggedWave *wave = &log->waves.items[count - 1];
        wave->fight_ticks += log->is_fighting;
        wave->empty_ticks += log->is_fighting && log->is_empty;
        note_events(log, wave, world);
        note_deaths(log, wave, world);
        wave->boss = wave->boss ? wave->boss : boss_in(world);
        if (wave->wounds.failed || wave->felled.failed)
            return false;
    }
    if (count == 0 || log->waves.items[count - 1].number != world->wave.number) {
        logged_waves_push(&log->waves, (LoggedWave){.number = world->wave.number});
        log->cuts.count = 0;
    }
    log->is_fighting = world->wave.phase == PHASE_FIGHT || world->wave.phase == PHASE_NO_WAVES;
    log->is_empty = census_against(&world->census, world->seats.team).fighters == 0;
    return !log->waves.failed && !log->cuts.failed;
}

static void print_entries(const char *key, const LogEntries *entries, const char *number) {
    json_key(key);
    json_print("[");
    for (size_t i = 0; i < entries->count; i++) {
        json_item(i == 0);
        json_print("{\"name\":");
        json_print_string(entries->items[i].name);
        json_integer(number, entries->items[i].number);
        json_print("}");
    }
    json_print("]");
}

void wave_log_print(const WaveLog *log) {
    json_print(",\"waves\":[");
    for (size_t i = 0; i < log->waves.count; i++) {
        const LoggedWave *wave = &log->waves.items[i];
        json_item(i == 0);
        json_print("{\"wave\":");
        json_print_integer(wave->number);
        json_integer("fight_ticks", wave->fight_ticks);
        json_integer("empty_ticks", wave->empty_ticks);
        json_integer("parries", wave->parries);
        json_string("boss", wave->boss);
        json_integer("boss_cuts", wave->boss_cuts);
        print_entries("wounds", &wave->wounds, "damage");
        print_entries("felled", &wave->felled, "cuts");
        json_print("}");
    }
    json_print("]");
}

void wave_log_fini(WaveLog *log) {
    for (size_t i = 0; i < log->waves.count; i++) {
        log_entries_fini(&log->waves.items[i].wounds);
        log_entries_fini(&log->waves.items[i].felled);
    }
    logged_waves_fini(&log->waves);
    numbers_fini(&log->cuts);
}
