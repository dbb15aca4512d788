// The pages that explain a fight: its keys, the hero's upgrades, and the icons.
#include <limits.h>

#include "base/text.h"
#include "ui/screens/screens.h"

static void add_action(Menu *menu, const Bindings *labels, Action action, const char *button) {
    menu_add(menu, action_labels[action], "%s%s%s", bindings_list(labels, action).text,
             button ? ", " : "", button ? button : "");
}

static const char *how_to_walk(const Look *look) {
    if (look->mouse)
        return "You walk towards the pointer, and stop at it.";
    return look->steering ? "Tap a direction and you keep walking until you tap another, or stop."
                          : "You walk for as long as you hold a direction.";
}

// Behind the title menu no game has been chosen yet, so every button is explained.
static bool has_guard(const Session *session, const Match *match) {
    return match == session->demo || (rules_buttons(match->recording.rules) & BUTTON_GUARD);
}

static Menu help_menu(const Session *session, const Match *match, char *note, size_t size) {
    const Bindings labels = session->terminal.key_labels;
    const Look look = session_look(session);
    Menu menu = {.title = look.mouse      ? "Keys: mouse controls"
                          : look.steering ? "Keys: steer controls"
                                          : "Keys: hold controls",
                 .chosen = MENU_NO_ROW,
                 .note = note,
                 .keys = "Esc back"};
    for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++)
        add_action(&menu, &labels, action, NULL);
    menu_add(&menu, "Diagonals", "%s %s %s %s, or two keys at once",
             bindings_first_name(&labels, ACTION_UP_LEFT).text,
             bindings_first_name(&labels, ACTION_UP_RIGHT).text,
             bindings_first_name(&labels, ACTION_DOWN_LEFT).text,
             bindings_first_name(&labels, ACTION_DOWN_RIGHT).text);
    if (look.steering)
        add_action(&menu, &labels, ACTION_STOP, NULL);
    add_action(&menu, &labels, ACTION_ATTACK, look.mouse ? "left button" : NULL);
    add_action(&menu, &labels, ACTION_DASH, look.mouse ? "right button" : NULL);
    if (has_guard(session, match))
        add_action(&menu, &labels, ACTION_GUARD, look.mouse ? "middle button" : NULL);
    menu_add(&menu, "Pause", "%s", look.keys.p_pauses ? "p, Esc" : "Esc");
    const bool has_posture = match == session->demo || match->recording.rules->derived.postures;
    snprintf(note, size, "%s You walk on through a swing or a dash.%s%s", how_to_walk(&look),
             has_guard(session, match) ? " Tap guard at the PARRY cue." : "",
             has_posture ? " Swing at STRIKE." : "");
    return menu;
}

void screen_help(Session *session, const Match *match) {
    char note[256];
    terminal_try_keys(&session->terminal);
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        Menu menu = help_menu(session, match, note, sizeof note);
        if (event.kind == LOOP_DRAW)
            dialog_draw(session, match, &menu);
        else if (dialog_key(session, &menu, event.key) != PICK_NOTHING)
            return;
    }
}

enum { ABOUT_INDENT = 4, ABOUT_WIDTH = MENU_MAX_WIDTH - ABOUT_INDENT };

// Each upgrade has a row for its name, and under it as many as its text needs. Past the last row it
// adds nothing, and returns how many there are.
static int add_build_row(Menu *menu, const Menu *build, int wanted) {
    int row = 0;
    for (int i = 0; i < build->chip_count && row <= wanted; i++) {
        const MenuChip *chip = &build->chips[i];
        Words words;
        words_format(&words, "%c %s", chip->sign.glyph, chip->text);
        if (row++ == wanted)
            menu_add_text(menu, words.text);
        for (const char *about = chip->about; *about;) {
            memset(words.text, ' ', ABOUT_INDENT);
            text_take_line(&about, ABOUT_WIDTH, words.text + ABOUT_INDENT,
                           sizeof words.text - ABOUT_INDENT);
            if (row++ == wanted)
                menu_add_text(menu, words.text);
        }
    }
    return row;
}

static void add_upgrade_row(Menu *menu, const void *build, int index) {
    add_build_row(menu, build, index);
}

void screen_upgrades(Session *session, const Match *match) {
    const Loadout loadout = world_build(&match->game.world, match->plan.viewer);
    Menu build = {0};
    menu_add_build(&build, match->recording.rules, &loadout);
    Menu menu = {.title = "Your upgrades",
                 .count = add_build_row(NULL, &build, INT_MAX),
                 .add_row = add_upgrade_row,
                 .list = &build,
                 .chosen = MENU_NO_ROW,
                 .keys = "Esc back",
                 .width = MENU_MAX_WIDTH};
    dialog_choose(session, match, &menu);
}

void screen_icons(Session *session, const Match *match) {
    Menu menu = {.title = "Icons",
                 .chosen = MENU_NO_ROW,
                 .note = "An icon on a fighter's chest is a status. An elite's is on a colour "
                         "of its own.",
                 .keys = "Esc back"};
    if (has_guard(session, match))
        menu_add(&menu, "x", "%s", "a blow that no guard stops");
    if (match->recording.rules->derived.postures) {
        menu_add(&menu, "{==..}", "%s", "posture: it breaks when full");
        menu_add(&menu, "STRIKE", "%s", "it broke: cut for a deathblow");
    }
    menu_add_statuses(&menu, match->recording.rules);
    while (dialog_ask(session, match, &menu) == PICK_NOTHING)
        continue;
}
