#include "view/world/appearance.h"

#include "view/looks/sprites.h"

static Tint own_tint(const ActorRules *actor) {
    return actor->look.tint == NO_RGB ? colour_tint((Colour)actor->look.colour)
                                      : tint_vivid((uint32_t)actor->look.tint);
}

Ink actor_ink(const ActorRules *actor) {
    const float brightest = actor->type == TYPE_FIGHTER ? 0.5F : 1;
    return tinted((Colour)actor->look.colour, 0, tint_between(own_tint(actor), 0.21F, brightest));
}

static const Ink seat_inks[MAX_SEATS] = {{COLOUR_CYAN, 0, TINT(0x5CF0F5, 87), NO_TINT},
                                         {COLOUR_YELLOW, 0, TINT(0xFFF07A, 228), NO_TINT},
                                         {COLOUR_GREEN, 0, TINT(0x96FA8C, 120), NO_TINT},
                                         {COLOUR_MAGENTA, 0, TINT(0xFFC4EE, 225), NO_TINT}};

Ink hero_ink(const World *world, int seat) {
    const ActorRules *actor = world_hero_rules(world, seat);
    return world->seats.count > 1
               ? seat_inks[seat]
               : tinted((Colour)actor->look.colour, 0, tint_between(own_tint(actor), 0.64F, 1));
}

Ink entity_ink(const World *world, Entity entity) {
    const Input *input = inputs_find(&world->inputs, entity);
    return input ? hero_ink(world, input->seat) : actor_ink(actor_of(&world->kinds, entity));
}

static Ink untinted_ink(const World *world, Entity entity) {
    const Input *input = inputs_find(&world->inputs, entity);
    return input && world->seats.count > 1
               ? seat_inks[input->seat]
               : ink((Colour)actor_of(&world->kinds, entity)->look.colour, 0);
}

static int silhouette_of(const ActorRules *actor, bool is_hero) {
    if (actor->look.shape != SILHOUETTE_ROUND)
        return actor->look.shape;
    if (actor->type != TYPE_FIGHTER)
        return SILHOUETTE_DISC;
    return is_hero                  ? SILHOUETTE_HAT
           : actor->fighter.boss    ? SILHOUETTE_HORNS
           : actor->shield.arc > 0  ? SILHOUETTE_PLATE
           : actor->sword.reach > 2 ? SILHOUETTE_BLADE
                                    : SILHOUETTE_ROUND;
}

static const DrawingRules *drawing_of(const Rules *rules, const ActorRules *actor, int silhouette) {
    return actor->look.drawing[0] ? rules_drawing(rules, actor->look.drawing)
                                  : own_drawing(rules, silhouette);
}

static bool strikes(const AnimationRules *animation) {
    return animation->cut > 0 || animation->touch > 0 || animation->shoot.count > 0 ||
           animation->fires.count > 0;
}

// Whether it is one that a blow, a clash, a break, a status or a wall forces on the actor.
static bool is_forced(const Rules *rules, const ActorRules *actor, int id) {
    bool forced = id == actor->animator.damaged || id == actor->animator.rebound ||
                  id == actor->animator.broken;
    for (int status = 0; actor->derived.statuses && status < rules->status_count; status++)
        forced |= actor->derived.statuses >> status & 1 && rules->statuses[status].plays == id;
    for (int other = 0; !forced && other < rules->animation_count; other++)
        forced = rules->animations[other].on_wall == id;
    return forced;
}

FigurePose animation_pose(const Rules *rules, const ActorRules *actor, int id) {
    const AnimationRules *animation = &rules->animations[id];
    const bool guards = animation->parry || animation->block;
    if (id == NONE || (id == actor->animator.idle && !animation->warn && !guards))
        return POSE_STAND;
    if (strikes(animation))
        return POSE_STRIKE;
    const AnimationRules *next = &rules->animations[animation->next];
    if (guards && !(animation->warn && (next->cut > 0 || next->touch > 0)))
        return POSE_GUARD;
    if (animation->warn)
        return POSE_WINDUP;
    if (id == actor->animator.entrance)
        return POSE_BOW;
    if (is_forced(rules, actor, id))
        return POSE_REEL;
    return !animation->loop && strikes(next) ? POSE_WINDUP : POSE_STAND;
}

static FigurePose pose_in(const World *world, Entity entity) {
    const Animator *animator = animators_find(&world->animators, entity);
    if (!animator)
        return POSE_STAND;
    const AnimationRules *animation = animation_of(animator, world->rules);
    const FigurePose pose = animation_pose(world->rules, actor_of(&world->kinds, entity),
                                           (int)(animation - world->rules->animations));
    // One who was never seen upright would not be seen to bow.
    if (pose == POSE_BOW && animator->frame < animation->frames / 3)
        return POSE_STAND;
    if (pose != POSE_STAND)
        return pose;
    if (animation->guards && shields_has(&world->shields, entity) &&
        !inputs_has(&world->inputs, entity))
        return POSE_GUARD;
    // The feet go by the ground covered, so they need no clock and stop when the body does.
    const CharacterView *view = views_at(&world->views, entity);
    const Velocity *velocity = velocities_find(&world->velocities, entity);
    const int step = float_floor((view->position.x + 0.6F * view->position.y) / view->radius);
    return velocity && vec_dot(*velocity, *velocity) > 0.01F && step & 1 ? POSE_WALK : POSE_STAND;
}

Body entity_body(const World *world, Entity entity, bool tints) {
    const CharacterView *view = views_at(&world->views, entity);
    const ActorRules *actor = actor_of(&world->kinds, entity);
    const bool is_hero = inputs_has(&world->inputs, entity);
    const int silhouette = silhouette_of(actor, is_hero);
    return (Body){.circle = {view->position, view->radius * view->radius_scale},
                  .radius = view->radius,
                  .direction = view->direction,
                  .silhouette = silhouette,
                  .drawing = drawing_of(world->rules, actor, silhouette),
                  .pose = pose_in(world, entity),
                  .is_hero = is_hero,
                  .fill = FILL_SOLID,
                  .pen = tints ? entity_ink(world, entity) : untinted_ink(world, entity)};
}

const char *actor_title(const ActorRules *actor) {
    return actor->look.title[0] ? actor->look.title : actor->name;
}

Sign upgrade_sign(const Rules *rules, int upgrade) {
    static const char glyphs[] = "*+%&^~=#?/<";
    const Icon icon = rules->upgrades[upgrade].icon;
    if (icon.glyph != '$' || icon.colour != COLOUR_GREEN)
        return (Sign){icon.glyph, (Colour)icon.colour};
    return (Sign){glyphs[(size_t)upgrade % (sizeof glyphs - 1)],
                  (Colour)(COLOUR_RED + upgrade % (COLOUR_COUNT - COLOUR_RED))};
}

const char *upgrade_label(const UpgradeRules *upgrade) {
    return upgrade->label[0] ? upgrade->label : upgrade->name;
}

const char *door_label(const DoorRules *door) {
    return *door->label ? door->label : door->name;
}

const char *status_label(const StatusRules *status) {
    return status->label[0] ? status->label : status->name;
}
