// Practice in a modded game: any of its enemies and rooms, with those that the mods touch first.
#include <string.h>

#include "store/rules/cast.h"
#include "store/rules/practice.h"
#include "ui/screens/practice.h"

// What the user's files have done to a section, in the order in which they are listed.
typedef enum { NOVELTY_NEW, NOVELTY_CHANGED, NOVELTY_NONE, NOVELTY_COUNT } Novelty;

// An enemy, a wave or a room.
typedef struct {
    SectionKind kind;
    char name[NAME_SIZE];
    int index;
    Novelty novelty;
} Exercise;

ARRAY_TYPE(Exercises, exercises, Exercise)

typedef struct {
    Rules *rules;
    Exercises exercises;
} Catalogue;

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

static void catalogue_fini(Catalogue *catalogue) {
    rules_free(catalogue->rules);
    exercises_fini(&catalogue->exercises);
}

// Mistakes are shown, and leave the catalogue as it was.
static void read_catalogue(Session *session, Catalogue *catalogue, const MatchPlan *origin) {
    static const SectionKind kinds[] = {SECTION_ACTOR, SECTION_ROOM, SECTION_WAVE};
    Exercises marked = {0};
    Rules *rules = practice_read(session, session->demo, origin,
                                 &(ChangeSink){note_change, &marked}, catalogue->rules);
    if (rules) {
        catalogue_fini(catalogue);
        *catalogue = (Catalogue){.rules = rules};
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

void screen_practise_mods(Session *session, const MatchPlan *origin) {
    Catalogue catalogue = {0};
    Exercise chosen = {0};
    int weapon = origin->setup.weapons[0];
    read_catalogue(session, &catalogue, origin);
    while (catalogue.rules && ask(session, &catalogue.exercises, &chosen)) {
        Practice practice = practice_in_mods(origin, catalogue.rules, chosen.kind, chosen.index,
                                             weapon < catalogue.rules->weapon_count ? weapon : 0);
        if (!practice_ask(session, session->demo, &practice))
            continue;
        weapon = practice.weapon;
        screen_practise(session, practice);
        if (session->loop.leaving || session->accepted.code.text[0])
            break;
        read_catalogue(session, &catalogue, origin);
    }
    catalogue_fini(&catalogue);
}
