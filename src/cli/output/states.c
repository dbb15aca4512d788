#include "cli/output/states.h"

#include <stdio.h>

#include "cli/output/json.h"
#include "cli/output/summary.h"
#include "game/space/terrain.h"

// These two leave out what an entity does not have.
static void print_if_set(const char *name, bool flag) {
    if (flag)
        json_flag(name, true);
}

static void print_if_named(const char *name, const char *text) {
    if (text)
        json_string(name, text);
}

static void print_statuses(StatusMask statuses, const Rules *rules) {
    int printed = 0;
    json_print(",\"statuses\":[");
    for (int status = 0; status < rules->status_count; status++) {
        if (statuses >> status & 1) {
            json_item(printed++ == 0);
            json_print_string(rules->statuses[status].name);
        }
    }
    json_print("]");
}

static void print_actor_fields(const Observed *seen, const Rules *rules) {
    json_string("animation", seen->animation);
    json_integer("frame", seen->frame);
    if (seen->most_health > 0) {
        json_integer("health", seen->health);
        json_integer("max_health", seen->most_health);
    }
    if (seen->reach > 0)
        json_decimal("reach", seen->reach);
    if (seen->shield > 0)
        json_decimal("shield", seen->shield);
    print_if_set("captain", seen->is_captain);
    if (seen->is_hero) {
        json_flag("dash_ready", seen->dash_ready);
        json_decimal("speed", seen->speed);
    }
    json_decimal("vx", seen->velocity.x);
    json_decimal("vy", seen->velocity.y);
    print_if_named("weapon", seen->weapon);
    if (seen->parry_window > 0)
        json_integer("parry_window", seen->parry_window);
    print_if_set("parrying", seen->is_parrying);
    print_if_set("boss", seen->is_boss);
    print_if_set("solid", seen->is_solid);
    if (seen->statuses)
        print_statuses(seen->statuses, rules);
}

static void print_warning_fields(const Observed *seen) {
    static const char *const shapes[] = {
        [SHAPE_SPAWN] = "spawn", [SHAPE_RING] = "ring", [SHAPE_LINE] = "line", [SHAPE_ARC] = "arc"};
    json_string("shape", shapes[seen->shape]);
    if (seen->shape == SHAPE_LINE) {
        json_decimal("length", seen->extent);
        json_decimal("width", 2 * seen->body.radius);
    } else if (seen->shape == SHAPE_ARC) {
        json_decimal("angle", seen->extent);
    }
    json_integer("ticks_left", seen->ticks_left);
    if (seen->shape != SHAPE_SPAWN) {
        json_decimal("lead", seen->lead);
        json_decimal("attack_speed", seen->attack_speed);
    }
}

static void print_entity(const Observed *seen, const Rules *rules) {
    static const char *const types[] = {
        [OBSERVED_FIGHTER] = "fighter",   [OBSERVED_SHOT] = "shot",
        [OBSERVED_WARNING] = "warning",   [OBSERVED_PICKUP] = "pickup",
        [OBSERVED_OBSTACLE] = "obstacle", [OBSERVED_PROP] = "prop",
        [OBSERVED_DOOR] = "door"};
    json_print("{\"id\":");
    json_print_integer(seen->id);
    json_string("kind", seen->type == OBSERVED_FIGHTER ? seen->name : types[seen->type]);
    json_decimal("x", seen->body.centre.x);
    json_decimal("y", seen->body.centre.y);
    json_decimal("radius", seen->body.radius);
    if (seen->type != OBSERVED_FIGHTER && seen->name)
        json_string("name", seen->name);
    if (seen->team != NO_TEAM) {
        json_integer("team", seen->team);
        json_decimal("direction", seen->direction);
    }
    if (seen->animation)
        print_actor_fields(seen, rules);
    if (seen->type == OBSERVED_WARNING)
        print_warning_fields(seen);
    json_string("type", types[seen->type]);
    print_if_set("unguardable", seen->is_unguardable);
    print_if_named("family", seen->family);
    if (seen->heal > 0)
        json_integer("heal", seen->heal);
    print_if_named("room", seen->room);
    if (seen->most_posture > 0) {
        json_integer("posture", seen->posture);
        json_integer("max_posture", seen->most_posture);
    }
    print_if_set("broken", seen->is_broken);
    if (seen->type == OBSERVED_WARNING && seen->shape != SHAPE_SPAWN)
        json_string("blow", blow_names[seen->blow]);
    if (seen->type == OBSERVED_WARNING && seen->by != NO_ENTITY.generation)
        json_integer("by", seen->by);
    json_print("}");
}

// Where actors started is no part of the ground. Those that still stand are entities.
static void print_map(const char *key, const Ground *ground, const StageRules *stage) {
    json_key(key);
    json_print("[");
    for (Tile tile = {0, 0}; tile.row < stage->rows; tile.row++) {
        json_item(tile.row == 0);
        putchar_unlocked('"');
        for (tile.column = 0; tile.column < stage->columns; tile.column++)
            putchar_unlocked(stage_tile(stage, terrain_flipped(ground, tile)));
        putchar_unlocked('"');
    }
    json_print("]");
}

static void print_ground(const Ground *ground) {
    if (ground->walled) {
        json_decimal("width", ground->box.most.x);
        json_decimal("height", ground->box.most.y);
    }
    if (ground->stage)
        print_map("map", ground, ground->stage);
}

static void print_next_ground(const Ground *ground) {
    if (!ground->stage || !ground_is_warning(ground))
        return;
    print_map("next_map", ground, ground->next);
    json_integer("changes_in", ground->ticks_left);
}

// With those still to come. In a duel, the other heroes who stand.
static int foes_left(const World *world) {
    if (rules_are_versus(world->rules))
        return census_against(&world->census, world->seats.team).heroes;
    // A wave that ends by time or by triggers has no end of enemies.
    const bool is_endless = world->wave.rules && !wave_ends_by_kills(world->wave.rules);
    return (is_endless ? 0 : world->wave.total - world->wave.arrived) +
           census_wave_enemies(&world->census, &world->seats);
}

static void print_event(const PastEvent *past) {
    static const char *const types[] = {[GAME_EVENT_HIT] = "hit",
                                        [GAME_EVENT_BLOCK] = "block",
                                        [GAME_EVENT_PARRY] = "parry",
                                        [GAME_EVENT_KILL] = "kill",
                                        [GAME_EVENT_PICKUP] = "pickup",
                                        [GAME_EVENT_WAVE] = "wave",
                                        [GAME_EVENT_CLASH] = "clash",
                                        [GAME_EVENT_BREAK] = "break",
                                        [GAME_EVENT_DEATHBLOW] = "deathblow"};
    static const char *const harms[] = {[HARM_CUT] = "cut",
                                        [HARM_TOUCH] = "touch",
                                        [HARM_STATUS] = "status",
                                        [HARM_FALL] = "fall",
                                        [HARM_RING] = "ring"};
    const GameEvent *event = &past->event;
    json_print("{\"tick\":");
    json_print_integer(past->tick);
    json_string("type", types[event->type]);
    if (!entity_is(event->by, NO_ENTITY))
        json_integer("by", event->by.generation);
    if (!entity_is(event->to, NO_ENTITY))
        json_integer("to", event->to.generation);
    if (event->type == GAME_EVENT_HIT) {
        json_integer("damage", event->amount);
        json_string("harm", harms[event->harm]);
    } else if (event->type == GAME_EVENT_WAVE) {
        json_integer("wave", event->amount);
    }
    if (past->name[0])
        json_string("name", past->name);
    json_print("}");
}

void states_note_tick(States *states, const Game *game) {
    const GameEvents *events = &game->world.game_events;
    for (size_t i = 0; i < events->count; i++) {
        PastEvent past = {.tick = game->ticks, .event = events->items[i]};
        // These two show as animations, and in a battle would outnumber all the others.
        if (past.event.type == GAME_EVENT_SWING || past.event.type == GAME_EVENT_DASH)
            continue;
        if (past.event.name)
            snprintf(past.name, sizeof past.name, "%s", past.event.name);
        past_events_push(&states->events, past);
    }
}

bool print_state(States *states, const Match *match, const Cue *cue) {
    const World *world = &match->game.world;
    const Observation *observation = &states->observation;
    const int seat = match->plan.viewer;
    if (states->events.failed || !observation_take_all(&states->observation, world, seat) ||
        !print_summary_head(match, true))
        return false;
    print_ground(&observation->ground);
    json_print(",\"entities\":[");
    for (size_t i = 0; i < observation->things.count; i++) {
        json_item(i == 0);
        print_entity(&observation->things.items[i], world->rules);
    }
    json_print("]");
    json_words("buttons", button_names, match->input.seats[seat]);
    json_integer("foes", foes_left(world));
    json_integer("streak", world->scores[seat].streak);
    if (observation->is_closing)
        json_decimal("safe_radius", observation->safe.radius);
    if (world->wave.phase == PHASE_FIGHT && world->wave.rules->time > 0)
        json_integer("time_left", world->wave.rules->time - world->wave.phase_ticks);
    json_print(",\"events\":[");
    for (size_t i = 0; i < states->events.count; i++) {
        json_item(i == 0);
        print_event(&states->events.items[i]);
    }
    json_print("]");
    print_summary_tail(match);
    print_next_ground(&observation->ground);
    json_flag("cue", cue_is_lit_for(cue, ANSWER_PARRY));
    if (world->rules->flow.doors_choose_rooms)
        json_string("room", world->wave.rules->kind);
    print_if_set("awaits_direction", observation->awaits_direction);
    json_print("}\n");
    states->events.count = 0;
    return true;
}

void states_fini(States *states) {
    observation_fini(&states->observation);
    past_events_fini(&states->events);
}
