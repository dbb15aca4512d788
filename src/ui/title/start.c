// What a player chooses before a game starts: the weapon and the difficulty.
#include <string.h>

#include "ui/title/title.h"
#include "ui/unlocked.h"

// Rules with mods have a name of their own: see load_chosen_rules.
static Unlocked unlocked_for(const Session *session, const Rules *rules) {
    return unlocked_in(&session->autosave.profile, rules, false);
}

int usual_weapon(const Session *session, const Rules *rules) {
    const Unlocked unlocked = unlocked_for(session, rules);
    return unlocked_weapon_named(&unlocked, rules, session->weapon);
}

int usual_rank(const Session *session, const Rules *rules) {
    const Unlocked unlocked = unlocked_for(session, rules);
    return unlocked_rank_named(&unlocked, rules, session->difficulty);
}

static const DifficultyRules *usual_difficulty(const Session *session, const Rules *rules) {
    return &rules->difficulties[usual_rank(session, rules)];
}

void plan_as_usual(MatchPlan *plan, const Session *session, const Rules *rules) {
    plan->setup.weapons[0] = usual_weapon(session, rules);
    memcpy(plan->layers.difficulty, usual_difficulty(session, rules)->name, NAME_SIZE);
}

void turn_difficulty(Session *session, const Rules *rules, Pick pick) {
    const int next =
        dialog_turn(usual_rank(session, rules), unlocked_for(session, rules).rank_count, pick);
    memcpy(session->difficulty, rules->difficulties[next].name, NAME_SIZE);
}

static void add_difficulty(Menu *menu, const void *rules, int index) {
    const DifficultyRules *difficulty = &((const Rules *)rules)->difficulties[index];
    menu_add(menu, difficulty->name, "%s", difficulty->label);
}

// Returns whether one was chosen. To accept the default in place of a rank that these rules lack
// leaves that rank chosen for the game that has it.
static bool ask_difficulty(Session *session, const Rules *rules) {
    const int usual = usual_rank(session, rules);
    Menu menu = {.title = "Choose the difficulty",
                 .count = unlocked_for(session, rules).rank_count,
                 .add_row = add_difficulty,
                 .list = rules,
                 .chosen = usual,
                 .keys = "Enter fight   Esc back"};
    for (int i = 0; i < menu.count; i++)
        if (rules->difficulties[i].text[0]) {
            menu.width = MENU_MAX_WIDTH;
            menu.note_height = 2;
        }
    for (Pick pick = PICK_NOTHING; pick != PICK_CHOOSE;) {
        menu.note = rules->difficulties[menu.chosen].text;
        pick = dialog_ask(session, session->demo, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return false;
    }
    if (menu.chosen != usual)
        memcpy(session->difficulty, rules->difficulties[menu.chosen].name, NAME_SIZE);
    return true;
}

static Words listed_label(const Rules *rules, int weapon) {
    Words label;
    words_format(&label, "%s%s", rules_parent_weapon(rules, weapon) == weapon ? "" : "- ",
                 weapon_label(&rules->weapons[weapon]));
    return label;
}

// The labels are all as wide, so that the wins stay in their column as the rows scroll.
static void add_weapons(Menu *menu, const Profile *profile, const Rules *rules,
                        const Unlocked *unlocked) {
    int width = 0;
    for (int i = 0; i < unlocked->weapon_count; i++)
        width = int_max(width, text_width(listed_label(rules, unlocked->weapons[i]).text));
    for (int i = 0; i < unlocked->weapon_count; i++) {
        const int weapon = unlocked->weapons[i];
        const int best = profile_best_rank(profile, rules->game.name, rules, weapon);
        Words label = listed_label(rules, weapon);
        if (best == NO_RANK) {
            menu_add_text(menu, label.text);
        } else {
            words_format(&label, "%s%*s", label.text, width - text_width(label.text), "");
            menu_add(menu, label.text, "won on %s", rules->difficulties[best].name);
        }
        menu_describe(menu, rules->weapons[weapon].text);
    }
}

// It stands under what a weapon is, so it says whose rule it is.
static Words words_for_rank(const DifficultyRules *difficulty) {
    Words words = words_for_rule(difficulty);
    if (words.text[0])
        words_format(&words, "%s%s %s", difficulty->name, difficulty->label[0] ? "," : ":",
                     words.text);
    return words;
}

static Words words_for_locked_schools(int locked) {
    Words words = {""};
    if (locked > 0)
        words_format(
            &words,
            "Deeds earn %d more fighting school%s. See Deeds, under Profile in the title menu.",
            locked, locked == 1 ? "" : "s");
    return words;
}

int screen_weapon(Session *session, const Rules *rules, TypedSeed *seed, const char *joining) {
    const Unlocked unlocked = unlocked_for(session, rules);
    const int locked = rules->weapon_count - unlocked.weapon_count;
    Words title, footer, footnote;
    Menu menu = {.chosen = unlocked_place_of(&unlocked, usual_weapon(session, rules)),
                 .note_height = seed && unlocked.rank_count > USUAL_DIFFICULTIES ? 3 : 0,
                 .keys = seed ? "Enter fight   Left/Right rank   Tab seed   Esc back"
                              : "Enter fight   Esc do not join",
                 .width = MENU_MAX_WIDTH};
    add_weapons(&menu, &session->autosave.profile, rules, &unlocked);
    for (Pick pick = PICK_NOTHING; pick != PICK_CHOOSE;) {
        const DifficultyRules *difficulty = usual_difficulty(session, rules);
        title = words_with_seed("Choose your weapon", seed ? *seed : (TypedSeed){0});
        words_format(&footer, "< %s >", difficulty->name);
        const bool tells_rule = seed && (difficulty->label[0] || locked == 0);
        footnote = tells_rule ? words_for_rank(difficulty) : words_for_locked_schools(locked);
        menu.title = title.text;
        menu.footer = seed ? footer.text : joining;
        menu.footnote = footnote.text;
        pick = dialog_ask(session, session->demo, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return MENU_NO_ROW;
        if (seed && pick == PICK_TAB)
            *seed = screen_seed(session);
        if (seed && (pick == PICK_LESS || pick == PICK_MORE))
            turn_difficulty(session, rules, pick);
    }
    const int weapon = unlocked.weapons[menu.chosen];
    memcpy(session->weapon, rules->weapons[weapon].name, sizeof session->weapon);
    return weapon;
}

// A shared game's weapons are chosen in its waiting room.
bool screen_choices(Session *session, GameChoice *choice, const Rules *rules, MatchPlan *plan) {
    const bool is_lone = (choice->seats ? choice->seats : rules->game.seats) <= 1;
    int weapon = usual_weapon(session, rules);
    const bool lacks_difficulty =
        strcmp(usual_difficulty(session, rules)->name, session->difficulty) != 0;
    const bool has_more =
        unlocked_for(session, rules).rank_count > USUAL_DIFFICULTIES && !choice->daily;
    // A lesson is for one who does not yet know what to choose.
    const bool asks = !rules->game.leads_to[0];
    if (asks && is_lone && !choice->daily && rules->weapon_count > 1)
        weapon = screen_weapon(session, rules, &choice->seed, NULL);
    else if (asks && (lacks_difficulty || has_more) && !ask_difficulty(session, rules))
        return false;
    // The day may have changed while that was being asked.
    const uint32_t seed = choice->daily           ? daily_seed()
                          : choice->seed.is_typed ? choice->seed.value
                                                  : session_seed(session);
    if (choice->daily)
        weapon = daily_weapon(rules, seed);
    *plan = (MatchPlan){.rules = choice->rules,
                        .layers.mods = choice->mods,
                        .setup = {seed, .scale = 1, .seats = choice->seats},
                        .daily = choice->daily};
    memcpy(plan->layers.difficulty, usual_difficulty(session, rules)->name, NAME_SIZE);
    if (weapon != MENU_NO_ROW)
        plan->setup.weapons[0] = weapon;
    return weapon != MENU_NO_ROW;
}
