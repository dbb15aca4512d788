#include "ui/ending/earnings.h"

// The labels are in capitals, which stand out without colour too.
static void add_earning(Menu *menu, const char *label, const char *text) {
    const int first = menu->count;
    menu_add_wrapped(menu, label, text, MENU_MAX_WIDTH - (int)strlen("NEW SCHOOL  "));
    for (int row = first; row < menu->count; row++)
        menu->rows[row].is_stressed = true;
}

static bool has_earned(const Standing *standing, int deed) {
    return standing->earned.deeds >> deed & 1;
}

static void add_deeds(Menu *menu, const Standing *standing, bool is_brief) {
    enum { MOST_LENGTH = 64 }; // two rows, with the count of the rest
    const Rules *rules = standing->rules;
    Words names = {""}, words;
    int count = 0, left_out = 0;
    for (int id = 0; id < rules->deed_count; id++) {
        const DeedRules *deed = &rules->deeds[id];
        if (!has_earned(standing, id))
            continue;
        count++;
        words_format(&words, "%s. %s", deed_label(deed), deed->text);
        if (!is_brief)
            add_earning(menu, "NEW DEED", words.text);
        else if (strlen(names.text) + strlen(deed_label(deed)) < MOST_LENGTH)
            words_add_item(&names, deed_label(deed));
        else
            left_out++;
    }
    words_format(&words, "and %d more", left_out);
    if (left_out > 0)
        words_add_item(&names, words.text);
    add_earning(menu, count > 1 ? "NEW DEEDS" : "NEW DEED", names.text);
}

static void add_schools(Menu *menu, const Standing *standing) {
    const Rules *rules = standing->rules;
    for (int id = 0; id < rules->deed_count; id++) {
        const int school = rules_school_earned_by(rules, id);
        if (!has_earned(standing, id) || school == NO_SCHOOL)
            continue;
        Words words;
        words_format(&words, "%s, a new way with the %s", weapon_label(&rules->weapons[school]),
                     rules->weapons[rules_parent_weapon(rules, school)].name);
        add_earning(menu, "NEW SCHOOL", words.text);
    }
}

static void add_win(Menu *menu, const Standing *standing) {
    const Rules *rules = standing->rules;
    const bool is_best = standing_best_rank(standing, false) == standing_rank(standing);
    const bool has_weapon = rules->weapon_count > 0;
    Words words;
    words_format(&words, "%s%s%s", rules->difficulty.name, has_weapon ? ", with the " : "",
                 has_weapon ? rules->weapons[standing->weapon].name : "");
    add_earning(menu, is_best ? "NEW BEST" : "FIRST WIN", words.text);
}

void menu_add_earnings(Menu *menu, const Standing *standing, bool is_brief) {
    const DifficultyRules *opened = standing_opened_rank(standing);
    Words words;
    if (opened) {
        words_format(&words, "%s is open", opened->name);
        add_earning(menu, "NEW RANK", words.text);
    }
    if (standing->earned.is_first_win)
        add_win(menu, standing);
    add_deeds(menu, standing, is_brief);
    add_schools(menu, standing);
}

Words words_for_discoveries(const Earned *earned) {
    Words words = {""}, upgrades;
    if (earned->enemies > 0)
        words_format(&words, "%d new enem%s", earned->enemies, earned->enemies == 1 ? "y" : "ies");
    words_format(&upgrades, "%d new upgrade%s", earned->upgrades, earned->upgrades == 1 ? "" : "s");
    if (earned->upgrades > 0)
        words_add_item(&words, upgrades.text);
    return words;
}
