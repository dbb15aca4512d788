#include "view/hud/combinations.h"

#include <stdio.h>

#include "base/text.h"
#include "view/layers.h"

// What an upgrade's triggers have to do with those of others.
typedef struct {
    StatusMask gives, asks_for;
    int fires_on, eases; // Causes: it eases those that it makes come more often
} Hooks;

static Hooks hooks_of(const UpgradeRules *upgrade, const Rules *rules) {
    const ActorRules *plain = &rules->actors[rules->game.hero];
    ActorRules hero = *plain;
    actor_edit(&hero, &upgrade->edits);
    Hooks hooks = {0};
    for (int i = plain->derived.triggers.count; i < hero.derived.triggers.count; i++) {
        const TriggerRules *trigger = &rules->triggers[hero.derived.triggers.items[i]];
        hooks.gives |= status_mask_of(&trigger->statuses);
        hooks.asks_for |= status_mask_of(&trigger->if_other);
        hooks.fires_on |= trigger->on;
    }
    if (hero.dash.cooldown < plain->dash.cooldown || hero.dash.charges > plain->dash.charges)
        hooks.eases |= 1 << CAUSE_DASH;
    if (rules->animations[hero.animator.guard].frames >
        rules->animations[plain->animator.guard].frames)
        hooks.eases |= 1 << CAUSE_PARRY;
    return hooks;
}

static bool feeds(const Hooks *one, const Hooks *other) {
    return one->gives & other->asks_for || one->eases & other->fires_on;
}

bool upgrades_combine(const UpgradeRules *one, const UpgradeRules *other, const Rules *rules) {
    const Hooks ones = hooks_of(one, rules), others = hooks_of(other, rules);
    return feeds(&ones, &others) || feeds(&others, &ones);
}

// Whether one that is held is what the offer needs, or has taken the place of that.
static bool is_needed(int held, const UpgradeRules *offer, const Rules *rules) {
    Loadout alone = {{0}};
    alone.times[held] = 1;
    alone = loadout_with_originals(&alone, rules);
    bool found = false;
    for (int i = 0; i < offer->needs.count; i++)
        found |= alone.times[offer->needs.items[i]] > 0;
    return found;
}

// A few names, and how many more there are.
typedef struct {
    char text[TEXT_SIZE / 2];
    int count, most;
} Names;

static void add_name(Names *names, const char *name) {
    if (names->count++ < names->most)
        text_add_item(names->text, sizeof names->text, ", ", name);
}

static void add_sentence(char note[NOTE_SIZE], const char *opening, const Names *names) {
    char sentence[TEXT_SIZE];
    if (names->count == 0)
        return;
    snprintf(sentence, sizeof sentence,
             names->count > names->most ? "%s %s and %d more." : "%s %s.", opening, names->text,
             names->count - names->most);
    text_add_item(note, NOTE_SIZE, " ", sentence);
}

static void name_partners(Names *names, int upgrade, const Loadout *build, const Rules *rules) {
    const UpgradeRules *offer = &rules->upgrades[upgrade];
    for (int i = 0; i < offer->needs_families.count; i++)
        add_name(names, door_label(&rules->doors[offer->needs_families.items[i]]));
    for (int held = 0; held < rules->upgrade_count; held++) {
        if (build->times[held] == 0 || held == upgrade || index_list_has(&offer->improves, held))
            continue;
        if (is_needed(held, offer, rules) || upgrades_combine(offer, &rules->upgrades[held], rules))
            add_name(names, upgrade_label(&rules->upgrades[held]));
    }
}

// Nearly every upgrade has an improvement, so those are no news.
static void name_sequels(Names *names, int upgrade, const Loadout *build, int weapon,
                         const Rules *rules) {
    Loadout after = *build;
    loadout_take(&after, upgrade, rules);
    for (int id = 0; id < rules->upgrade_count; id++) {
        const UpgradeRules *next = &rules->upgrades[id];
        if (next->needs.count + next->needs_families.count > 0 && next->improves.count == 0 &&
            loadout_can_take(&after, weapon, id, rules) &&
            !loadout_can_take(build, weapon, id, rules))
            add_name(names, upgrade_label(next));
    }
}

void word_combinations(char note[NOTE_SIZE], const Frame *frame, int upgrade) {
    const World *world = frame->world;
    const Rules *rules = world->rules;
    const Loadout *build = &world->loadouts[frame->viewer];
    const int weapon = world->seats.weapons[frame->viewer];
    Names partners = {.most = 2}, sequels = {.most = 2};
    *note = '\0';
    if (!loadout_can_take(build, weapon, upgrade, rules)) {
        snprintf(note, NOTE_SIZE, "Not for your build.");
        return;
    }
    name_partners(&partners, upgrade, build, rules);
    sequels.most -= partners.count > 0;
    name_sequels(&sequels, upgrade, build, weapon, rules);
    add_sentence(note, "Goes with", &partners);
    add_sentence(note, "Leads to", &sequels);
}
