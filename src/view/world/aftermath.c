// Draws the effects. Each fades in two or three steps, since every change of colour costs bytes.
#include <stdlib.h>
#include <string.h>

#include "view/layers.h"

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
        frame->draw->light(raster, outline_capsule(pool, (Circle){vec_add(pool.centre, flung), 1}),
                           rgb, 0.22F);
        for (int speck = 0; speck < (raster->glyphs == GLYPHS_ASCII ? 3 : 1); speck++) {
            const Vec off =
                vec_sub(random_shares(hash_mix(seed, (uint64_t)speck)), vec(0.5F, 0.5F));
            frame->draw->spark(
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
        frame->draw->light(&frame->raster, outline_band(arc, width, 0.15F * width), tints[layer],
                           0.7F);
    }
}

static void draw_ghost(const Frame *frame, const Ghost *ghost) {
    Body body = ghost->body;
    body.fill = FILL_FAINT;
    body.pen.foreground = tint_darker(
        body.pen.foreground, 0.75F - 0.2F * (float)step_of(ghost->ticks_left, GHOST_TICKS));
    frame->draw->body(&frame->raster, &body);
}

static void draw_burst(const Frame *frame, const Burst *burst) {
    enum { SHARDS = 8 };
    const int step = step_of(burst->ticks_left, BURST_TICKS);
    const float radius = float_min(burst->circle.radius, 36) * (1.3F + 0.55F * (float)step);
    const Arc ring = {{burst->circle.centre, radius}, 0, TURN};
    const float width = radius * (step == 0 ? 2 : 0.5F - 0.12F * (float)step);
    frame->draw->light(&frame->raster, outline_band(ring, width, width),
                       step == 0 ? tint_darker(burst->tint, 0.7F) : tint_rgb(burst->tint),
                       step == 0 ? 0.55F : 0.28F - 0.08F * (float)step);
    const Ink pen = tinted(COLOUR_PLAIN, STYLE_BOLD,
                           step == 0 ? tint_lighter(burst->tint, 0.7F)
                                     : tint_darker(burst->tint, 1.2F - 0.25F * (float)step));
    for (int i = 0; i < SHARDS; i++) {
        const Vec out = vec_from_angle(TURN * (float)i / SHARDS, radius);
        const Vec tip = vec_add(ring.circle.centre, out);
        if (step == 2)
            frame->draw->spark(&frame->raster, tip, '.', pen);
        else
            frame->draw->blade(&frame->raster, (Segment){vec_sub(tip, vec_scale(out, 0.25F)), tip},
                               pen);
    }
}

// The plain look has only the trails. The rest would be more punctuation there.
void draw_trails(const Frame *frame) {
    const Effects *effects = frame->effects;
    const bool lit = frame->look->lit;
    for (unsigned i = 0; lit && i < MAX_GHOSTS; i++) {
        const Ghost *ghost = &effects->ghosts[(effects->ghosts_made + i) % MAX_GHOSTS];
        if (ghost->ticks_left > 0)
            draw_ghost(frame, ghost);
    }
    for (int i = 0; lit && i < MAX_BURSTS; i++)
        if (effects->bursts[i].ticks_left > 0)
            draw_burst(frame, &effects->bursts[i]);
    for (int i = MAX_SWINGS - 1; lit && i >= 0; i--)
        if (effects->swings[i].ticks_left > 0)
            draw_swing(frame, &effects->swings[i]);
    for (unsigned i = 0; i < MAX_TRAILS; i++) {
        const Trail *trail = &effects->trails[(effects->trails_made + i) % MAX_TRAILS];
        const bool fresh = trail->ticks_left > TRAIL_TICKS / 2;
        if (trail->ticks_left > 0)
            frame->draw->arc(
                &frame->raster, trail->arc, fresh || lit ? 0 : '.',
                fresh ? by_look(frame, trail->pen, tinted(COLOUR_PLAIN, STYLE_BOLD, TINT_WHITE))
                      : trail->pen);
    }
}

void draw_sparks(const Frame *frame) {
    const Spark *sparks = frame->effects->sparks;
    for (const Spark *spark = sparks; spark < sparks + MAX_SPARKS; spark++)
        if (spark->ticks_left > 0)
            frame->draw->spark(&frame->raster, spark->position,
                               (char)(spark->ticks_left > SPARK_TICKS / 3 ? spark->glyph : '.'),
                               spark->pen);
}

// It stands clear of the fighters' heads: above them, or below at the top of the screen.
void draw_word(const Frame *frame) {
    enum { TRIES = 6 };
    const Word *word = &frame->effects->word;
    if (word->ticks_left <= 0)
        return;
    Spot spot = raster_spot(&frame->raster, vec_sub(word->position, vec(0, 18)));
    const int way = spot.row > 2 ? -1 : 1;
    spot.row += way < 0 ? -1 : 2 * float_round(10 / frame->raster.unit) + 1;
    for (int i = 0; i < TRIES && spot.row > 1 && spot_is_taken(frame, spot, word->text, NO_ENTITY);
         i++)
        spot.row += way;
    raster_label(&frame->raster, spot, word->text, on_panel(word->colour, STYLE_BOLD));
}
