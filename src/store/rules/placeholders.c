#include "store/rules/placeholders.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/tick_rate.h"
#include "game/entities/sync_components.h"
#include "store/rules/value.h"

// One section of the rules. An empty list leads to NOWHERE, all of whose numbers are 0.
typedef struct {
    SectionKind kind;
    int index;
} Section;

enum { NOWHERE = -1 };

// A number, or what an upgrade does to one.
typedef struct {
    double value;
    EditKind kind;
    double usual; // the hero's own, if this is a change to it; or else 0
    bool is_heros_health;
} Reading;

// Takes "trigger static." off the front of a path that has it. A name may hold dots of its own.
static bool take_section(Section *section, char **path, const Rules *rules, Error *error) {
    char *dot = strchr(*path, '.'), *name = *path + strcspn(*path, " .");
    if (!dot || (name == dot && strncmp(*path, "game.", 5) != 0))
        return true;
    const bool is_game = name == dot;
    *name++ = '\0';
    const int kind = text_index(section_names, *path);
    if (kind < 0)
        return error_set(error, "unknown section \"%.40s\"%s", *path,
                         suggestion_among(section_names, *path).advice);
    *section = (Section){(SectionKind)kind, 0};
    for (Error *cause = error, ignored; dot; dot = strchr(dot + 1, '.'), cause = &ignored) {
        char tried[TEMPLATE_SIZE];
        snprintf(tried, sizeof tried, "%.*s", is_game ? 0 : (int)(dot - name), name);
        *path = dot + 1;
        if (is_game ||
            rules_find_section(rules, section->kind, text_trim(tried), &section->index, cause))
            return true;
    }
    return false;
}

static const RuleKey *find_key(SectionKind kind, const char *name, Error *error) {
    const RuleKey *key = rule_key_find(kind, name);
    Suggestion nearest = {.word = name};
    for (size_t i = 0; !key && i < rule_key_count; i++)
        if (rule_key_fits(&rule_keys[i], kind))
            suggestion_offer(&nearest, rule_keys[i].field.name);
    if (!key)
        error_set(error, "[%s] has no key \"%.40s\"%s", section_names[kind], name, nearest.advice);
    return key;
}

// A key of an actor that an upgrade, a weapon or a status leaves alone is read from the hero.
static const void *value_of(const RuleKey *key, Section section, const Rules *rules,
                            EditKind *kind) {
    static const SpawnList zeros;
    *kind = EDIT_SET;
    if (section.index == NOWHERE)
        return &zeros;
    if (rule_key_is_own(key, section.kind))
        return (const char *)rules_section_at(rules, section.kind, section.index) +
               key->field.offset;
    const Edit *edit =
        edits_find(rules_section_edits(rules, section.kind, section.index), key->field.offset);
    if (!edit)
        return (const char *)&rules->actors[rules->game.hero] + key->field.offset;
    *kind = edit->kind;
    return &edit->value;
}

// To the section that the value names, or to the first of its list.
static bool follow(Section *section, const RuleKey *key, const void *value, Error *error) {
    const IndexList *names = value;
    const SpawnList *spawns = value;
    if (key->field.type == FIELD_NAME)
        *section = (Section){key->refers, *(const int *)value};
    else if (key->field.type == FIELD_NAMES)
        *section = (Section){key->refers, names->count > 0 ? names->items[0] : NOWHERE};
    else if (key->field.type == FIELD_SPAWNS)
        *section = (Section){SECTION_ACTOR, spawns->count > 0 ? spawns->items[0].actor : NOWHERE};
    else
        return error_set(error, "\"%s\" names no section, so no key can follow it",
                         key->field.name);
    return true;
}

static double harm_in_all(const IndexList *statuses, const Rules *rules) {
    double harm = 0;
    for (int i = 0; i < statuses->count; i++) {
        const StatusRules *status = &rules->statuses[statuses->items[i]];
        const int beats = status->time / status->every;
        harm += (double)status->harm * beats;
    }
    return harm;
}

static bool read_number(Reading *reading, const RuleKey *key, const void *value, const Rules *rules,
                        Error *error) {
    if (key->field.type == FIELD_FLOAT || reading->kind == EDIT_ADD ||
        reading->kind == EDIT_MULTIPLY)
        reading->value = *(const float *)value;
    else if (key->field.type == FIELD_INT)
        reading->value = *(const int *)value;
    else if (key->field.type == FIELD_SPAWNS)
        reading->value = spawn_list_total(value);
    else if (key->field.type == FIELD_NAMES && key->refers == SECTION_STATUS)
        reading->value = harm_in_all(value, rules);
    else
        return error_set(error, "\"%s\" is not a number", key->field.name);
    return true;
}

static double usual_of(const RuleKey *key, Section section, const Rules *rules) {
    if (rule_key_is_own(key, section.kind))
        return 0;
    const void *value = (const char *)&rules->actors[rules->game.hero] + key->field.offset;
    return key->field.type == FIELD_FLOAT ? *(const float *)value
           : key->field.type == FIELD_INT ? (float)*(const int *)value
                                          : 0;
}

static bool read_path(Reading *reading, const char *written, Section section, const Rules *rules,
                      Error *error) {
    char copy[TEMPLATE_SIZE];
    snprintf(copy, sizeof copy, "%s", written);
    text_lower(copy);
    char *path = text_trim(copy);
    if (!take_section(&section, &path, rules, error))
        return false;
    for (char *dot;; path = dot + 1) {
        if ((dot = strchr(path, '.')))
            *dot = '\0';
        const RuleKey *key = find_key(section.kind, text_trim(path), error);
        if (!key)
            return false;
        const void *value = value_of(key, section, rules, &reading->kind);
        reading->usual = usual_of(key, section, rules);
        reading->is_heros_health =
            (section.kind == SECTION_UPGRADE || section.kind == SECTION_WEAPON) &&
            !rule_key_is_own(key, section.kind) &&
            key->field.offset == offsetof(ActorRules, health.most);
        if (!dot)
            return read_number(reading, key, value, rules, error);
        if (!follow(&section, key, value, error))
            return false;
    }
}

// In the order of their marks.
typedef enum { FORM_NUMBER, FORM_PERCENTAGE, FORM_SECONDS, FORM_MORE } Form;
static const char *const form_marks[] = {"n", "%", "s", "more", NULL};

// A number as it is shown, and the word that goes after it.
typedef struct {
    char digits[32];
    const char *word;
} Figure;

// Not by round(), for which alone every game would have to load the maths library.
static double rounded(double value, int decimals) {
    char text[128];
    snprintf(text, sizeof text, "%.*f", decimals, value);
    return strtod(text, NULL);
}

// "20% less", however the change is written: as a factor, a sum or a new value.
static Figure format_change(Reading reading) {
    const double share = reading.kind == EDIT_MULTIPLY ? reading.value - 1
                         : reading.usual == 0          ? reading.value
                         : reading.kind == EDIT_ADD    ? reading.value / reading.usual
                                                       : reading.value / reading.usual - 1;
    Figure figure = {.word = share < 0 ? " less" : " more"};
    snprintf(figure.digits, sizeof figure.digits, "%g%%", rounded(100 * fabs(share), 0));
    return figure;
}

// What is added has its sign. A factor is "x2", or as a percentage "+100%".
static Figure format(Reading reading, Form form) {
    if (form == FORM_MORE)
        return format_change(reading);
    const bool is_factor = reading.kind == EDIT_MULTIPLY && form != FORM_PERCENTAGE;
    double value = reading.value;
    if (form == FORM_PERCENTAGE)
        value = rounded(100 * (value - (reading.kind == EDIT_MULTIPLY)), 1);
    else if (form == FORM_SECONDS && !is_factor)
        value = rounded(value / TICKS_PER_SECOND, fabs(value) < TICKS_PER_SECOND ? 2 : 1);
    Figure figure = {.word = ""};
    snprintf(figure.digits, sizeof figure.digits, "%s%g%s",
             is_factor                               ? "x"
             : reading.kind != EDIT_SET && value > 0 ? "+"
                                                     : "",
             value + 0.0, is_factor || form == FORM_NUMBER ? "" : form_marks[form]);
    return figure;
}

// The difficulty multiplies a hero's health, so the key is not what the bar would show.
static double health_shown(Reading reading, const Rules *rules) {
    const double base = reading.kind == EDIT_ADD ? reading.usual : 0;
    const ActorRules with = {.health.most = (int)(base + reading.value)},
                     without = {.health.most = (int)base};
    return hero_most_health(&with, &rules->difficulty) -
           hero_most_health(&without, &rules->difficulty);
}

// What a pair of braces holds.
typedef enum { BRACES_NUMBER, BRACES_WORDS, BRACES_MISTAKE } Braces;

static Braces read_braces(Figure *figure, const char *inside, int length, Section section,
                          const Rules *rules, Error *error) {
    char path[TEMPLATE_SIZE];
    snprintf(path, sizeof path, "%.*s", length, inside);
    char *colon = strrchr(path, ':');
    if (colon)
        *colon = '\0';
    const int form = colon ? text_index(form_marks, text_trim(colon + 1)) : -1;
    Reading reading = {0};
    if (!read_path(&reading, path, section, rules, error))
        return form < 0 ? BRACES_WORDS : BRACES_MISTAKE;
    if (form < 0) {
        error_set(error, "end it with :n for a number, :%% for a percentage, :s for seconds "
                         "or :more for a change");
        return strchr(path, '.') ? BRACES_MISTAKE : BRACES_WORDS;
    }
    if (form == FORM_NUMBER && reading.is_heros_health && reading.kind != EDIT_MULTIPLY)
        reading.value = health_shown(reading, rules);
    *figure = format(reading, (Form)form);
    return BRACES_NUMBER;
}

// A number that is not the same in the section `before` is "3 (was 2)". It always gives a text,
// and fails at the last mistake in it.
static bool fill(char text[TEXT_SIZE], const char *pattern, Section section, Section before,
                 const Rules *rules, Error *error) {
    char whole[2 * TEMPLATE_SIZE] = "";
    bool is_sound = true;
    for (int length; *pattern; pattern += length) {
        length = 1 + (int)strcspn(pattern + 1, "{}");
        const bool is_closed = *pattern == '{' && pattern[length] == '}';
        Figure now, old;
        Error cause;
        const Braces braces =
            is_closed ? read_braces(&now, pattern + 1, length++ - 1, section, rules, &cause)
                      : BRACES_WORDS;
        if (braces == BRACES_MISTAKE)
            is_sound = error_set(error, "%.*s: %s", int_min(length, 80), pattern, cause.message);
        char *end = whole + strlen(whole);
        const size_t room = sizeof whole - (size_t)(end - whole);
        if (braces != BRACES_NUMBER)
            snprintf(end, room, "%.*s", length, pattern);
        else if (before.index != section.index &&
                 read_braces(&old, pattern + 1, length - 2, before, rules, &cause) == braces &&
                 (strcmp(old.digits, now.digits) != 0 || strcmp(old.word, now.word) != 0))
            snprintf(end, room, "%s (was %s%s)%s", now.digits, old.digits,
                     strcmp(old.word, now.word) != 0 ? old.word : "", now.word);
        else
            snprintf(end, room, "%s%s", now.digits, now.word);
    }
    text_copy_printable(text, TEXT_SIZE, whole);
    return is_sound && (strlen(whole) < TEXT_SIZE ||
                        error_set(error, "as it is shown, it is longer than the limit of %d bytes",
                                  TEXT_SIZE - 1));
}

// The key of that kind of section that may hold placeholders, or NULL.
static const RuleKey *text_key(SectionKind kind) {
    const RuleKey *key = rule_key_find(kind, "text");
    return key && key->filled_at ? key : NULL;
}

static bool fill_own(char text[TEXT_SIZE], const RuleKey *key, Section own, const Rules *rules,
                     Error *error) {
    const char *section = rules_section_at(rules, own.kind, own.index);
    return fill(text, section + key->field.offset, own, own, rules, error);
}

// Numbers can only be compared where the two texts say the same around them, and where the
// old ones leave room for the end of the text.
static void fill_changes(Rules *rules, int index) {
    UpgradeRules *upgrade = &rules->upgrades[index];
    const int before = upgrade->improves.items[0];
    if (upgrade->improves.count == 0 ||
        strcmp(rules->upgrades[before].text_template, upgrade->text_template) != 0 ||
        !fill(upgrade->changes, upgrade->text_template, (Section){SECTION_UPGRADE, index},
              (Section){SECTION_UPGRADE, before}, rules, &(Error){0}))
        memcpy(upgrade->changes, upgrade->text, TEXT_SIZE);
}

void rules_fill_texts(Rules *rules) {
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        const RuleKey *key = text_key(kind);
        for (int i = 0; key && i < rules_section_count(rules, kind); i++)
            fill_own((char *)rules_section(rules, kind, i) + key->filled_at, key,
                     (Section){kind, i}, rules, &(Error){0});
    }
    for (int i = 0; i < rules->upgrade_count; i++)
        fill_changes(rules, i);
}

void rules_check_texts(const Rules *rules, Draft *draft) {
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        const RuleKey *key = text_key(kind);
        for (int i = 0; key && i < rules_section_count(rules, kind); i++) {
            const char *name = rules_section_name(rules, kind, i);
            char text[TEXT_SIZE];
            Error error;
            // One that is only inherited is blamed where it was written.
            if (!fill_own(text, key, (Section){kind, i}, rules, &error) &&
                draft_value(draft_find(draft, kind, name), "text"))
                draft_blame(draft, kind, name, "text", "in \"text\": %s", error.message);
        }
    }
}
