#include "ui/title/codex_entries.h"

#include <ctype.h>

#include "store/profile/facts.h"
#include "store/profile/voice.h"
#include "store/rules/cast.h"
#include "store/rules/practice.h"
#include "ui/wording.h"

static void add_entry(CodexEntries *entries, CodexEntry entry, const char *label, Sign sign) {
    text_copy_printable(entry.label, sizeof entry.label, entry.is_met ? label : "???");
    entry.label[0] = (char)toupper((unsigned char)entry.label[0]);
    entry.sign = entry.is_met ? sign : (Sign){0};
    codex_entries_push(entries, entry);
}

// One that was met counts even if it cannot come now, as it may belong to another difficulty.
static void add_enemies(CodexEntries *entries, const BuiltInRules *game, const Rules *rules,
                        const Profile *profile) {
    const Cast cast = cast_of(rules);
    for (int id = NONE + 1; id < rules->actor_count; id++) {
        const ActorRules *actor = &rules->actors[id];
        const CodexEntry entry = {game,
                                  actor->fighter.boss ? CHAPTER_BOSSES : CHAPTER_ENEMIES,
                                  id,
                                  cast.first_wave[id],
                                  cast.is_summons[id],
                                  .is_met = profile_has_met(profile, game->name, actor->name)};
        if (entry.first_wave != NEVER_MET || (entry.is_met && practice_has_enemy(rules, id)))
            add_entry(entries, entry, words_for_enemy(rules, id).text,
                      (Sign){actor->look.glyph, (Colour)actor->look.colour});
    }
}

static void add_upgrades(CodexEntries *entries, const BuiltInRules *game, const Rules *rules,
                         const Profile *profile) {
    for (int id = 0; id < rules->upgrade_count; id++) {
        const UpgradeRules *upgrade = &rules->upgrades[id];
        const bool is_seen = profile_has_seen_upgrade(profile, game->name, upgrade->name);
        // Prizes come between waves.
        if (upgrade->improves.count == 0 && (is_seen || rules_last_wave(rules) > 1))
            add_entry(entries, (CodexEntry){game, CHAPTER_UPGRADES, id, .is_met = is_seen},
                      upgrade_label(upgrade), upgrade_sign(rules, id));
    }
}

static void add_story(CodexEntries *entries, const BuiltInRules *game, const Rules *rules,
                      const Profile *profile) {
    for (int id = NONE + 1; id < rules->line_count; id++)
        if (line_is_page(&rules->lines[id]))
            add_entry(entries,
                      (CodexEntry){game, CHAPTER_STORY, id,
                                   .is_met = profile_has_heard(profile, rules, id)},
                      rules->lines[id].title, (Sign){0});
}

static bool entry_comes_before(const void *earlier, const void *later) {
    const CodexEntry *a = earlier, *b = later;
    if (a->chapter != b->chapter)
        return a->chapter < b->chapter;
    if (a->first_wave == b->first_wave)
        return a->id < b->id;
    return b->first_wave == NEVER_MET ||
           (a->first_wave != NEVER_MET && a->first_wave < b->first_wave);
}

CodexEntries codex_entries_of(const BuiltInRules *game, const Rules *rules,
                              const Profile *profile) {
    CodexEntries entries = {0};
    add_enemies(&entries, game, rules, profile);
    add_upgrades(&entries, game, rules, profile);
    add_story(&entries, game, rules, profile);
    codex_entries_sort(&entries, entry_comes_before);
    return entries;
}
