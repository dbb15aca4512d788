#include "ui/practice/catalogue.h"

#include <string.h>

#include "store/rules/cast.h"
#include "store/rules/practice.h"

static void note_change(void *marked, const RulesChange *change) {
    Exercise exercise = {change->section_kind,
                         .novelty = change->kind == SECTION_IS_NEW ? NOVELTY_NEW : NOVELTY_CHANGED};
    snprintf(exercise.name, sizeof exercise.name, "%s", change->section);
    if (change->kind != SECTION_IS_DROPPED)
        exercises_push(marked, exercise);
}

// Its place in the list, or -1.
static int find_exercise(const Exercises *exercises, SectionKind kind, const char *name) {
    for (size_t i = 0; i < exercises->count; i++)
        if (exercises->items[i].kind == kind && strcmp(exercises->items[i].name, name) == 0)
            return (int)i;
    return -1;
}

// A base has actors that are there only for others to be like. A modder's may not be in a wave yet.
static bool is_worth_listing(int actor, Novelty novelty, const Cast *cast, const Rules *rules) {
    return actor_original(actor, rules) == actor &&
           (novelty == NOVELTY_NEW || cast->first_wave[actor] != NEVER_MET);
}

static void list_kind(Catalogue *catalogue, SectionKind kind, Novelty novelty,
                      const Exercises *marked) {
    const Rules *rules = catalogue->rules;
    const Cast cast = cast_of(rules);
    for (int index = 0; index < rules_section_count(rules, kind); index++) {
        Exercise exercise = {kind, .index = index, .novelty = novelty};
        memcpy(exercise.name, rules_section_name(rules, kind, index), NAME_SIZE);
        const int place = find_exercise(marked, kind, exercise.name);
        if ((place < 0 ? NOVELTY_NONE : marked->items[place].novelty) == novelty &&
            practice_has(rules, kind, index) &&
            (kind != SECTION_ACTOR || is_worth_listing(index, novelty, &cast, rules)))
            exercises_push(&catalogue->exercises, exercise);
    }
}

void catalogue_fini(Catalogue *catalogue) {
    rules_free(catalogue->rules);
    exercises_fini(&catalogue->exercises);
}

// Mistakes are shown, and leave the catalogue as it was.
static void read_catalogue(Session *session, Catalogue *catalogue) {
    static const SectionKind kinds[] = {SECTION_ACTOR, SECTION_ROOM, SECTION_WAVE};
    Exercises marked = {0};
    Rules *rules = practice_read(session, session->demo, catalogue->origin,
                                 &(ChangeSink){note_change, &marked}, catalogue->rules);
    if (rules) {
        catalogue_fini(catalogue);
        catalogue->rules = rules;
        catalogue->exercises = (Exercises){0};
    }
    for (Novelty novelty = 0; rules && novelty < NOVELTY_COUNT; novelty++)
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            list_kind(catalogue, kinds[i], novelty, &marked);
    exercises_fini(&marked);
}

static void add_row(Menu *menu, const void *list, int index) {
    static const char *const marks[NOVELTY_COUNT] = {"new", "changed", ""};
    const Exercise *exercise = &((const Exercises *)list)->items[index];
    Words label;
    words_format(&label, "%s %-20s",
                 exercise->kind == SECTION_ACTOR ? "enemy" : section_names[exercise->kind],
                 exercise->name);
    menu_add(menu, label.text, "%s", marks[exercise->novelty]);
}

// The chosen exercise stays so, wherever it now stands.
static bool ask(Session *session, const Exercises *exercises, Exercise *chosen) {
    Menu menu = {.title = "Practice",
                 .count = (int)exercises->count,
                 .add_row = add_row,
                 .list = exercises,
                 .chosen = int_max(find_exercise(exercises, chosen->kind, chosen->name), 0),
                 .note = "In the fight, r reads the rules again.",
                 .keys = "Enter practise   Esc back",
                 .width = 44};
    if (menu.count == 0)
        dialog_tell(session, session->demo, "Practice", "These rules have no enemy to fell.");
    if (menu.count == 0 || !dialog_choose(session, session->demo, &menu))
        return false;
    *chosen = exercises->items[menu.chosen];
    return true;
}

bool catalogue_ask(Session *session, Catalogue *catalogue, Practice *practice) {
    read_catalogue(session, catalogue);
    const Rules *rules = catalogue->rules;
    while (rules && ask(session, &catalogue->exercises, &catalogue->chosen)) {
        *practice = practice_in_mods(
            catalogue->origin, rules, catalogue->chosen.kind, catalogue->chosen.index,
            catalogue->weapon < rules->weapon_count ? catalogue->weapon : 0);
        if (practice_ask(session, session->demo, practice)) {
            catalogue->weapon = practice->weapon;
            return true;
        }
    }
    return false;
}
