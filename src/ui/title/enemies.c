// The enemies that the player has met, to choose one for practice.
#include <ctype.h>

#include "store/rules/practice.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "ui/screens/practice.h"
#include "ui/title/title.h"

typedef struct {
    const BuiltInRules *game;
    int actor, order;
    Words label;
    char answer[TEXT_SIZE];
} Enemy;

ARRAY_TYPE(Enemies, enemies, Enemy)

// At the difficulty that was last chosen, if they have it. NULL if a file of the user's hides them.
static Rules *load(const Session *session, const BuiltInRules *game) {
    Error ignored;
    ErrorSink sink = error_sink_first(&ignored);
    Layers layers = {0};
    memcpy(layers.difficulty, session->difficulty, NAME_SIZE);
    if (!rules_are_built_in(game->name))
        return NULL;
    Rules *rules = rules_load_with(game->name, &layers, &sink);
    return rules ? rules : rules_load(game->name, &sink);
}

// The games go as in the title menu, and each one's bosses come last.
static bool enemy_comes_before(const void *earlier, const void *later) {
    const Enemy *a = earlier, *b = later;
    return a->order != b->order ? a->order < b->order : a->actor < b->actor;
}

static Enemies enemies_met(const Session *session) {
    Enemies met = {0};
    for (const BuiltInRules *game = built_in_rules; game->name; game++) {
        Rules *rules = load(session, game);
        for (int id = 0; rules && rules->game.scored && id < rules->actor_count; id++) {
            const ActorRules *actor = &rules->actors[id];
            if (!practice_has_enemy(rules, id) ||
                !profile_has_met(&session->autosave.profile, game->name, actor->name))
                continue;
            const int place = rules->game.featured > 0
                                  ? rules->game.featured
                                  : MAX_FEATURED + 1 + (int)(game - built_in_rules);
            Enemy enemy = {game, id, 2 * place + actor->fighter.boss,
                           .label = words_for_enemy(rules, id)};
            memcpy(enemy.answer, actor->look.answer, TEXT_SIZE);
            enemies_push(&met, enemy);
        }
        rules_free(rules);
    }
    enemies_sort(&met, enemy_comes_before);
    return met;
}

static void add_enemy(Menu *menu, const void *met, int index) {
    enum { LABEL_WIDTH = 36 };
    const Enemy *enemy = &((const Enemies *)met)->items[index];
    Words label;
    words_format(&label, "%-*s", LABEL_WIDTH, words_cut(enemy->label, LABEL_WIDTH).text);
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    menu_add(menu, label.text, "%s", enemy->game->name);
}

static void practise(Session *session, const Enemy *enemy) {
    Rules *rules = load(session, enemy->game);
    if (!rules)
        return;
    Practice practice =
        practice_of(enemy->game->name, rules, enemy->actor, usual_weapon(session, rules));
    if (practice_ask(session, session->demo, &practice)) {
        if (rules->weapon_count > 0)
            memcpy(session->weapon, rules->weapons[practice.weapon].name, sizeof session->weapon);
        rules_free(rules);
        rules = NULL;
        screen_practise(session, practice);
    }
    rules_free(rules);
}

void screen_practice(Session *session) {
    Enemies met = enemies_met(session);
    Menu menu = {.title = "Practice",
                 .count = (int)met.count,
                 .add_row = add_enemy,
                 .list = &met,
                 .keys = "Enter practise   Esc back",
                 .width = MENU_MAX_WIDTH};
    if (met.count == 0)
        dialog_tell(session, session->demo, menu.title,
                    "You have met no enemy yet. Each one that you face in a game comes here, to be "
                    "fought alone as often as you like.");
    while (met.count > 0 && !session->accepted.code.text[0]) {
        menu.note = met.items[menu.chosen].answer;
        const Pick pick = dialog_ask(session, session->demo, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            break;
        if (pick == PICK_CHOOSE)
            practise(session, &met.items[menu.chosen]);
    }
    enemies_fini(&met);
}
