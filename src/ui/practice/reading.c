// Reading a modded game's files again for practice, and showing their mistakes.
#include "store/rules/practice.h"
#include "store/rules/value.h"
#include "ui/practice/practice.h"

static void add_mistake(void *menu, const Error *error) {
    menu_add_wrapped(menu, "", message_without_folder(error->message), MENU_MAX_WIDTH - 2);
}

// The host's paths are none of a guest's business.
static void show_mistakes(Session *session, const Match *backdrop, Menu *mistakes, bool has_old) {
    if (session->player.is_guest) {
        *mistakes = (Menu){0};
        menu_add_text(mistakes, "The server cannot open these rules just now.");
    }
    mistakes->title = "Cannot read the rules";
    mistakes->chosen = MENU_NO_ROW;
    mistakes->note = has_old ? "The old rules play on." : NULL;
    mistakes->keys = "Esc back";
    dialog_choose(session, backdrop, mistakes);
}

static Rules *load(const MatchPlan *origin, const ChangeSink *changes, ErrorSink *sink) {
    const RulesRequest request = {
        .follow_base = true, .layers = origin->layers, .changes = changes};
    return rules_load_as(origin->rules, &request, sink);
}

Rules *practice_read(Session *session, const Match *backdrop, const MatchPlan *origin,
                     const ChangeSink *changes, bool has_old) {
    Menu mistakes = {0};
    Rules *rules = load(origin, changes, &(ErrorSink){.report = add_mistake, .context = &mistakes});
    if (!rules)
        show_mistakes(session, backdrop, &mistakes, has_old);
    return rules;
}

// The place in the new rules of the section that has this one's name, or -1.
static int place_in(const Rules *rules, const Rules *old, SectionKind kind, int index) {
    return index < rules_section_count(old, kind) &&
                   rules_find_section(rules, kind, rules_section_name(old, kind, index), &index,
                                      &(Error){0})
               ? index
               : -1;
}

// Sections may have moved. A weapon or an upgrade that has gone is done without.
static bool carry_over(Practice *practice, const Rules *rules, ErrorSink *sink) {
    const Practice old = *practice;
    const int subject = place_in(rules, old.rules, old.kind, old.subject);
    if (subject < 0 || !practice_has(rules, old.kind, subject)) {
        error_report_at(sink, NULL, 0, "The new rules have no [%s %s] to fight.",
                        section_names[old.kind],
                        rules_section_name(old.rules, old.kind, old.subject));
        return false;
    }
    *practice =
        practice_in_mods(old.origin, rules, old.kind, subject,
                         int_max(place_in(rules, old.rules, SECTION_WEAPON, old.weapon), 0));
    practice->phase = int_min(old.phase, practice->phases - 1);
    practice->build_weapon = place_in(rules, old.rules, SECTION_WEAPON, old.build_weapon);
    if (rules->weapon_count == 0)
        practice->build_weapon = 0;
    for (int upgrade = 0; upgrade < old.rules->upgrade_count; upgrade++) {
        const int place = place_in(rules, old.rules, SECTION_UPGRADE, upgrade);
        if (place >= 0)
            practice->build.times[place] =
                (uint8_t)int_min(old.build.times[upgrade], rules->upgrades[place].times);
    }
    return true;
}

bool practice_read_again(Session *session, const Match *backdrop, Practice *practice) {
    Menu mistakes = {0};
    ErrorSink sink = {.report = add_mistake, .context = &mistakes};
    Rules *rules = load(practice->origin, NULL, &sink), *earlier = practice->read_again;
    if (!rules || !carry_over(practice, rules, &sink)) {
        rules_free(rules);
        show_mistakes(session, backdrop, &mistakes, true);
        return false;
    }
    rules_free(earlier);
    practice->read_again = rules;
    loop_notify(&session->loop, "The rules have been read again.");
    return true;
}
