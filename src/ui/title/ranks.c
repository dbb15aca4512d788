// The ladder: each rank's rule, and how far the player has climbed.
#include "ui/title/title.h"

static void add_rank(Menu *menu, const void *rules, int index) {
    menu_add_text(menu, ((const Rules *)rules)->difficulties[index].name);
}

void screen_ranks(Session *session, const Rules *rules) {
    Menu menu = {.title = "Ranks",
                 .count = rules->difficulty_count,
                 .add_row = add_rank,
                 .list = rules,
                 .keys = "Esc back"};
    dialog_choose(session, session->demo, &menu);
}
