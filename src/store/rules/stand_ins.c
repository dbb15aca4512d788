#include "store/rules/stand_ins.h"

#include <string.h>

#include "base/text.h"
#include "game/resources/dice.h"
#include "store/rules/additions.h"
#include "store/rules/value.h"
#include "store/text/ini.h"

// A copy stays within these factors of its original, so that any weapon makes a fair fight. One who
// can only shoot fights from further off.
#define LEAST_FACTOR 0.75F
#define MOST_FACTOR 1.6F
#define SHOOTING_DISTANCE 2.5F

// The name of a section.
typedef struct {
    char text[NAME_SIZE];
} Name;

// "rival with spear". One that is too long ends in a hash of the whole.
static Name name_with(const char *name, const char *weapon) {
    char whole[3 * NAME_SIZE], start[NAME_SIZE - sizeof "01234567"];
    Name with;
    const int length = snprintf(whole, sizeof whole, "%.31s with %.31s", name, weapon);
    text_lower(whole);
    text_copy_printable(start, sizeof start, whole);
    if (length < NAME_SIZE)
        memcpy(with.text, whole, (size_t)length + 1);
    else
        snprintf(with.text, NAME_SIZE, "%s~%08x", start, (unsigned)dice_mix_name(0, whole));
    return with;
}

// The reader reports what is wrong with a value, so here a bad one only counts as nothing.
static const char *text_of(const Lineage *lineage, const char *key_name) {
    const DraftValue *value =
        lineage->count > 0
            ? lineage_value(lineage, rule_key_find(lineage->items[0]->kind, key_name))
            : NULL;
    return value ? value->text : "none";
}

static float number_of(const Lineage *lineage, const char *key_name) {
    float number = 0;
    Error ignored;
    if (lineage->count == 0)
        return 0;
    const RuleKey *key = rule_key_find(lineage->items[0]->kind, key_name);
    const DraftValue *value = lineage_value(lineage, key);
    Field field = key->field;
    field.type = FIELD_FLOAT;
    field_parse(&field, NOTATION_INI, &number, value ? value->text : key->fallback, &ignored);
    return number;
}

static bool is_given(const DraftValue *value) {
    return value && !text_equal_any_case(value->text, "none");
}

static void give(Draft *draft, DraftSection *section, const char *key_name, const char *text) {
    const RuleKey *key = rule_key_find(section->kind, key_name);
    Place place = section->place;
    place.is_worked_out = true;
    if (!section_value(section, key))
        section_set(draft, section, (DraftValue){key, text, place});
}

static void give_number(Draft *draft, DraftSection *section, const char *key_name, float number) {
    const Field *own = &rule_key_find(section->kind, key_name)->field;
    NumberText room;
    number = float_clamp(number, (float)own->least, (float)own->most);
    give(draft, section, key_name,
         field_format(&(Field){.type = FIELD_FLOAT}, NOTATION_INI, &number, &room));
}

static bool takes_weapon(const DraftSection *section) {
    const DraftValue *value =
        section->kind == SECTION_ACTOR ? draft_value(section, "takes_weapon") : NULL;
    bool takes = false;
    Error ignored;
    return value && ini_to_bool(value->text, &takes, &ignored) && takes;
}

// Rules that were written out, as in a recording, have theirs already.
static bool needs_stand_in(const Draft *draft, const DraftSection *actor, const char *weapon) {
    return takes_weapon(actor) &&
           !draft_value(draft_find(draft, SECTION_ACTOR, name_with(actor->name, weapon).text),
                        "stands_for");
}

// The weapon whose copies a stand-in plays: its own, unless it is for a school and is like the
// stand-in for that school's weapon. Copies are most of what a stand-in costs.
static const char *weapon_of_copies(const Draft *draft, const DraftSection *actor,
                                    const DraftSection *weapon) {
    const DraftValue *parent = draft_value(weapon, "school_of"),
                     *like = draft_value(draft_find(draft, SECTION_ACTOR,
                                                    name_with(actor->name, weapon->name).text),
                                         "like");
    return parent && like &&
                   text_equal_any_case(like->text, name_with(actor->name, parent->text).text)
               ? parent->text
               : weapon->name;
}

// The sections
// ------------------------------------------------------------------------------------------------

static const char *const links[] = {"next", "on_parry", "on_wall"};

// An animation, and where it leads. Each is a place among the sections, or -1.
typedef struct {
    ptrdiff_t section, links[COUNT_OF(links)];
} Node;

// Marks each animation that has a `swing`, or leads to one that has.
static void find_originals(const Draft *draft, bool *is_original) {
    const DraftSection *all = draft->sections.items;
    Node nodes[MAX_ANIMATIONS];
    int count = 0;
    for (size_t i = 0; i < draft->sections.count && count < MAX_ANIMATIONS; i++) {
        if (all[i].kind != SECTION_ANIMATION)
            continue;
        const Lineage lineage = draft_lineage(draft, SECTION_ANIMATION, all[i].name);
        is_original[i] = is_given(draft_value(&all[i], "swing"));
        nodes[count].section = (ptrdiff_t)i;
        for (size_t k = 0; k < COUNT_OF(links); k++) {
            const char *name = text_of(&lineage, links[k]);
            const DraftSection *to =
                strcmp(name, "none") != 0 ? draft_find(draft, SECTION_ANIMATION, name) : NULL;
            nodes[count].links[k] = to ? to - all : -1;
        }
        count++;
    }
    for (bool progress = true; progress;) {
        progress = false;
        for (const Node *node = nodes; node < nodes + count; node++)
            for (size_t k = 0; k < COUNT_OF(links) && !is_original[node->section]; k++)
                if (node->links[k] >= 0 && is_original[node->links[k]])
                    progress = is_original[node->section] = true;
    }
}

// Past the limit of its kind it adds no more, and the reader refuses the rules.
static void add_copy(Draft *draft, size_t index, const char *weapon, int added[SECTION_COUNT]) {
    const DraftSection original = draft->sections.items[index];
    DraftSection wanted = {.kind = original.kind, .place = original.place};
    wanted.place.is_worked_out = true;
    wanted.last_place = wanted.place;
    if (added[original.kind]++ > section_layouts[original.kind].most)
        return;
    snprintf(wanted.name, NAME_SIZE, "%s", name_with(original.name, weapon).text);
    DraftSection *copy = sections_find(&draft->sections, &wanted);
    if (copy || (copy = sections_add(draft, &draft->sections, &wanted)))
        give(draft, copy, "like", original.name);
}

void draft_add_stand_ins(Draft *draft) {
    const size_t count = draft->sections.count;
    bool *is_original = NULL;
    int added[SECTION_COUNT] = {0};
    for (size_t at = 0; at < count && added[SECTION_WEAPON] < MAX_WEAPONS; at++) {
        const DraftSection weapon = draft->sections.items[at];
        if (weapon.kind != SECTION_WEAPON)
            continue;
        added[SECTION_WEAPON]++;
        bool needs_copies = false;
        for (size_t i = 0; i < count; i++) {
            if (!needs_stand_in(draft, &draft->sections.items[i], weapon.name))
                continue;
            add_copy(draft, i, weapon.name, added);
            needs_copies |=
                weapon_of_copies(draft, &draft->sections.items[i], &weapon) == weapon.name;
        }
        if (!needs_copies)
            continue;
        if (!is_original && (is_original = calloc(draft->sections.count, sizeof *is_original)))
            find_originals(draft, is_original);
        draft->out_of_memory |= !is_original;
        for (size_t i = 0; is_original && i < count; i++)
            if (is_original[i])
                add_copy(draft, i, weapon.name, added);
    }
    free(is_original);
}

// The weapon
// ------------------------------------------------------------------------------------------------

// What is copied of a weapon.
typedef struct {
    const char *name, *second_blade;
    float reach, width; // as factors of the bare hero's
    float distance;     // the factor for ranges
    bool only_shoots;
    Lineage swings[SWING_LAST + 1]; // the animation of each that cuts, or empty
} Weapon;

static const char *armed_text(const Lineage *hero, const Lineage *weapon, const char *key) {
    const DraftValue *value = lineage_value(weapon, rule_key_find(SECTION_WEAPON, key));
    return value ? value->text : text_of(hero, key);
}

static float armed_number(const Lineage *hero, const Lineage *weapon, const char *key) {
    const DraftValue *value = lineage_value(weapon, rule_key_find(SECTION_WEAPON, key));
    float number = number_of(hero, key);
    Edit edit;
    Error ignored;
    if (value && rules_edit_read(&edit, value->key, value->text, NULL, &ignored))
        edit_apply(&number, &edit);
    return number;
}

static float fair_factor(float own, float usual) {
    return usual > 0 ? float_clamp(own / usual, LEAST_FACTOR, MOST_FACTOR) : 1;
}

// A swing may wind up first, as in a duel. `key` is cut or touch.
static Lineage strike_from(const Draft *draft, const char *swing, const char *key) {
    Lineage strike = draft_lineage(draft, SECTION_ANIMATION, swing);
    for (int step = 0; step < MAX_LIST && strike.count > 0; step++) {
        if (number_of(&strike, key) > 0)
            return strike;
        strike = draft_lineage(draft, SECTION_ANIMATION, text_of(&strike, "next"));
    }
    return (Lineage){0};
}

static Weapon weapon_of(const Draft *draft, const DraftSection *section) {
    const Lineage game = draft_lineage(draft, SECTION_GAME, ""),
                  hero = draft_lineage(draft, SECTION_ACTOR, text_of(&game, "hero")),
                  own = draft_lineage(draft, SECTION_WEAPON, section->name);
    const float reach = armed_number(&hero, &own, "reach");
    Weapon weapon = {.name = section->name,
                     .second_blade = armed_text(&hero, &own, "second_blade"),
                     .reach = fair_factor(reach, number_of(&hero, "reach")),
                     .width = fair_factor(armed_number(&hero, &own, "blade_width"),
                                          number_of(&hero, "blade_width")),
                     .only_shoots = true};
    char combo[2 * LINE_MAX_BYTES], *rest = combo;
    const char *swings[SWING_LAST + 1] = {NULL};
    const List attacks = list_joined(armed_text(&hero, &own, "attack"), text_of(&hero, "attack"));
    snprintf(combo, sizeof combo, "%s,%s", attacks.text, armed_text(&hero, &own, "finisher"));
    int next = SWING_FIRST;
    for (const char *item; (item = ini_next_item(&rest));) {
        if (!draft_find(draft, SECTION_ANIMATION, item))
            continue;
        for (int swing = next; swing <= SWING_LAST; swing++)
            swings[swing] = item;
        next = int_min(next + 1, SWING_LAST);
    }
    for (int swing = SWING_FIRST; swing <= SWING_LAST && swings[swing]; swing++) {
        if (reach > 0)
            weapon.swings[swing] = strike_from(draft, swings[swing], "cut");
        weapon.only_shoots &= weapon.swings[swing].count == 0 &&
                              strike_from(draft, swings[swing], "touch").count == 0;
    }
    weapon.reach = weapon.only_shoots ? LEAST_FACTOR : weapon.reach;
    weapon.distance = weapon.only_shoots ? SHOOTING_DISTANCE : weapon.reach;
    return weapon;
}

// The keys
// ------------------------------------------------------------------------------------------------

// Wherever the section names an animation that has a copy for the weapon, it now names the copy.
static void play_copies(Draft *draft, DraftSection *section, const Lineage *lineage,
                        const char *weapon) {
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        const bool names_animations =
            key->section == section->kind && key->refers == SECTION_ANIMATION;
        const DraftValue *value = names_animations ? lineage_value(lineage, key) : NULL;
        if (!is_given(value))
            continue;
        char old[LINE_MAX_BYTES], *rest = old, list[LINE_MAX_BYTES] = "";
        bool has_copy = false, is_sound = true;
        snprintf(old, sizeof old, "%s", value->text);
        for (const char *item; (item = ini_next_item(&rest));) {
            const DraftSection *copy =
                draft_find(draft, SECTION_ANIMATION, name_with(item, weapon).text);
            has_copy |= copy != NULL;
            is_sound &= draft_find(draft, SECTION_ANIMATION, item) != NULL;
            text_add_item(list, sizeof list, ", ", copy ? copy->name : item);
        }
        Place place = value->place;
        place.is_worked_out |= value != section_value(section, key);
        if (has_copy && is_sound)
            section_set(draft, section, (DraftValue){key, list, place});
    }
}

// It keeps its own damage and the length of its lunge, and stays a blow that a parry stops. A swing
// that does not pass in front would never land, so then it keeps its own arc too.
static void shape_strike(Draft *draft, DraftSection *copy, const Lineage *own,
                         const Lineage *swing) {
    const float from = number_of(swing, "weapon_from"), to = number_of(swing, "weapon_to"),
                longest = float_max(number_of(swing, "reach_from"), number_of(swing, "reach_to")),
                own_frames = number_of(own, "frames");
    const float frames =
        (float)float_round(own_frames * fair_factor(number_of(swing, "frames"), own_frames));
    give_number(draft, copy, "frames", frames);
    give_number(draft, copy, "move_forward",
                number_of(own, "move_forward") * own_frames / float_max(frames, 1));
    if (text_index(blow_names, text_of(swing, "blow")) > BLOW_QUICK &&
        text_index(blow_names, text_of(own, "blow")) <= BLOW_QUICK)
        give(draft, copy, "blow", blow_names[BLOW_HEAVY]);
    if (from * to > 0 || longest == 0)
        return;
    // An arc that began or ended straight ahead could miss one who stands there.
    const float way = (float)((to > from) - (to < from)), least = 30, most = 180;
    give_number(draft, copy, "weapon_from", 0 - way * float_clamp(fabsf(from), least, most));
    give_number(draft, copy, "weapon_to", way * float_clamp(fabsf(to), least, most));
    give_number(draft, copy, "reach_from", number_of(swing, "reach_from") / longest);
    give_number(draft, copy, "reach_to", number_of(swing, "reach_to") / longest);
}

static void arm_animation(Draft *draft, DraftSection *copy, const char *original,
                          const Weapon *weapon) {
    const Lineage own = draft_lineage(draft, SECTION_ANIMATION, original),
                  lineage = draft_lineage(draft, SECTION_ANIMATION, copy->name);
    const int swing = text_index(swing_names, text_of(&own, "swing"));
    play_copies(draft, copy, &lineage, weapon->name);
    if (swing <= SWING_NONE) {
        give_number(draft, copy, "range", number_of(&own, "range") * weapon->distance);
    } else if (weapon->swings[swing].count > 0) {
        shape_strike(draft, copy, &own, &weapon->swings[swing]);
    } else if (weapon->only_shoots && draft_find(draft, SECTION_ACTOR, text_of(&own, "or_shoot"))) {
        give(draft, copy, "shoot", text_of(&own, "or_shoot"));
        give(draft, copy, "cut", "0");
        give(draft, copy, "move_forward", "0");
    }
}

static void arm_actor(Draft *draft, DraftSection *stand_in, const char *original,
                      const Weapon *weapon) {
    const Lineage own = draft_lineage(draft, SECTION_ACTOR, original);
    const Name drawing = name_with(text_of(&own, "drawing"), weapon->name);
    bool has_two = false;
    Error ignored;
    ini_to_bool(weapon->second_blade, &has_two, &ignored);
    give(draft, stand_in, "stands_for", original);
    give(draft, stand_in, "against", weapon->name);
    give(draft, stand_in, "second_blade", has_two ? "yes" : "no");
    give_number(draft, stand_in, "reach", number_of(&own, "reach") * weapon->reach);
    give_number(draft, stand_in, "blade_width", number_of(&own, "blade_width") * weapon->width);
    give_number(draft, stand_in, "keep_away", number_of(&own, "keep_away") * weapon->distance);
    if (draft_value(own.items[0], "answer"))
        give(draft, stand_in, "answer", text_of(&own, "answer"));
    if (draft_value(own.items[0], "hint"))
        give(draft, stand_in, "hint", text_of(&own, "hint"));
    if (stock_drawing(drawing.text) || draft_find(draft, SECTION_DRAWING, drawing.text)) {
        give(draft, stand_in, "drawing", drawing.text);
        give(draft, stand_in, "shows_blade", "no");
    }
}

// Returns whether anyone plays copies that are made for the weapon.
static bool arm_actors(Draft *draft, const DraftSection *weapon_section, Weapon *weapon) {
    bool is_taken = false, has_copies = false;
    for (size_t i = 0; i < draft->sections.count; i++) {
        const DraftSection *actor = &draft->sections.items[i];
        if (!needs_stand_in(draft, actor, weapon_section->name))
            continue;
        if (!is_taken)
            *weapon = weapon_of(draft, weapon_section);
        is_taken = true;
        DraftSection *stand_in =
            draft_find(draft, SECTION_ACTOR, name_with(actor->name, weapon->name).text);
        if (!stand_in)
            continue;
        const Lineage lineage = draft_lineage(draft, SECTION_ACTOR, stand_in->name);
        const char *copies = weapon_of_copies(draft, actor, weapon_section);
        has_copies |= copies == weapon_section->name;
        play_copies(draft, stand_in, &lineage, copies);
        arm_actor(draft, stand_in, actor->name, weapon);
    }
    return has_copies;
}

void draft_arm_stand_ins(Draft *draft) {
    DraftSection *const all = draft->sections.items;
    Weapon weapon;
    int weapons = 0;
    for (size_t at = 0; at < draft->sections.count && weapons < MAX_WEAPONS; at++) {
        if (all[at].kind != SECTION_WEAPON)
            continue;
        weapons++;
        if (!arm_actors(draft, &all[at], &weapon))
            continue;
        for (size_t i = 0; i < draft->sections.count; i++) {
            const DraftValue *like =
                all[i].kind == SECTION_ANIMATION ? draft_value(&all[i], "like") : NULL;
            if (like && like->place.is_worked_out &&
                strcmp(name_with(like->text, weapon.name).text, all[i].name) == 0)
                arm_animation(draft, &all[i], like->text, &weapon);
        }
    }
}
