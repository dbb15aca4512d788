// Finds what a rules file says that is accepted and does nothing.
#include "store/rules/warnings.h"

#include <string.h>

#include "store/rules/layers.h"
#include "store/rules/writer.h"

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
    if (!draft_is_own(family->draft, section->last_place) || section->last_place.is_worked_out)
        return;
    // Giving an upgrade no times is how a file takes it out of its base.
    if (kind == SECTION_UPGRADE && family->rules->upgrades[index].times == 0)
        return;
    if (kind == SECTION_WAVE) {
        family_warn(family, index, section->last_place, " is never played: \"last_wave\" is %d",
                    family->rules->game.last_wave);
    } else if (kind == SECTION_UPGRADE || kind == SECTION_DOOR) {
        family_warn(family, index, section->last_place, " is never offered: %s",
                    why_no_prizes(family->rules));
    } else {
        Suggestion nearest = {.word = section->name};
        for (int i = 0; draft_is_own(family->draft, section->place) && i < family->count; i++)
            if (section_at(family, i) && !draft_is_own(family->draft, section_at(family, i)->place))
                suggestion_offer(&nearest, section_at(family, i)->name);
        family_warn(family, index, section->last_place,
                    " is never used: nothing in the game names it%s", nearest.advice);
    }
}

// A key that is set to its default turns off what the section would inherit, and is meant to do
// nothing.
static bool is_default(const Family *family, int index, const RuleKey *key) {
    const char *section = rules_section_at(family->rules, family->kind, index);
    return rule_key_is_own(key, family->kind) &&
           rules_is_default(section + key->field.offset, key, family->rules);
}

// A warning must hold at every difficulty, also at one that changes the value. NULL if none has.
static const DraftValue *value_before_difficulty(const Family *family, int index,
                                                 const DraftValue *value) {
    const DraftSection *written =
        value && value->place.is_change
            ? sections_find(&family->draft->written.sections, section_at(family, index))
            : NULL;
    return written ? section_value(written, value->key) : NULL;
}

// A file may keep a wave's own fight for mods to bring back, but a difficulty that tunes it brings
// nothing back. Only the wave's stages reach its rooms.
static bool tunes_unplayed_fight(const Family *family, int index, const DraftValue *value) {
    return family->kind == SECTION_WAVE && value->place.is_change &&
           value->key->refers != SECTION_ROOM && value->key->refers != SECTION_STAGE &&
           wave_gives_way(&family->rules->waves[index], family->rules);
}

// A value does something if it does so in any section that inherits it.
static void warn_of_ignored(const Family *family, int index, const RuleKey *key) {
    const DraftValue *value = section_value(section_at(family, index), key);
    const DraftValue *written = value_before_difficulty(family, index, value);
    const char *reason = NULL;
    if (!(is_own(family->draft, value) || is_own(family->draft, written)) ||
        key->field.type == FIELD_PARENT || is_default(family, index, key))
        return;
    for (int heir = 0; heir < family->count; heir++) {
        if (!uses_value(family, heir, value))
            continue;
        const char *own = tunes_unplayed_fight(family, heir, value)
                              ? "\"own\" is not among the wave's \"rooms\"; change one of those"
                              : why_ignored(key, family->rules, family->usage, family->kind, heir);
        if (!own)
            return;
        reason = !reason || heir == index ? own : reason;
    }
    const DraftValue *lines[] = {value, written};
    for (size_t i = 0; reason && i < COUNT_OF(lines); i++)
        if (is_own(family->draft, lines[i]))
            family_warn(family, index, lines[i]->place, ": \"%s\" does nothing: %s",
                        key->field.name, reason);
}

// What a section's base says of it wins over what it is like, which is seldom what was meant.
static void warn_of_lost_likeness(const Family *family, int index) {
    const DraftSection *section = section_at(family, index);
    const DraftValue *like = draft_value(section, "like");
    char keys[160] = "";
    if (!is_own(family->draft, like) || text_equal_any_case(like->text, "none"))
        return;
    const Lineage model = draft_lineage(family->draft, family->kind, like->text);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        const DraftValue *value = section_value(section, key);
        const DraftValue *wanted = lineage_value(&model, key);
        if (value && !is_own(family->draft, value) && !value->place.is_worked_out &&
            strcmp(value->text, wanted ? wanted->text : key->fallback) != 0 &&
            strlen(keys) + strlen(key->field.name) + 4 < sizeof keys)
            text_add_item(keys, sizeof keys, ", ", key->field.name);
    }
    if (*keys)
        family_warn(
            family, index, like->place,
            ": the base has this section too, and its keys win over \"like\": %s; set them here",
            keys);
}

static const DraftValue *first_own(const Family *family, const DraftSection *section,
                                   const char *const *keys) {
    for (; *keys; keys++)
        if (is_own(family->draft, draft_value(section, *keys)))
            return draft_value(section, *keys);
    return NULL;
}

// These are for a file that switches off something that it inherits, and so has no line of its own
// for what does nothing.
static void warn_of_silent_shot(const Family *family, int index) {
    const AnimationRules *animation = &family->rules->animations[index];
    const DraftSection *section = section_at(family, index);
    const DraftValue *cause = first_own(family, section, (const char *[]){"frames", "loop", NULL});
    if (animation->shoot.count > 0 && animation->loop && animation->frames == 1 && cause &&
        !is_own(family->draft, draft_value(section, "shoot")))
        family_warn(family, index, cause->place,
                    ": a loop of one frame never shoots; give it two frames");
}

// Without a reach the blade is a point, at the actor's centre.
static void warn_of_cut_without_reach(const Family *family, int index) {
    const DraftValue *cut = draft_value(section_at(family, index), "cut");
    if (!is_own(family->draft, cut) || family->rules->animations[index].cut == 0)
        return;
    bool is_played = false, has_reach = false;
    for (int heir = 0; heir < family->count; heir++) {
        for (int id = 1; uses_value(family, heir, cut) && id < family->rules->actor_count; id++) {
            const Role *role = &family->usage->roles[id];
            is_played |= role->plays[heir];
            has_reach |= role->plays[heir] && role->actor.sword.reach > 0;
        }
    }
    if (is_played && !has_reach)
        family_warn(family, index, cut->place,
                    ": \"cut\" hits only what covers the actor's centre; give the actor a "
                    "\"reach\", or use \"touch\"");
}

static void warn_of_missing_blade(const Family *family, int index) {
    const Role *role = &family->usage->roles[index];
    const DraftValue *cause = first_own(family, section_at(family, index),
                                        (const char *[]){"reach", "attack", "idle", NULL});
    if (role->cuts && role->actor.sword.reach == 0 && cause)
        family_warn(family, index, cause->place,
                    ": it cuts, but has no \"reach\", so there is no blade");
}

static void warn_of_start_outside(const Family *family, int index) {
    const GameRules *game = &family->rules->game;
    const DraftValue *cause =
        first_own(family, section_at(family, index),
                  (const char *[]){"hero_x", "hero_y", "width", "height", NULL});
    if (cause && game->width > 0 &&
        (game->hero_x < 0 || game->hero_x > game->width || game->hero_y < 0 ||
         game->hero_y > game->height))
        family_warn(family, index, cause->place,
                    ": \"hero_x\" and \"hero_y\" are outside the walls, so the hero is moved");
}

// One without rows is there for others to be like, which may have a `next`.
static void warn_of_long_warning(const Family *family, int index) {
    const StageRules *stage = &family->rules->stages[index];
    const DraftValue *cause =
        first_own(family, section_at(family, index), (const char *[]){"warning", "after", NULL});
    if (cause && stage->warning > stage->after && (stage->next.count > 0 || stage->rows == 0) &&
        lineage_value(&family->lineages[index], rule_key_find(SECTION_STAGE, "warning")))
        family_warn(family, index, cause->place,
                    ": \"warning\" does nothing beyond \"after\": the stage lasts only %d ticks",
                    stage->after);
}

// A slip in the name of a usual difficulty makes a new one, and leaves the usual one as it was.
static void warn_of_misspelt_difficulty(const Family *family, int index) {
    const DraftSection *section = section_at(family, index);
    const Suggestion nearest = suggestion_among(usual_difficulties, section->name);
    if (nearest.distance == 1 && draft_is_own(family->draft, section->place) &&
        !draft_value(section, "like"))
        family_warn(family, index, section->place,
                    " is a new one%s If not, say what it is \"like\"", nearest.advice);
}

// A base's line goes quietly when its speaker does.
static void warn_of_line(const Family *family, int index) {
    const DraftSection *section = section_at(family, index);
    const LineRules *line = &family->rules->lines[index];
    const char *fault =
        line->on == LINE_MEETING && !family->usage->is_used[SECTION_ACTOR][line->speaker] &&
                *line->text
            ? " is never told: its \"speaker\" never comes"
            : line_fault(family->rules, index, !draft_is_own(family->draft, section->place));
    if (fault && draft_is_own(family->draft, section->last_place))
        family_warn(family, index, section->last_place, "%s", fault);
}

// So does a base's deed, when what it needs does.
static void warn_of_deed(const Family *family, int index) {
    const Place place = section_at(family, index)->last_place;
    const char *obstacle =
        deed_obstacle(&family->rules->deeds[index], family->rules, family->usage);
    if (obstacle && draft_is_own(family->draft, place) && !place.is_worked_out)
        family_warn(family, index, place, " is never done: %s", obstacle);
}

static void warn_of_upgrade(const Family *family, int index) {
    const Rules *rules = family->rules;
    const UpgradeRules *upgrade = &rules->upgrades[index];
    const DraftSection *section = section_at(family, index);
    const DraftValue *cause = first_own(
        family, section, (const char *[]){"needs", "needs_families", "improves", "weapon", NULL});
    bool acts = upgrade->edits.count + upgrade->improves.count + upgrade->families.count > 0;
    for (int id = 0; id < rules->upgrade_count; id++)
        acts |= index_list_has(&rules->upgrades[id].needs, index) ||
                index_list_has(&rules->upgrades[id].improves, index);
    if (upgrade->times > 0 && cause && !family->usage->can_be_taken[index])
        family_warn(
            family, index, cause->place,
            " is never offered: no hero can have all that it needs; look for \"times = 0\", "
            "another \"weapon\" or a circle among those");
    else if (upgrade->times > 0 && !acts && is_new(family, index))
        family_warn(family, index, section->place,
                    " has no effect; give it a key of an actor, as in \"health = +2\"");
}

// The map places the first actor that has a glyph.
static void warn_of_shared_glyph(const Family *family, int index) {
    const Rules *rules = family->rules;
    const StageRules *stage = &rules->stages[index];
    const DraftValue *value = draft_value(section_at(family, index), "actors");
    for (int i = 0; is_own(family->draft, value) && i < stage->actors.count; i++) {
        const ActorRules *actor = &rules->actors[stage->actors.items[i]];
        const ActorRules *placed = stage_actor(stage, actor->look.glyph, rules);
        if (placed != actor)
            family_warn(family, index, value->place,
                        ": [actor %s] is never placed: %c stands for %s; give it another \"glyph\"",
                        actor->name, actor->look.glyph, placed ? placed->name : "the ground");
    }
}

static void warn_of_section(const Family *family, int index) {
    if (!is_needed(family, index)) {
        warn_of_unused(family, index);
        return;
    }
    warn_of_lost_likeness(family, index);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++)
        warn_of_ignored(family, index, key);
    static const struct {
        SectionKind kind;
        void (*warn_of)(const Family *family, int index);
    } checks[] = {
        {SECTION_GAME, warn_of_start_outside},
        {SECTION_DIFFICULTY, warn_of_misspelt_difficulty},
        {SECTION_ANIMATION, warn_of_silent_shot},
        {SECTION_ANIMATION, warn_of_cut_without_reach},
        {SECTION_ACTOR, warn_of_missing_blade},
        {SECTION_ACTOR, warn_of_listed_triggers},
        {SECTION_UPGRADE, warn_of_upgrade},
        {SECTION_UPGRADE, warn_of_listed_triggers},
        {SECTION_WEAPON, warn_of_listed_triggers},
        {SECTION_STATUS, warn_of_status},
        {SECTION_STATUS, warn_of_listed_triggers},
        {SECTION_TRIGGER, warn_of_trigger},
        {SECTION_STAGE, warn_of_long_warning},
        {SECTION_STAGE, warn_of_shared_glyph},
        {SECTION_DEED, warn_of_deed},
        {SECTION_LINE, warn_of_line},
    };
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (checks[i].kind == family->kind)
            checks[i].warn_of(family, index);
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
    if (usage)
        warn_of_endless_rooms(rules, usage, draft);
    free(usage);
}
