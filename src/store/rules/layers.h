// The rules of a game are a stack of layers, each of which changes keys of those below it: the
// bases of a file, the file, the mods, a difficulty, and each --set. They are laid while values are
// still text, so a change reaches whatever is `like` its section. Over them all go the assists of
// assists.h. The game sees only the result.
#ifndef KIRIMAI_STORE_RULES_LAYERS_H
#define KIRIMAI_STORE_RULES_LAYERS_H

#include "base/text.h"
#include "game/rules.h"
#include "store/text/lines.h"

#define DEFAULT_DIFFICULTY "normal"

// All rules have these, easiest first, whether or not a file names them. It ends with NULL.
enum { USUAL_DIFFICULTIES = 3 };
extern const char *const usual_difficulties[USUAL_DIFFICULTIES + 1];

// What is laid over a rules file, in this order. All zeros is the default difficulty alone.
typedef struct {
    StringList mods; // each a name or a path
    char difficulty[NAME_SIZE];
    StringList sets; // each such as "actor hero.speed=2"
} Layers;

typedef struct Draft Draft;
struct DraftLayer;
typedef struct FileSet FileSet;

// Lays one file over draft->written, and uses it up. It ends the story that the `silenced` files
// tell.
void draft_lay_file(Draft *draft, struct DraftLayer *layer, const FileSet *silenced);
// Adds the keys that a recording keeps outside its digest. It refuses any other.
void draft_lay_undigested(Draft *draft, Lines *lines);
// Fills draft->sections afresh, with no difficulty if that is NULL. The sets must outlive the
// draft. Returns whether the difficulty changes any other section.
bool draft_lay_changes(Draft *draft, const char *difficulty, StringList sets);
// The same in half the memory. It uses up draft->written, so no other difficulty can follow.
void draft_lay_changes_once(Draft *draft, const char *difficulty, StringList sets);

#endif
