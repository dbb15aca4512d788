// What an actor looks like: what its rules say, or else a guess from what it does.
#ifndef KIRIMAI_VIEW_WORLD_APPEARANCE_H
#define KIRIMAI_VIEW_WORLD_APPEARANCE_H

#include "game/world.h"
#include "view/looks/theme.h"

// A fighter's tint is light enough to carry a dark letter, and darker than any hero's.
Ink actor_ink(const ActorRules *actor);
// Among several heroes, each seat has a colour of its own.
Ink hero_ink(const World *world, int seat);
// For any entity with a view.
Ink entity_ink(const World *world, Entity entity);
// Tints take some working out, so they are left out unless they are wanted.
Body entity_body(const World *world, Entity entity, bool tints);
// What the actor is seen to be doing while it plays that animation, its walk and shield aside.
FigurePose animation_pose(const Rules *rules, const ActorRules *actor, int id);
// What the screen calls it.
const char *actor_title(const ActorRules *actor);

// How an upgrade or a status is known, on the floor, in the top and bottom lines and in menus.
typedef struct {
    char glyph;
    Colour colour;
} Sign;

// Upgrades whose rules give none still differ from their neighbours.
Sign upgrade_sign(const Rules *rules, int upgrade);
const char *upgrade_label(const UpgradeRules *upgrade);
const char *door_label(const DoorRules *door);
const char *status_label(const StatusRules *status);

#endif
