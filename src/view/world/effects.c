#include "view/world/effects.h"

#include "game/queries/hit_pause.h"
#include "view/layers.h"

enum { SPARK_TICKS = 10, SWING_TICKS = 12, BURST_TICKS = 21, WORD_TICKS = 36, STRUCK_TICKS = 80 };
// A flash, and the time from its start until the next may come. A boss fills more of the screen.
enum { FLASH_TICKS = 5, REST_TICKS = 30, BOSS_REST_TICKS = 45 };

// In a crowd, effects further than this from the hero would only be noise.
#define EFFECT_RANGE 200.0F

#define COUNT_DOWN(array, ticks)                                                                   \
    for (size_t i = 0; i < COUNT_OF(array); i++)                                                   \
    (array)[i].ticks -= (array)[i].ticks > 0

static void age(Effects *effects) {
    for (Spark *spark = effects->sparks; spark < effects->sparks + MAX_SPARKS; spark++) {
        if (spark->ticks_left == 0)
            continue;
        spark->ticks_left--;
        spark->position = vec_add(spark->position, spark->velocity);
        spark->velocity = vec_scale(spark->velocity, 0.85F);
    }
    COUNT_DOWN(effects->swings, ticks_left);
    COUNT_DOWN(effects->struck, ticks_left);
    COUNT_DOWN(effects->struck, flash_ticks_left);
    COUNT_DOWN(effects->struck, rest_ticks_left);
    COUNT_DOWN(effects->bursts, ticks_left);
    effects->word.ticks_left -= effects->word.ticks_left > 0;
    effects->deathblow.ticks_left -= effects->deathblow.ticks_left > 0;
}

static void add_sparks(Effects *effects, Spark spark, int count, float spread) {
    const float direction = vec_angle(spark.velocity), speed = vec_length(spark.velocity);
    for (int i = 0; i < count; i++) {
        const Vec roll = random_shares(hash_mix(0, effects->sparks_made));
        spark.velocity =
            vec_from_angle(direction + spread * (roll.x - 0.5F), speed * (0.5F + roll.y));
        spark.ticks_left = SPARK_TICKS;
        effects->sparks[effects->sparks_made++ % MAX_SPARKS] = spark;
    }
}

static void add_burst(Effects *effects, Circle circle, Tint tint, bool widens) {
    effects->bursts[effects->bursts_made++ % MAX_BURSTS] =
        (Burst){circle, BURST_TICKS, tint, widens};
}

// Its place in the list, or NONE.
static int find_struck(const Effects *effects, Entity entity) {
    for (int i = 0; i < MAX_STRUCK; i++)
        if (effects->struck[i].ticks_left > 0 && entity_is(effects->struck[i].entity, entity))
            return i;
    return NONE;
}

// The end of a chain, a heavy blow, a deathblow, or one that spends a status, as a riposte does.
static bool is_strong(const Hit *hit, const World *world) {
    const Animator *animator = animators_find(&world->animators, hit->attacker);
    if (hit->harm != HARM_CUT || !animator)
        return false;
    for (int i = 0; i < world->rules->status_count; i++)
        if (hit->source->derived.statuses >> i & 1 &&
            world->rules->statuses[i].until & 1 << CAUSE_HIT)
            return true;
    return hit->is_deathblow || hit->blow != BLOW_QUICK ||
           animator->id == hit->source->combo.finisher;
}

// A body that is resting is never forgotten, or it could flash again too soon.
static void add_struck(Effects *effects, const Hit *hit, const World *world) {
    int place = find_struck(effects, hit->victim);
    for (int i = 0, known = place; known == NONE && i < MAX_STRUCK; i++)
        if (effects->struck[i].rest_ticks_left == 0 &&
            (place == NONE || effects->struck[i].ticks_left < effects->struck[place].ticks_left))
            place = i;
    if (place == NONE || !kinds_has(&world->kinds, hit->victim))
        return;
    Struck *struck = &effects->struck[place];
    const bool is_boss = actor_of(&world->kinds, hit->victim)->fighter.boss;
    struck->entity = hit->victim;
    struck->ticks_left = STRUCK_TICKS;
    if (struck->rest_ticks_left > 0 || (is_boss && !is_strong(hit, world)))
        return;
    struck->flash_ticks_left = FLASH_TICKS;
    struck->rest_ticks_left = is_boss ? BOSS_REST_TICKS : REST_TICKS;
}

static void add_hit(Effects *effects, const Hit *hit, const World *world) {
    const bool by_hero = inputs_has(&world->inputs, hit->attacker),
               on_hero = inputs_has(&world->inputs, hit->victim);
    if (!hit_is_blow(hit) && !on_hero)
        return;
    if (!hit->blocked)
        add_struck(effects, hit, world);
    const Spark clang = {hit->place, vec_scale(hit->direction, -2.5F), 0, ink(COLOUR_PLAIN, 0)};
    const Spark cut = {hit->place, vec_scale(hit->direction, 4.5F), 0, ink(COLOUR_YELLOW, 0)};
    if (by_hero)
        add_sparks(effects, hit->blocked ? clang : cut, 2, 2);
}

static void add_word(Effects *effects, Vec place, const char *text, Colour colour) {
    effects->word = (Word){place, text, WORD_TICKS, colour};
}

// Its victim may be gone, but the boss intro has not yet moved on.
static void add_deathblow(Effects *effects, const GameEvent *event, const World *world) {
    const Position *from = positions_find(&world->positions, event->by);
    effects->deathblow = (Deathblow){
        event->place, DEATHBLOW_TICKS, from && from->x < event->place.x,
        entity_is(event->to, effects->boss_intro.boss) || inputs_has(&world->inputs, event->to)};
    add_word(effects, event->place, "DEATHBLOW", COLOUR_PLAIN);
}

// Only what the viewer's hero has a part in is spelt out, and any hero's deathblow.
static void add_event(Effects *effects, const GameEvent *event, const World *world, Entity hero) {
    const bool by_hero = entity_is(event->by, hero), to_hero = entity_is(event->to, hero);
    const Circle ring = {event->place, 9};
    if (event->type == GAME_EVENT_DEATHBLOW &&
        (inputs_has(&world->inputs, event->by) || inputs_has(&world->inputs, event->to))) {
        add_deathblow(effects, event, world);
    } else if (event->type == GAME_EVENT_BREAK) {
        add_burst(effects, (Circle){event->place, 24}, TINT_GOLD, true);
    } else if (event->type == GAME_EVENT_PARRY && (by_hero || to_hero)) {
        add_word(effects, event->place, "parried!", to_hero ? COLOUR_YELLOW : COLOUR_RED);
        add_burst(effects, ring, TINT_GOLD, true);
    } else if (event->type == GAME_EVENT_CLASH && by_hero) {
        add_word(effects, event->place, "clash!", COLOUR_PLAIN);
        add_burst(effects, ring, TINT(0xC8D8F0, 153), true);
    } else if (event->type == GAME_EVENT_BLOCK && (by_hero || to_hero) &&
               inputs_has(&world->inputs, event->to) &&
               actor_of(&world->kinds, event->to)->animator.guard != NONE) {
        add_word(effects, event->place, "blocked", COLOUR_GREY);
    } else if (event->type == GAME_EVENT_PICKUP && inputs_has(&world->inputs, event->by) &&
               world->wave.phase != PHASE_FIGHT) {
        add_burst(effects, ring, colour_tint(COLOUR_GREEN), true);
    }
}

static void add_death(Effects *effects, const Death *death, bool is_near) {
    const Ink pen = actor_ink(death->actor);
    if (is_near)
        add_sparks(effects, (Spark){death->body.centre, vec(death->body.radius / 3, 0), 0, pen}, 4,
                   TURN);
    if (death->actor->type == TYPE_FIGHTER)
        add_burst(effects, death->body, pen.foreground, true);
}

// An enemy's cut needs no arc behind its blade, as it has a warning in front.
static void add_moves(Effects *effects, const World *world, int seat) {
    const Entity hero = world->seats.heroes[seat];
    const Animator *animator = animators_find(&world->animators, hero);
    if (!animator || !pose_of(animator))
        return;
    const CharacterView *view = views_at(&world->views, hero);
    const AnimationRules *move = animation_of(animator, world->rules);
    if (move->safe && animator->frame % 3 == 1)
        add_burst(effects, view_body(view), hero_ink(world, seat).foreground, false);
    if (move->cut == 0)
        return;
    const float step = radians(move->weapon_to - move->weapon_from) / (float)move->frames,
                sweep = float_clamp(-step * (float)animator->frame, -0.8F * TURN, 0.8F * TURN);
    for (int blade = 0; blade <= actor_of(&world->kinds, hero)->sword.second_blade; blade++) {
        const float side = blade == 0 ? 1 : -1;
        const Arc arc = {{view->position, view->weapon_length * view->weapon_scale},
                         view->direction + side * view->weapon_direction,
                         side * sweep};
        effects->swings[2 * seat + blade] = (Swing){arc, SWING_TICKS, hero_ink(world, seat)};
    }
}

// Steam rises from a hero whom a quiet room is healing.
static void add_healing(Effects *effects, const World *world, int seat, int viewer) {
    if (world->dice.tick % 15 != 1 ||
        wave_heal_to_come(&world->wave, world->dice.tick, world->rules) == 0)
        return;
    const Circle body = view_body(views_at(&world->views, world->seats.heroes[seat]));
    add_burst(effects, body, colour_tint(COLOUR_GREEN), true);
    add_sparks(effects, (Spark){body.centre, vec(0, -4), 0, ink(COLOUR_GREEN, STYLE_BOLD)}, 6, 2);
    if (seat == viewer)
        add_word(effects, body.centre, "healed", COLOUR_GREEN);
}

Effects effects_of(const World *world, int viewer) {
    return (Effects){.boss_intro = boss_intro_of(world, viewer)};
}

void effects_advance(Effects *effects, const World *world, int viewer) {
    const Entity hero = world->seats.heroes[viewer];
    const Circle near = {*positions_at(&world->positions, hero), EFFECT_RANGE};
    age(effects);
    effects->pause_ticks = hit_pause(world);
    for (size_t i = 0; i < world->hits.count; i++)
        if (circles_overlap(near, (Circle){world->hits.items[i].place, 0}))
            add_hit(effects, &world->hits.items[i], world);
    for (size_t i = 0; i < world->deaths.count; i++) {
        const Death *death = &world->deaths.items[i];
        if (death->actor &&
            (death->actor->type == TYPE_FIGHTER || death->actor->type == TYPE_PROP) &&
            circles_overlap(circle_grown(near, EFFECT_RANGE), death->body))
            add_death(effects, death, circles_overlap(near, death->body));
    }
    for (size_t i = 0; i < world->game_events.count; i++)
        add_event(effects, &world->game_events.items[i], world, hero);
    for (int seat = 0; seat < world->seats.count; seat++) {
        add_moves(effects, world, seat);
        add_healing(effects, world, seat, viewer);
    }
    boss_intro_advance(&effects->boss_intro, world, viewer);
    if (effects->boss_intro.act >= ACT_PHASE && effects->boss_intro.ticks == 0)
        add_burst(effects, circle_grown(effects->boss_intro.body, 14), TINT_GOLD, true);
    const Health *health = healths_find(&world->healths, hero);
    if (health)
        effects->health_shown = float_clamp(effects->health_shown - (float)health->most / 400,
                                            (float)health->now, (float)health->most);
}

bool effects_flash(const Effects *effects, Entity entity) {
    const int place = find_struck(effects, entity);
    return place != NONE && effects->struck[place].flash_ticks_left > 0;
}

bool effects_lately_struck(const Effects *effects, Entity entity) {
    return find_struck(effects, entity) != NONE;
}

// An effect changes its shape and its index among 256 colours in three steps, since each change
// costs bytes. Only in 24 bits, which a slow link gives up first, does it also fade smoothly.
static int step_of(int ticks_left, int ticks) {
    return int_clamp((ticks - ticks_left) * 3 / ticks, 0, 2);
}

// A crescent that thins out when the swing is over. Without glow it is the path of the tip.
static void draw_swing(const Frame *frame, const Swing *swing) {
    const int faded = step_of(swing->ticks_left, SWING_TICKS);
    const float width = swing->arc.circle.radius * (0.5F - 0.12F * (float)faded);
    if (faded == 2)
        return;
    if (frame->theme->glow)
        frame->theme->light(&frame->raster, outline_band(swing->arc, width, 0.3F * width),
                            tint_darker(swing->pen.foreground, 0.38F - 0.08F * (float)faded),
                            0.75F * (float)swing->ticks_left / SWING_TICKS);
    else
        frame->theme->curve(&frame->raster, swing->arc, faded == 0 ? '+' : '.', swing->pen);
}

// Among 256 colours it is grey, since a red one would look like a warning.
static void draw_burst(const Frame *frame, const Burst *burst) {
    const int step = step_of(burst->ticks_left, BURST_TICKS);
    const float radius = float_min(burst->circle.radius, 36) *
                         (burst->widens ? 1.3F + 0.55F * (float)step : 1 - 0.2F * (float)step);
    const float width = radius * (step == 0 || !burst->widens ? 2 : 0.5F - 0.12F * (float)step);
    frame->theme->light(&frame->raster,
                        outline_band((Arc){{burst->circle.centre, radius}, 0, TURN}, width, width),
                        TINT(tint_rgb(burst->tint), 237 - step),
                        0.03F + 0.24F * (float)burst->ticks_left / BURST_TICKS);
}

void draw_effects(const Frame *frame) {
    const Effects *effects = frame->effects;
    for (int i = 0; frame->theme->glow && i < MAX_BURSTS; i++)
        if (effects->bursts[i].ticks_left > 0)
            draw_burst(frame, &effects->bursts[i]);
    for (int i = 0; i < 2 * MAX_SEATS; i++)
        if (effects->swings[i].ticks_left > 0)
            draw_swing(frame, &effects->swings[i]);
    if (effects->deathblow.ticks_left > 0)
        draw_deathblow(frame, &effects->deathblow);
    for (const Spark *spark = effects->sparks; spark < effects->sparks + MAX_SPARKS; spark++)
        if (spark->ticks_left > 0)
            frame->theme->spark(&frame->raster, spark->position, '.', spark->pen);
}
