// Every deed, done or not, with what it asks and the school that it earns.
#include "ui/title/title.h"

typedef struct {
    const Profile *profile;
    const Rules *rules;
    int label_width; // of the longest, so that the second column keeps still
} DeedList;

static bool is_done(const DeedList *list, int deed) {
    return profile_has_deed(list->profile, list->rules->game.name, list->rules->deeds[deed].name);
}

static void add_deed(Menu *menu, const void *deeds, int deed) {
    const DeedList *list = deeds;
    const Rules *rules = list->rules;
    const int school = rules_school_earned_by(rules, deed);
    Words label;
    words_format(&label, "[%c] %-*s", is_done(list, deed) ? 'x' : ' ', list->label_width,
                 deed_label(&rules->deeds[deed]));
    if (school == NO_SCHOOL)
        menu_add(menu, label.text, " ");
    else
        menu_add(menu, label.text, "%s (%s)", weapon_label(&rules->weapons[school]),
                 rules->weapons[rules_parent_weapon(rules, school)].name);
}

static Words prize_of(const DeedList *list, int deed) {
    const int school = rules_school_earned_by(list->rules, deed);
    Words words = {""};
    if (school != NO_SCHOOL)
        words_format(&words, "It earn%s %s. %s.", is_done(list, deed) ? "ed" : "s",
                     weapon_label(&list->rules->weapons[school]),
                     list->rules->weapons[school].text);
    return words;
}

void screen_deeds(Session *session, const Rules *rules) {
    DeedList list = {&session->autosave.profile, rules, .label_width = 0};
    int done = 0;
    for (int deed = 0; deed < rules->deed_count; deed++) {
        done += is_done(&list, deed);
        list.label_width = int_max(list.label_width, text_width(deed_label(&rules->deeds[deed])));
    }
    Menu menu = {.title = "Deeds",
                 .count = rules->deed_count,
                 .add_row = add_deed,
                 .list = &list,
                 .heading = {.value = "earns the school"},
                 .note_height = 4,
                 .keys = "Esc back",
                 .width = MENU_MAX_WIDTH};
    snprintf(menu.heading.label, sizeof menu.heading.label, "%d of %d done", done, menu.count);
    if (menu.count == 0)
        dialog_tell(session, session->demo, menu.title, "These rules have no deeds.");
    for (Pick pick = PICK_NOTHING; menu.count > 0 && pick != PICK_BACK && pick != PICK_LEAVE;) {
        const Words prize = prize_of(&list, menu.chosen);
        menu.note = rules->deeds[menu.chosen].text;
        menu.footnote = prize.text;
        pick = dialog_ask(session, session->demo, &menu);
    }
}
