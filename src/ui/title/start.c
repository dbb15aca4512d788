// What a player chooses before a game starts: the weapon and the difficulty.
#include <string.h>

#include "store/rules/value.h"
#include "ui/title/title.h"

// The place in these rules of the one that was last chosen, or -1.
static int last_chosen(const Rules *rules, SectionKind kind, const char *name) {
    int index;
    Error ignored;
    return rules_find_section(rules, kind, name, &index, &ignored) ? index : -1;
}

int usual_weapon(const Session *session, const Rules *rules) {
    return int_max(last_chosen(rules, SECTION_WEAPON, session->weapon), 0);
}

static int last_difficulty(const Session *session, const Rules *rules) {
    return last_chosen(rules, SECTION_DIFFICULTY, session->difficulty);
}

void turn_difficulty(Session *session, const Rules *rules, Pick pick) {
    const int last = last_difficulty(session, rules);
    const int next = last < 0 ? text_index(usual_difficulties, DEFAULT_DIFFICULTY)
                              : dialog_turn(last, rules->difficulty_count, pick);
    memcpy(session->difficulty, rules->difficulties[next].name, NAME_SIZE);
}

static void add_difficulty(Menu *menu, const void *rules, int index) {
    menu_add_text(menu, ((const Rules *)rules)->difficulties[index].name);
}

// Returns whether one was chosen.
static bool ask_difficulty(Session *session, const Rules *rules) {
    Menu menu = {.title = "Choose the difficulty",
                 .count = rules->difficulty_count,
                 .add_row = add_difficulty,
                 .list = rules,
                 .chosen = last_difficulty(session, rules),
                 .keys = "Enter fight   Esc back"};
    if (!dialog_choose(session, session->demo, &menu))
        return false;
    memcpy(session->difficulty, rules->difficulties[menu.chosen].name, NAME_SIZE);
    return true;
}

static void add_weapons(Menu *menu, const Session *session, const Rules *rules) {
    Scores scores = session_scores(session);
    for (int i = 0; i < rules->weapon_count; i++) {
        const Words wins = words_for_wins(&scores, &session->player, rules, i);
        menu_add(menu, weapon_label(&rules->weapons[i]), "%s%s", wins.text[0] ? "won on " : "",
                 wins.text);
        menu_describe(menu, rules->weapons[i].text);
    }
    scores_fini(&scores);
}

int screen_weapon(Session *session, const Rules *rules, TypedSeed *seed) {
    const bool sets_difficulty = seed;
    Words title, difficulty;
    Menu menu = {.title = title.text,
                 .chosen = usual_weapon(session, rules),
                 .footer = sets_difficulty ? difficulty.text : NULL,
                 .keys = sets_difficulty ? "Enter fight   Left/Right rank   Tab seed   Esc back"
                                         : "Enter fight   Esc back"};
    add_weapons(&menu, session, rules);
    for (Pick pick = PICK_NOTHING; pick != PICK_CHOOSE;) {
        words_format(&difficulty, "< %s >", session->difficulty);
        title = words_with_seed("Choose your weapon", seed ? *seed : (TypedSeed){0});
        pick = dialog_ask(session, session->demo, &menu);
        if (seed && pick == PICK_TAB)
            *seed = screen_seed(session);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return MENU_NO_ROW;
        if (sets_difficulty && (pick == PICK_LESS || pick == PICK_MORE))
            turn_difficulty(session, rules, pick);
    }
    memcpy(session->weapon, rules->weapons[menu.chosen].name, sizeof session->weapon);
    return menu.chosen;
}

// A shared game's weapons are chosen in its waiting room.
bool screen_choices(Session *session, GameChoice *choice, const Rules *rules, MatchPlan *plan) {
    const bool is_lone = (choice->seats ? choice->seats : rules->game.seats) <= 1;
    int weapon = usual_weapon(session, rules);
    const bool lacks_difficulty = last_difficulty(session, rules) < 0;
    const bool has_more = rules->difficulty_count > USUAL_DIFFICULTIES && !choice->daily;
    if (lacks_difficulty)
        turn_difficulty(session, rules, PICK_NOTHING);
    // A lesson is for one who does not yet know what to choose.
    const bool asks = !rules->game.leads_to[0];
    if (asks && is_lone && !choice->daily && rules->weapon_count > 1)
        weapon = screen_weapon(session, rules, &choice->seed);
    else if (asks && (lacks_difficulty || has_more) && !ask_difficulty(session, rules))
        return false;
    // The day may have changed while that was being asked.
    const uint32_t seed = choice->daily           ? daily_seed()
                          : choice->seed.is_typed ? choice->seed.value
                                                  : session_seed(session);
    if (choice->daily)
        weapon = daily_weapon(rules, seed);
    *plan = (MatchPlan){.rules = choice->rules,
                        .setup = {seed, .scale = 1, .seats = choice->seats},
                        .daily = choice->daily};
    memcpy(plan->layers.difficulty, session->difficulty, NAME_SIZE);
    if (weapon != MENU_NO_ROW)
        plan->setup.weapons[0] = weapon;
    return weapon != MENU_NO_ROW;
}
