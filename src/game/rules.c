#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};

static bool edits_set(const Edits *edits, size_t offset) {
    for (int i = 0; i < edits->count; i++)
        if (edits->items[i].offset == offset)
            return true;
    return false;
}

// Whether a weapon, an upgrade or a status changes this member of an actor.
static bool any_edit_sets(const Rules *rules, size_t offset) {
    bool sets = false;
    for (int i = 0; i < rules->weapon_count; i++)
        sets |= edits_set(&rules->weapons[i].edits, offset);
    for (int i = 0; i < rules->upgrade_count; i++)
        sets |= edits_set(&rules->upgrades[i].edits, offset);
    for (int i = 0; i < rules->status_count; i++)
        sets |= edits_set(&rules->statuses[i].edits, offset);
    return sets;
}

static void stage_derive(StageRules *stage, const Rules *rules) {
    stage->columns = (int)strlen(stage->map[0]);
    for (int row = 0; row < MAX_STAGE_ROWS; row++) {
        for (int column = 0; stage->map[row][column]; column++) {
            const ActorRules *actor = stage_actor(stage, stage->map[row][column], rules);
            if (actor && actor->type == TYPE_PROP && actor->body.weight > 0)
                stage->solid[row] |= UINT64_C(1) << column;
            stage->rows = row + 1;
        }
    }
}

void rules_derive(Rules *rules) {
    for (int id = 0; id < rules->actor_count; id++) {
        rules->actors[id].derived.base = id;
        actor_derive(&rules->actors[id], rules);
    }
    for (int id = 0; id < rules->animation_count; id++)
        rules->derived.blinks |= rules->animations[id].blink > 0;
    rules->derived.guards = rules->actors[rules->game.hero].animator.guard != NONE ||
                            any_edit_sets(rules, offsetof(ActorRules, animator.guard));
    rules->derived.clashes = any_edit_sets(rules, offsetof(ActorRules, animator.rebound));
    for (int id = 0; id < rules->actor_count; id++)
        rules->derived.clashes |= rules->actors[id].animator.rebound != NONE;
    for (int id = 0; id < rules->stage_count; id++)
        stage_derive(&rules->stages[id], rules);
}

void rules_free(Rules *rules) {
    if (!rules)
        return;
    free(rules->actors);
    free(rules->animations);
    free(rules->groups);
    free(rules->waves);
    free(rules->upgrades);
    free(rules->weapons);
    free(rules->statuses);
    free(rules->triggers);
    free(rules->stages);
    free(rules->doors);
    free(rules);
}

int spawn_list_total(const SpawnList *list) {
    int total = 0;
    for (int i = 0; i < list->count; i++)
        total += list->items[i].number;
    return total;
}

int spawn_list_place(const SpawnList *list, int nth) {
    int place = 0;
    for (; nth >= list->items[place].number; place++)
        nth -= list->items[place].number;
    return place;
}

int spawn_list_actor(const SpawnList *list, int nth) {
    return list->items[spawn_list_place(list, nth)].actor;
}

Buttons rules_buttons(const Rules *rules) {
    return (Buttons)(BUTTONS_WALK | BUTTON_ATTACK | BUTTON_DASH |
                     (rules->derived.guards ? BUTTON_GUARD : 0) |
                     (rules_are_versus(rules) ? BUTTON_FORFEIT : 0));
}

int rules_last_wave(const Rules *rules) {
    return int_min(rules->game.last_wave, rules->wave_count);
}

const WaveRules *rules_wave(const Rules *rules, int number) {
    const int last = rules_last_wave(rules);
    const int first = int_clamp(rules->game.endless_from, 1, last);
    if (number > last)
        number = first + (number - last - 1) % (last - first + 1);
    return &rules->waves[number - 1];
}

const ActorRules *stage_actor(const StageRules *stage, char glyph, const Rules *rules) {
    if (glyph == TILE_FLOOR || glyph == TILE_WALL || glyph == TILE_DROP || glyph == TILE_START)
        return NULL;
    for (int i = 0; i < stage->actors.count; i++)
        if (rules->actors[stage->actors.items[i]].look.glyph == glyph)
            return &rules->actors[stage->actors.items[i]];
    return NULL;
}

void actor_find_animations(const ActorRules *actor, const Rules *rules,
                           bool found[MAX_ANIMATIONS]) {
    // Room for the six keys below, the attacks, the statuses, and three links of each animation.
    int pending[6 + MAX_PHASES * MAX_LIST + MAX_STATUSES + 3 * MAX_ANIMATIONS];
    int count = 0;
    pending[count++] = actor->animator.idle;
    pending[count++] = actor->animator.damaged;
    pending[count++] = actor->animator.guard;
    pending[count++] = actor->animator.rebound;
    pending[count++] = actor->dash.animation;
    pending[count++] = actor->combo.finisher;
    for (int phase = 0; phase < MAX_PHASES; phase++)
        for (int i = 0; i < actor->attack.phases[phase].count; i++)
            pending[count++] = actor->attack.phases[phase].items[i];
    for (int status = 0; status < rules->status_count; status++)
        if (actor->derived.statuses >> status & 1)
            pending[count++] = rules->statuses[status].plays;
    while (count > 0) {
        const int id = pending[--count];
        if (id == NONE || found[id])
            continue;
        found[id] = true;
        pending[count++] = rules->animations[id].next;
        pending[count++] = rules->animations[id].on_wall;
        pending[count++] = rules->animations[id].on_parry;
    }
}

void actor_derive(ActorRules *actor, const Rules *rules) {
    bool plays[MAX_ANIMATIONS] = {false};
    actor_find_animations(actor, rules, plays);
    actor->derived.cuts = actor->derived.touches = false;
    for (int id = 0; id < rules->animation_count; id++) {
        actor->derived.cuts |= plays[id] && rules->animations[id].cut > 0;
        actor->derived.touches |= plays[id] && rules->animations[id].touch > 0;
    }
}

int actor_combo_step(const ActorRules *actor, int step) {
    const IndexList *swings = &actor->attack.phases[0];
    return step < swings->count    ? swings->items[step]
           : step == swings->count ? actor->combo.finisher
                                   : NONE;
}

static float edited(float value, const Edit *edit) {
    const float operand = edit->value.operand;
    return float_clamp(edit->kind == EDIT_ADD ? value + operand : value * operand, edit->least,
                       edit->most);
}

static void append_new(IndexList *list, const IndexList *more) {
    for (int i = 0; i < more->count; i++)
        if (list->count < MAX_TRIGGERS && !index_list_has(list, more->items[i]))
            list->items[list->count++] = more->items[i];
}

void actor_edit(ActorRules *actor, const Edits *edits) {
    for (const Edit *edit = edits->items; edit < edits->items + edits->count; edit++) {
        void *field = (char *)actor + edit->offset;
        if (edit->kind == EDIT_SET)
            memcpy(field, &edit->value, edit->size);
        else if (edit->kind == EDIT_APPEND)
            append_new(field, &edit->value.list);
        else if (edit->whole)
            *(int *)field = float_round(edited((float)*(int *)field, edit));
        else
            *(float *)field = edited(*(float *)field, edit);
    }
}

void actor_upgrade(ActorRules *actor, const UpgradeRules *upgrade) {
    actor_edit(actor, &upgrade->edits);
}

int loadout_family_count(const Loadout *loadout, int door, const Rules *rules) {
    int count = 0;
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        if (index_list_has(&rules->upgrades[upgrade].families, door))
            count += loadout->times[upgrade];
    return count;
}

bool loadout_can_take(const Loadout *loadout, int weapon, int upgrade, const Rules *rules) {
    const UpgradeRules *wanted = &rules->upgrades[upgrade];
    bool can = loadout->times[upgrade] < wanted->times &&
               (wanted->weapons.count == 0 || index_list_has(&wanted->weapons, weapon));
    for (int i = 0; i < wanted->needs.count; i++)
        can &= loadout->times[wanted->needs.items[i]] > 0;
    for (int i = 0; can && i < wanted->needs_families.count; i++)
        can = loadout_family_count(loadout, wanted->needs_families.items[i], rules) > 0;
    return can;
}
