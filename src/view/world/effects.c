#include "view/world/effects.h"

#include "base/trig.h"

enum { SPARK_TICKS = 12, TRAIL_TICKS = 10, FLASH_TICKS = 6 };

// In a crowd, effects further than this from the hero would only be noise.
#define EFFECT_RANGE 200.0F

static void age(Effects *effects) {
    for (Spark *spark = effects->sparks; spark < effects->sparks + MAX_SPARKS; spark++) {
        if (spark->ticks_left == 0)
            continue;
        spark->ticks_left--;
        spark->position = vec_add(spark->position, spark->velocity);
        spark->velocity = vec_scale(spark->velocity, 0.85F);
    }
    for (Trail *trail = effects->trails; trail < effects->trails + MAX_TRAILS; trail++)
        trail->ticks_left = int_max(trail->ticks_left - 1, 0);
    for (Flash *flash = effects->flashes; flash < effects->flashes + MAX_FLASHES; flash++)
        flash->ticks_left = int_max(flash->ticks_left - 1, 0);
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

static void add_hit(Effects *effects, const Hit *hit, const Inputs *inputs) {
    const bool by_hero = inputs_has(inputs, hit->attacker),
               on_hero = inputs_has(inputs, hit->victim);
    if (!hit->blocked)
        effects->flashes[effects->flashes_made++ % MAX_FLASHES] = (Flash){hit->victim, FLASH_TICKS};
    if (!by_hero && !on_hero)
        return;
    const Spark clang = {hit->place, vec_scale(hit->direction, -2.5F), 0, COLOUR_PLAIN, 'x'};
    const Spark cut = {hit->place, vec_scale(hit->direction, 4.5F), 0,
                       on_hero ? COLOUR_RED : COLOUR_YELLOW, '*'};
    add_sparks(effects, hit->blocked ? clang : cut, 3, 2);
    if (!hit->blocked)
        effects->pause_ticks = int_max(effects->pause_ticks, on_hero ? 6 : 2);
}

static void add_trails(Effects *effects, const World *world, Entity hero) {
    const CharacterView *own = views_at(&world->views, hero);
    JOIN (entity, &world->swords, &world->views, &world->animators) {
        const CharacterView *view = views_at(&world->views, entity);
        if (vec_distance_squared(view->position, own->position) > 80 * 80)
            continue;
        const Animator *animator = animators_at(&world->animators, entity);
        const AnimationRules *swing = animation_of(animator, world->rules);
        if (swing->cut == 0 || !pose_of(animator))
            continue;
        const float step = radians(swing->weapon_to - swing->weapon_from) / (float)swing->frames;
        effects->trails[effects->trails_made++ % MAX_TRAILS] =
            (Trail){{view->position, view->weapon_length},
                    view->direction + view->weapon_direction,
                    -step,
                    TRAIL_TICKS,
                    (Colour)view->colour};
    }
    if (animation_of(animators_at(&world->animators, hero), world->rules)->safe)
        add_sparks(effects, (Spark){own->position, vec(0, 0), 0, (Colour)own->colour, '='}, 1, 0);
}

void effects_advance(Effects *effects, const World *world, int viewer) {
    const Entity hero = world->seats.heroes[viewer];
    const Circle near = {*positions_at(&world->positions, hero), EFFECT_RANGE};
    age(effects);
    effects->pause_ticks = 0;
    for (size_t i = 0; i < world->hits.count; i++)
        if (circles_overlap(near, (Circle){world->hits.items[i].place, 0}))
            add_hit(effects, &world->hits.items[i], &world->inputs);
    for (size_t i = 0; i < world->deaths.count; i++) {
        const Death *death = &world->deaths.items[i];
        if (death->actor && death->actor->type == TYPE_FIGHTER &&
            circles_overlap(near, death->body))
            add_sparks(effects,
                       (Spark){death->body.centre, vec(death->body.radius / 3, 0), 0,
                               (Colour)death->actor->look.colour, '%'},
                       8, TURN);
    }
    add_trails(effects, world, hero);
    const Health *health = healths_find(&world->healths, hero);
    if (health)
        effects->health_shown = float_clamp(effects->health_shown - (float)health->most / 400,
                                            (float)health->now, (float)health->most);
}

bool effects_flash(const Effects *effects, Entity entity) {
    for (const Flash *flash = effects->flashes; flash < effects->flashes + MAX_FLASHES; flash++)
        if (flash->ticks_left > 0 && entity_is(flash->entity, entity))
            return true;
    return false;
}

void effects_draw_trails(const Effects *effects, const Raster *raster) {
    for (unsigned i = 0; i < MAX_TRAILS; i++) {
        const Trail *trail = &effects->trails[(effects->trails_made + i) % MAX_TRAILS];
        if (trail->ticks_left > 0)
            raster_arc(raster, trail->circle, trail->from, trail->sweep,
                       trail->ticks_left > TRAIL_TICKS / 2 ? '+' : '.', ink(trail->colour, 0));
    }
}

void effects_draw_sparks(const Effects *effects, const Raster *raster) {
    for (const Spark *spark = effects->sparks; spark < effects->sparks + MAX_SPARKS; spark++)
        if (spark->ticks_left > 0)
            raster_point(raster, spark->position,
                         spark->ticks_left > SPARK_TICKS / 3 ? (uint32_t)spark->glyph : '.',
                         ink(spark->colour, 0));
}
