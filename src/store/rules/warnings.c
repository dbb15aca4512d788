// Finds what a rules file says that is accepted and does nothing.
#include <string.h>

#include "store/rules/check.h"
#include "store/rules/layers.h"
#include "store/rules/usage.h"
#include "store/rules/writer.h"

// The sections of one kind, with what each is like.
typedef struct {
    const Rules *rules;
    const Usage *usage;
    Draft *draft;
    SectionKind kind;
    int count;
    Lineage lineages[MAX_OF_A_KIND];
} Family;

// NULL for one that is in no file.
static const DraftSection *section_at(const Family *family, int index) {
    return family->lineages[index].items[0];
}

static bool is_own(const DraftValue *value) {
    return value && value->place.file == 0 && !value->place.is_worked_out;
}

PRINTF_LIKE(4, 5)
static void warn(const Family *family, int index, Place place, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_format(&cause, NULL, 0, format, arguments);
    va_end(arguments);
    const SectionTitle title = section_title(family->kind, section_at(family, index)->name);
    draft_mistake(family->draft, place, "warning: %s%s", title.text, cause.message);
}

// Whether it is in use itself, or one that is like it is.
static bool is_needed(const Family *family, int index) {
    for (int heir = 0; heir < family->count; heir++)
        for (int i = 0; i < family->lineages[heir].count; i++)
            if (family->usage->is_used[family->kind][heir] &&
                family->lineages[heir].items[i] == section_at(family, index))
                return true;
    return false;
}

static void warn_of_unused(const Family *family, int index) {
    const SectionKind kind = family->kind;
    const DraftSection *section = section_at(family, index);
    if (section->last_place.file != 0 || section->last_place.is_worked_out)
        return;
    // Giving an upgrade no times is how a file takes it out of its base.
    if (kind == SECTION_UPGRADE && family->rules->upgrades[index].times == 0)
        return;
    if (kind == SECTION_WAVE) {
        warn(family, index, section->last_place, " is never played: \"last_wave\" is %d",
             family->rules->game.last_wave);
    } else if (kind == SECTION_UPGRADE || kind == SECTION_DOOR) {
        warn(family, index, section->last_place, " is never offered: no wave has another after it");
    } else {
        Suggestion nearest = {.word = section->name};
        for (int i = 0; section->place.file == 0 && i < family->count; i++)
            if (section_at(family, i) && section_at(family, i)->place.file != 0)
                suggestion_offer(&nearest, section_at(family, i)->name);
        warn(family, index, section->last_place, " is never used: nothing in the game names it%s",
             nearest.advice);
    }
}

// A key that is set to its default turns off what the section would inherit, and is meant to do
// nothing.
static bool is_default(const Family *family, int index, const RuleKey *key) {
    const char *section = rules_section_at(family->rules, family->kind, index);
    return rule_key_is_own(key, family->kind) &&
           rules_is_default(section + key->field.offset, key, family->rules);
}

// A value does something if it does so in any section that inherits it.
static void warn_of_ignored(const Family *family, int index, const RuleKey *key) {
    const DraftValue *value = section_value(section_at(family, index), key);
    const char *reason = NULL;
    if (!is_own(value) || key->field.type == FIELD_PARENT || is_default(family, index, key))
        return;
    for (int heir = 0; heir < family->count; heir++) {
        if (!family->usage->is_used[family->kind][heir] ||
            lineage_value(&family->lineages[heir], key) != value)
            continue;
        const char *own = why_ignored(key, family->rules, family->usage, family->kind, heir);
        if (!own)
            return;
        reason = !reason || heir == index ? own : reason;
    }
    if (reason)
        warn(family, index, value->place, ": \"%s\" does nothing: %s", key->field.name, reason);
}

// What a section's base says of it wins over what it is like, which is seldom what was meant.
static void warn_of_lost_likeness(const Family *family, int index) {
    const DraftSection *section = section_at(family, index);
    const DraftValue *like = draft_value(section, "like");
    char keys[160] = "";
    if (!is_own(like) || text_equal_any_case(like->text, "none"))
        return;
    const Lineage model = draft_lineage(family->draft, family->kind, like->text);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        const DraftValue *value = section_value(section, key);
        const DraftValue *wanted = lineage_value(&model, key);
        if (value && !is_own(value) && !value->place.is_worked_out &&
            strcmp(value->text, wanted ? wanted->text : key->fallback) != 0 &&
            strlen(keys) + strlen(key->field.name) + 4 < sizeof keys)
            text_add_item(keys, sizeof keys, ", ", key->field.name);
    }
    if (*keys)
        warn(family, index, like->place,
             ": the base has this section too, and its keys win over \"like\": %s; set them here",
             keys);
}

static const DraftValue *first_own(const DraftSection *section, const char *const *keys) {
    for (; *keys; keys++)
        if (is_own(draft_value(section, *keys)))
            return draft_value(section, *keys);
    return NULL;
}

// These are for a file that switches off something that it inherits, and so has no line of its own
// for what does nothing.
static void warn_of_silent_shot(const Family *family, int index) {
    const AnimationRules *animation = &family->rules->animations[index];
    const DraftSection *section = section_at(family, index);
    const DraftValue *cause = first_own(section, (const char *[]){"frames", "loop", NULL});
    if (animation->shoot.count > 0 && animation->loop && animation->frames == 1 && cause &&
        !is_own(draft_value(section, "shoot")))
        warn(family, index, cause->place, ": a loop of one frame never shoots; give it two frames");
}

static void warn_of_missing_blade(const Family *family, int index) {
    const Role *role = &family->usage->roles[index];
    const DraftValue *cause =
        first_own(section_at(family, index), (const char *[]){"reach", "attack", "idle", NULL});
    if (role->cuts && role->actor.sword.reach == 0 && cause)
        warn(family, index, cause->place, ": it cuts, but has no \"reach\", so there is no blade");
}

static void warn_of_start_outside(const Family *family) {
    const GameRules *game = &family->rules->game;
    const DraftValue *cause = first_own(
        section_at(family, 0), (const char *[]){"hero_x", "hero_y", "width", "height", NULL});
    if (cause && game->width > 0 &&
        (game->hero_x < 0 || game->hero_x > game->width || game->hero_y < 0 ||
         game->hero_y > game->height))
        warn(family, 0, cause->place,
             ": \"hero_x\" and \"hero_y\" are outside the walls, so the hero is moved");
}

// One without rows is there for others to be like, which may have a `next`.
static void warn_of_long_warning(const Family *family, int index) {
    const StageRules *stage = &family->rules->stages[index];
    const DraftValue *cause =
        first_own(section_at(family, index), (const char *[]){"warning", "after", NULL});
    if (cause && stage->warning > stage->after && (stage->next.count > 0 || stage->rows == 0) &&
        lineage_value(&family->lineages[index], rule_key_find(SECTION_STAGE, "warning")))
        warn(family, index, cause->place,
             ": \"warning\" does nothing beyond \"after\": the stage lasts only %d ticks",
             stage->after);
}

// A slip in the name of a usual difficulty makes a new one, and leaves the usual one as it was.
static void warn_of_misspelt_difficulty(const Family *family, int index) {
    const DraftSection *section = section_at(family, index);
    const Suggestion nearest = suggestion_among(usual_difficulties, section->name);
    if (nearest.distance == 1 && section->place.file == 0 && !draft_value(section, "like"))
        warn(family, index, section->place, " is a new one%s If not, say what it is \"like\"",
             nearest.advice);
}

// A base's line goes quietly when its speaker does.
static void warn_of_line(const Family *family, int index) {
    const DraftSection *section = section_at(family, index);
    const LineRules *line = &family->rules->lines[index];
    const char *fault = line->on == LINE_MEETING &&
                                !family->usage->is_used[SECTION_ACTOR][line->speaker] && *line->text
                            ? " is never told: its \"speaker\" never comes"
                            : line_fault(family->rules, index, section->place.file != 0);
    if (fault && section->last_place.file == 0)
        warn(family, index, section->last_place, "%s", fault);
}

// So does a base's deed, when what it needs does.
static void warn_of_deed(const Family *family, int index) {
    const Place place = section_at(family, index)->last_place;
    const char *obstacle =
        deed_obstacle(&family->rules->deeds[index], family->rules, family->usage);
    if (obstacle && place.file == 0 && !place.is_worked_out)
        warn(family, index, place, " is never done: %s", obstacle);
}

static void warn_of_section(const Family *family, int index) {
    if (!is_needed(family, index)) {
        warn_of_unused(family, index);
        return;
    }
    warn_of_lost_likeness(family, index);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++)
        warn_of_ignored(family, index, key);
    if (family->kind == SECTION_GAME)
        warn_of_start_outside(family);
    else if (family->kind == SECTION_DIFFICULTY)
        warn_of_misspelt_difficulty(family, index);
    else if (family->kind == SECTION_ANIMATION)
        warn_of_silent_shot(family, index);
    else if (family->kind == SECTION_ACTOR)
        warn_of_missing_blade(family, index);
    else if (family->kind == SECTION_DEED)
        warn_of_deed(family, index);
    else if (family->kind == SECTION_LINE)
        warn_of_line(family, index);
    else if (family->kind == SECTION_STAGE)
        warn_of_long_warning(family, index);
}

void rules_warn(const Rules *rules, Draft *draft) {
    Usage *usage = usage_of(rules);
    draft->out_of_memory |= !usage;
    for (SectionKind kind = 0; usage && kind < SECTION_COUNT; kind++) {
        Family family = {rules, usage, draft, kind, .count = rules_section_count(rules, kind)};
        for (int i = 0; i < family.count; i++)
            family.lineages[i] = draft_lineage(draft, kind, rules_section_name(rules, kind, i));
        for (int index = 0; index < family.count; index++)
            if (section_at(&family, index))
                warn_of_section(&family, index);
    }
    free(usage);
}
