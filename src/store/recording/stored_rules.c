#include "store/recording/stored_rules.h"

#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "store/rules/keys.h"
#include "store/rules/source.h"
#include "store/rules/writer.h"
#include "store/text/ini.h"
#include "store/text/memstream.h"

#define ACTOR_KEYS                                                                                 \
    "type team glyph colour radius health weight score boss captain beacon announce lifetime "     \
    "idle move speed ease turn sight march rethink keep_away strafe elbow_room fast_diagonals "    \
    "dash dash_cooldown attack phase_2 phase_3 finisher cooldown combo_window buffer reach "       \
    "blade_width aim power touch touch_every knockback hurts pierces deflectable breaks_shields "  \
    "damaged mercy shield heal_every on_swing on_dash on_hurt on_kill on_death"

// All that format 1 can say. These lists never change.
static const char *const format_1_keys[SECTION_COUNT] = {
    [SECTION_GAME] = "hint hero hero_x hero_y width height view_width view_height map scale_along "
                     "pillar_radius last_wave endless_from endless_growth wave_heal choice_time "
                     "streak_step streak_most",
    [SECTION_DIFFICULTY] = "hero_health enemy_health enemy_speed enemy_cooldown",
    [SECTION_ANIMATION] = "frames loop next on_wall yields_to mark size swell weapon_from "
                          "weapon_to move_forward walk turns safe guards warn range cut touch "
                          "hits_once knockback shoot spread at_target",
    [SECTION_ACTOR] = ACTOR_KEYS,
    [SECTION_GROUP] = "spawn team x y width height direction",
    [SECTION_WAVE] = "title hint second_hint spawn rounds at_once delay interval pillars",
    [SECTION_UPGRADE] = "label text times " ACTOR_KEYS,
};
static const char format_1_choices[] = "none plain grey red orange yellow green cyan blue magenta "
                                       "fighter shot stand chase fly enemies others everyone "
                                       "attack dash hit both height";
enum { FORMAT_1_MAX_UPGRADES = 64, FORMAT_1_MAX_OTHERS = 256, FORMAT_1_MAX_EDITS = 16 };

// A place in the text that rules_write gives.
typedef struct {
    const char *line, *title; // of this line, and of the section that it is in
    SectionKind kind;
    const RuleKey *key; // NULL on a title
    char *value;
    char copy[LINE_MAX_BYTES];
} Cursor;

static size_t line_length(const char *line) {
    return strcspn(line, "\n") + 1;
}

// Start with all zeros. It returns false at the end of the text.
static bool advance(Cursor *at, const char *text) {
    at->line = at->line ? at->line + line_length(at->line) : text;
    if (!*at->line)
        return false;
    snprintf(at->copy, sizeof at->copy, "%.*s", (int)line_length(at->line) - 1, at->line);
    const IniLine parsed = ini_parse(at->copy);
    at->value = parsed.value;
    at->key = parsed.kind == INI_PAIR ? rule_key_find(at->kind, parsed.name) : NULL;
    if (parsed.kind == INI_SECTION) {
        at->title = at->line;
        at->kind = (SectionKind)text_index(section_names, parsed.name);
    }
    return true;
}

static void split(FILE *text, FILE *aside, const char *whole, bool is_lone) {
    const char *last_title = NULL;
    for (Cursor at = {0}; advance(&at, whole);) {
        const bool goes_aside = is_lone && at.key && at.key->outside_digest;
        if (goes_aside && at.title != last_title) {
            fwrite(at.title, 1, line_length(at.title), aside);
            last_title = at.title;
        }
        fwrite(at.line, 1, line_length(at.line), goes_aside ? aside : text);
    }
}

bool stored_rules_make(StoredRules *stored, const Rules *rules, bool is_lone, Error *error) {
    Memstream whole, text, aside;
    if (memstream_open(&whole))
        rules_write(whole.out, rules);
    const bool is_written = memstream_close(&whole, error);
    memstream_open(&text);
    memstream_open(&aside);
    if (is_written && text.out && aside.out)
        split(text.out, aside.out, whole.text, is_lone);
    const bool has_text = memstream_close(&text, error), has_aside = memstream_close(&aside, error);
    *stored = (StoredRules){text.text, aside.text};
    free(whole.text);
    if (!is_written || !has_text || !has_aside)
        return false;
    return text.size + aside.size <= STORED_RULES_MAX_BYTES ||
           error_set(error,
                     "with base and like worked out, the rules are larger than the limit of %d MiB",
                     STORED_RULES_MAX_BYTES >> 20);
}

void stored_rules_fini(StoredRules *stored) {
    free(stored->text);
    free(stored->aside);
    *stored = (StoredRules){0};
}

static bool key_fits_format_1(Cursor *at) {
    if (!has_word(format_1_keys[at->kind], at->key->field.name))
        return false;
    for (char *word; at->key->field.words && (word = ini_next_item(&at->value));)
        if (!has_word(format_1_choices, word))
            return false;
    return true;
}

bool stored_rules_fit_format_1(const StoredRules *stored) {
    int counts[SECTION_COUNT] = {[SECTION_ACTOR] = 1, [SECTION_ANIMATION] = 1}; // for "none"
    int edits = 0;
    for (Cursor at = {0}; advance(&at, stored->text);) {
        edits = at.key ? edits + (at.key->section != at.kind) : 0;
        const int most = at.kind == SECTION_UPGRADE ? FORMAT_1_MAX_UPGRADES : FORMAT_1_MAX_OTHERS;
        if (!format_1_keys[at.kind] || edits > FORMAT_1_MAX_EDITS ||
            (at.key ? !key_fits_format_1(&at) : ++counts[at.kind] > most))
            return false;
    }
    return strlen(stored->text) <= RULES_MAX_BYTES;
}

uint64_t rules_text_digest(const char *text) {
    uint64_t digest = 0;
    for (; *text; text++)
        if (!strchr(" \t\n", *text))
            digest = hash_mix(digest, (unsigned char)*text);
    return digest;
}
