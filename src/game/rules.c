#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};

void rules_free(Rules *rules) {
    if (!rules)
        return;
    free(rules->actors);
    free(rules->animations);
    free(rules->groups);
    free(rules->waves);
    free(rules->upgrades);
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

void actor_find_animations(const ActorRules *actor, const Rules *rules,
                           bool found[MAX_ANIMATIONS]) {
    int pending[MAX_PHASES * MAX_LIST + 4 + 2 * MAX_ANIMATIONS];
    int count = 0;
    pending[count++] = actor->animator.idle;
    pending[count++] = actor->animator.damaged;
    pending[count++] = actor->dash.animation;
    pending[count++] = actor->combo.finisher;
    for (int phase = 0; phase < MAX_PHASES; phase++)
        for (int i = 0; i < actor->attack.phases[phase].count; i++)
            pending[count++] = actor->attack.phases[phase].items[i];
    while (count > 0) {
        const int id = pending[--count];
        if (id == NONE || found[id])
            continue;
        found[id] = true;
        pending[count++] = rules->animations[id].next;
        pending[count++] = rules->animations[id].on_wall;
    }
}

int actor_combo_step(const ActorRules *actor, int step) {
    const AnimationList *swings = &actor->attack.phases[0];
    return step < swings->count    ? swings->items[step]
           : step == swings->count ? actor->combo.finisher
                                   : NONE;
}

bool loadout_can_take(const Loadout *loadout, int upgrade, const Rules *rules) {
    return loadout->times[upgrade] < rules->upgrades[upgrade].times;
}

static float edited(float value, const Edit *edit) {
    const float operand = edit->value.operand;
    return float_clamp(edit->kind == EDIT_ADD ? value + operand : value * operand, edit->least,
                       edit->most);
}

void actor_upgrade(ActorRules *actor, const UpgradeRules *upgrade) {
    for (int i = 0; i < upgrade->edit_count; i++) {
        const Edit *edit = &upgrade->edits[i];
        void *field = (char *)actor + edit->offset;
        if (edit->kind == EDIT_SET)
            memcpy(field, &edit->value, edit->size);
        else if (edit->whole)
            *(int *)field = float_round(edited((float)*(int *)field, edit));
        else
            *(float *)field = edited(*(float *)field, edit);
    }
}
