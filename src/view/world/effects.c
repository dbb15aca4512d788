#include "view/world/effects.h"

#include "game/queries/hit_pause.h"
#include "view/layers.h"

enum { FLASH_TICKS = 6, STRUCK_TICKS = 80 };

// In a crowd, effects further than this from the hero would only be noise.
#define EFFECT_RANGE 200.0F

#define COUNT_DOWN(array)                                                                          \
    for (size_t i = 0; i < COUNT_OF(array); i++)                                                   \
    (array)[i].ticks_left -= (array)[i].ticks_left > 0

static void age(Effects *effects) {
    for (Spark *spark = effects->sparks; spark < effects->sparks + MAX_SPARKS; spark++) {
        if (spark->ticks_left == 0)
            continue;
        spark->ticks_left--;
        spark->position = vec_add(spark->position, spark->velocity);
        spark->velocity = vec_scale(spark->velocity, 0.85F);
    }
    COUNT_DOWN(effects->trails);
    COUNT_DOWN(effects->swings);
    COUNT_DOWN(effects->flashes);
    COUNT_DOWN(effects->ghosts);
    COUNT_DOWN(effects->bursts);
    effects->word.ticks_left -= effects->word.ticks_left > 0;
    effects->ticks++;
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

static void add_burst(Effects *effects, Circle circle, Tint tint) {
    effects->bursts[effects->bursts_made++ % MAX_BURSTS] = (Burst){circle, BURST_TICKS, tint};
}

static void add_hit(Effects *effects, const Hit *hit, const Inputs *inputs) {
    if (!hit_is_blow(hit) && !inputs_has(inputs, hit->victim))
        return;
    const bool by_hero = inputs_has(inputs, hit->attacker),
               on_hero = inputs_has(inputs, hit->victim);
    if (!hit->blocked)
        effects->flashes[effects->flashes_made++ % MAX_FLASHES] =
            (Flash){hit->victim, STRUCK_TICKS};
    if (!by_hero && !on_hero)
        return;
    const Spark clang = {hit->place, vec_scale(hit->direction, -2.5F), 0, ink(COLOUR_PLAIN, 0),
                         'x'};
    const Spark cut = {hit->place, vec_scale(hit->direction, 4.5F), 0,
                       ink(on_hero ? COLOUR_RED : COLOUR_YELLOW, 0), '*'};
    add_sparks(effects, hit->blocked ? clang : cut, 3, 2);
}

static void add_word(Effects *effects, Vec place, const char *text, Colour colour) {
    effects->word = (Word){place, text, WORD_TICKS, colour};
}

// Only what a hero has a part in is spelt out.
static void add_event(Effects *effects, const GameEvent *event, const World *world) {
    const bool by_hero = inputs_has(&world->inputs, event->by),
               to_hero = inputs_has(&world->inputs, event->to);
    const Circle ring = {event->place, 9};
    if (event->type == GAME_EVENT_PARRY && (by_hero || to_hero)) {
        add_word(effects, event->place, "parried!", to_hero ? COLOUR_YELLOW : COLOUR_RED);
        add_burst(effects, ring, TINT_GOLD);
    } else if (event->type == GAME_EVENT_CLASH && by_hero) {
        add_word(effects, event->place, "clash!", COLOUR_PLAIN);
        add_burst(effects, ring, TINT(0xC8D8F0, 153));
    } else if (event->type == GAME_EVENT_BLOCK && to_hero &&
               actor_of(&world->kinds, event->to)->animator.guard != NONE) {
        add_word(effects, event->place, "blocked", COLOUR_GREY);
    } else if (event->type == GAME_EVENT_PICKUP && by_hero && world->wave.phase != PHASE_FIGHT) {
        add_burst(effects, ring, colour_tint(COLOUR_GREEN));
    }
}

static void add_death(Effects *effects, const Death *death, bool is_near) {
    const Ink pen = actor_ink(death->actor);
    if (is_near)
        add_sparks(effects,
                   (Spark){death->body.centre, vec(death->body.radius / 3, 0), 0, pen, '%'}, 8,
                   TURN);
    add_burst(effects, death->body, pen.foreground);
    effects->stains[effects->stains_made++ % MAX_STAINS] = (Stain){death->body, pen.foreground};
}

static void add_swings(Effects *effects, const World *world, Position hero) {
    JOIN (entity, &world->swords, &world->views, &world->animators) {
        const CharacterView *view = views_at(&world->views, entity);
        const Animator *animator = animators_at(&world->animators, entity);
        const AnimationRules *swing = animation_of(animator, world->rules);
        if (swing->cut == 0 || !pose_of(animator))
            continue;
        const Input *input = inputs_find(&world->inputs, entity);
        const float distance = input ? 0 : vec_distance(view->position, hero);
        if (distance > EFFECT_RANGE)
            continue;
        const float step = radians(swing->weapon_to - swing->weapon_from) / (float)swing->frames;
        const Ink pen = entity_ink(world, entity);
        Arc arc = {{view->position, view->weapon_length * view->weapon_scale},
                   view->direction + view->weapon_direction,
                   -step};
        if (distance <= 80)
            effects->trails[effects->trails_made++ % MAX_TRAILS] = (Trail){arc, TRAIL_TICKS, pen};
        if (actor_of(&world->kinds, entity)->sword.second_blade)
            effects->trails[effects->trails_made++ % MAX_TRAILS] = (Trail){
                {arc.circle, view->direction - view->weapon_direction, step}, TRAIL_TICKS, pen};
        arc.sweep = float_clamp(-step * (float)animator->frame, -0.8F * TURN, 0.8F * TURN);
        const unsigned slot = input ? (unsigned)input->seat
                                    : MAX_SEATS + entity.generation % (MAX_SWINGS - MAX_SEATS);
        effects->swings[slot] = (Swing){arc, SWING_TICKS, pen.foreground};
    }
}

static void add_dashes(Effects *effects, const World *world) {
    for (int seat = 0; seat < world->seats.count; seat++) {
        const Entity hero = world->seats.heroes[seat];
        const Animator *animator = animators_find(&world->animators, hero);
        if (!animator || !animation_of(animator, world->rules)->safe)
            continue;
        const Body body = entity_body(world, hero, true);
        add_sparks(effects, (Spark){body.circle.centre, vec(0, 0), 0, body.pen, '='}, 1, 0);
        if (animator->frame % 4 == 1)
            effects->ghosts[effects->ghosts_made++ % MAX_GHOSTS] = (Ghost){body, GHOST_TICKS};
    }
}

Effects effects_of(const World *world, int viewer) {
    return (Effects){.wave = world->wave.number, .boss_intro = boss_intro_of(world, viewer)};
}

void effects_advance(Effects *effects, const World *world, int viewer) {
    const Entity hero = world->seats.heroes[viewer];
    const Circle near = {*positions_at(&world->positions, hero), EFFECT_RANGE};
    age(effects);
    effects->pause_ticks = hit_pause(world);
    if (effects->wave != world->wave.number)
        effects->stains_made = 0;
    effects->wave = world->wave.number;
    for (size_t i = 0; i < world->hits.count; i++)
        if (circles_overlap(near, (Circle){world->hits.items[i].place, 0}))
            add_hit(effects, &world->hits.items[i], &world->inputs);
    for (size_t i = 0; i < world->deaths.count; i++) {
        const Death *death = &world->deaths.items[i];
        if (death->actor && death->actor->type == TYPE_FIGHTER &&
            circles_overlap(circle_grown(near, EFFECT_RANGE), death->body))
            add_death(effects, death, circles_overlap(near, death->body));
        else if (death->actor && death->actor->type == TYPE_PROP)
            add_sparks(effects,
                       (Spark){death->body.centre, vec(2, 0), 0, actor_ink(death->actor), '/'}, 4,
                       TURN);
    }
    for (size_t i = 0; i < world->game_events.count; i++)
        add_event(effects, &world->game_events.items[i], world);
    add_swings(effects, world, near.centre);
    add_dashes(effects, world);
    boss_intro_advance(&effects->boss_intro, world, viewer);
    if (effects->boss_intro.act >= ACT_PHASE && effects->boss_intro.ticks == 0)
        add_burst(effects, circle_grown(effects->boss_intro.body, 14), TINT_GOLD);
    const Health *health = healths_find(&world->healths, hero);
    if (health)
        effects->health_shown = float_clamp(effects->health_shown - (float)health->most / 400,
                                            (float)health->now, (float)health->most);
}

static bool was_struck(const Effects *effects, Entity entity, int within) {
    for (unsigned back = 1; back <= MAX_FLASHES; back++) {
        const Flash *flash = &effects->flashes[(effects->flashes_made - back) % MAX_FLASHES];
        if (flash->ticks_left <= STRUCK_TICKS - within)
            return false; // and the rest are older still
        if (entity_is(flash->entity, entity))
            return true;
    }
    return false;
}

bool effects_flash(const Effects *effects, Entity entity) {
    return was_struck(effects, entity, FLASH_TICKS);
}

bool effects_lately_struck(const Effects *effects, Entity entity) {
    return was_struck(effects, entity, STRUCK_TICKS);
}

// Each effect fades in two or three steps, since every change of colour costs bytes.
static int step_of(int ticks_left, int ticks) {
    return int_clamp((ticks - ticks_left) * 3 / ticks, 0, 2);
}

// Among 256 colours a stain is only its specks, since any red there would look like a warning.
void draw_stains(const Frame *frame) {
    const Effects *effects = frame->effects;
    const Raster *raster = &frame->raster;
    for (unsigned i = 0; i < effects->stains_made && i < MAX_STAINS; i++) {
        const Stain *stain = &effects->stains[i];
        const Circle pool = {stain->circle.centre, 0.62F * float_min(stain->circle.radius, 20)};
        if (!box_overlaps(frame->in_sight, pool))
            continue;
        const uint64_t seed = hash_mix_float(i, pool.centre.x);
        const Vec flung = vec_from_angle(TURN * random_share(seed), 1.6F * pool.radius);
        const uint32_t rgb = rgb_mix(0x5A1420, rgb_scaled(stain->tint, 0.35F), 0.3F);
        frame->theme->light(raster, outline_capsule(pool, (Circle){vec_add(pool.centre, flung), 1}),
                            rgb, 0.22F);
        for (int speck = 0; speck < (raster->glyphs == GLYPHS_ASCII ? 3 : 1); speck++) {
            const Vec off =
                vec_sub(random_shares(hash_mix(seed, (uint64_t)speck)), vec(0.5F, 0.5F));
            frame->theme->spark(
                raster, vec_add(pool.centre, vec_scale(off, 3 * pool.radius)), ",;."[speck],
                tinted(COLOUR_RED, 0,
                       TINT(rgb_scaled(rgb, raster->glyphs == GLYPHS_ASCII ? 1.5F : 0.8F), 52)));
        }
    }
}

// Three crescents, each shorter and brighter than the last. When the swing is over they thin out.
static void draw_swing(const Frame *frame, const Swing *swing) {
    const int faded = step_of(swing->ticks_left, SWING_TICKS);
    const Tint tints[] = {tint_darker(swing->tint, 0.4F), tint_darker(swing->tint, 0.55F),
                          tint_darker(swing->tint, 0.78F)};
    const float width = swing->arc.circle.radius * (0.46F - 0.1F * (float)faded);
    for (int layer = 0; layer < 3 - faded; layer++) {
        Arc arc = swing->arc;
        arc.sweep *= 1 - 0.33F * (float)layer;
        frame->theme->light(&frame->raster, outline_band(arc, width, 0.15F * width), tints[layer],
                            0.7F);
    }
}

static void draw_ghost(const Frame *frame, const Ghost *ghost) {
    Body body = ghost->body;
    body.fill = FILL_FAINT;
    body.pen.foreground = tint_darker(
        body.pen.foreground, 0.75F - 0.2F * (float)step_of(ghost->ticks_left, GHOST_TICKS));
    frame->theme->body(&frame->raster, &body);
}

static void draw_burst(const Frame *frame, const Burst *burst) {
    enum { SHARDS = 8 };
    const int step = step_of(burst->ticks_left, BURST_TICKS);
    const float radius = float_min(burst->circle.radius, 36) * (1.3F + 0.55F * (float)step);
    const Arc ring = {{burst->circle.centre, radius}, 0, TURN};
    const float width = radius * (step == 0 ? 2 : 0.5F - 0.12F * (float)step);
    frame->theme->light(&frame->raster, outline_band(ring, width, width),
                        step == 0 ? tint_darker(burst->tint, 0.7F) : tint_rgb(burst->tint),
                        step == 0 ? 0.55F : 0.28F - 0.08F * (float)step);
    const Ink pen = tinted(COLOUR_PLAIN, STYLE_BOLD,
                           step == 0 ? tint_lighter(burst->tint, 0.7F)
                                     : tint_darker(burst->tint, 1.2F - 0.25F * (float)step));
    for (int i = 0; i < SHARDS; i++) {
        const Vec out = vec_from_angle(TURN * (float)i / SHARDS, radius);
        const Vec tip = vec_add(ring.circle.centre, out);
        if (step == 2)
            frame->theme->spark(&frame->raster, tip, '.', pen);
        else
            frame->theme->blade(&frame->raster, (Segment){vec_sub(tip, vec_scale(out, 0.25F)), tip},
                                pen);
    }
}

// Without glow there are only the trails. The rest would be more punctuation.
void draw_trails(const Frame *frame) {
    const Effects *effects = frame->effects;
    const bool glow = frame->theme->glow;
    for (unsigned i = 0; glow && i < MAX_GHOSTS; i++) {
        const Ghost *ghost = &effects->ghosts[(effects->ghosts_made + i) % MAX_GHOSTS];
        if (ghost->ticks_left > 0)
            draw_ghost(frame, ghost);
    }
    for (int i = 0; glow && i < MAX_BURSTS; i++)
        if (effects->bursts[i].ticks_left > 0)
            draw_burst(frame, &effects->bursts[i]);
    for (int i = MAX_SWINGS - 1; glow && i >= 0; i--)
        if (effects->swings[i].ticks_left > 0)
            draw_swing(frame, &effects->swings[i]);
    for (unsigned i = 0; i < MAX_TRAILS; i++) {
        const Trail *trail = &effects->trails[(effects->trails_made + i) % MAX_TRAILS];
        const bool fresh = trail->ticks_left > TRAIL_TICKS / 2;
        if (trail->ticks_left > 0)
            frame->theme->curve(
                &frame->raster, trail->arc, fresh ? '+' : '.',
                fresh ? tinted((Colour)trail->pen.colour, frame->theme->emphasis, TINT_WHITE)
                      : trail->pen);
    }
}

void draw_sparks(const Frame *frame) {
    const Spark *sparks = frame->effects->sparks;
    for (const Spark *spark = sparks; spark < sparks + MAX_SPARKS; spark++)
        if (spark->ticks_left > 0)
            frame->theme->spark(&frame->raster, spark->position,
                                (char)(spark->ticks_left > SPARK_TICKS / 3 ? spark->glyph : '.'),
                                spark->pen);
}
