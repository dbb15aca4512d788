// A spawn tree is an actor and all that it sets off, which must end and not be too large.
#include <inttypes.h>

#include "store/rules/check.h"

// The size of its spawn tree, or 0 while it waits for that of an actor that it spawns.
static int64_t count_spawn_tree(const ActorRules *actor, const Rules *rules, const int64_t sizes[],
                                int *waits_for) {
    const Offspring all = offspring_of(actor, rules);
    int64_t size = 1;
    for (int list = 0; list < all.count; list++) {
        for (int i = 0; i < all.lists[list]->count; i++) {
            const Spawn spawn = all.lists[list]->items[i];
            *waits_for = spawn.actor;
            if (sizes[spawn.actor] == 0)
                return 0;
            // One that is too large is blamed itself, and not again through its parents.
            size += spawn.number * (sizes[spawn.actor] > MAX_SPAWN_TREE ? 1 : sizes[spawn.actor]);
        }
    }
    return size;
}

// Actors are counted in topological order, from those that spawn nothing. Any left uncounted are
// in a cycle, or lead to one.
void check_spawn_trees(const Rules *rules, Draft *draft) {
    int64_t sizes[MAX_ACTORS] = {0};
    int waits_for[MAX_ACTORS] = {0};
    for (bool progress = true; progress;) {
        progress = false;
        for (int id = 0; id < rules->actor_count; id++)
            if (sizes[id] == 0 &&
                (sizes[id] = count_spawn_tree(&rules->actors[id], rules, sizes, &waits_for[id])))
                progress = true;
    }
    for (int id = 0; id < rules->actor_count; id++) {
        const char *name = rules->actors[id].name;
        if (sizes[id] > MAX_SPAWN_TREE)
            draft_blame(draft, SECTION_ACTOR, name, "on_death",
                        "one of these turns into %" PRId64 " entities, and the limit is %d",
                        sizes[id], MAX_SPAWN_TREE);
        if (sizes[id] > 0)
            continue;
        int reached = waits_for[id];
        for (int step = 0; step < rules->actor_count && reached != id; step++)
            reached = waits_for[reached];
        if (reached == id)
            draft_blame(draft, SECTION_ACTOR, name, "on_death",
                        "it spawns itself without end, through [actor %s]",
                        rules->actors[waits_for[id]].name);
    }
}
