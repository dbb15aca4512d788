// The end of a lesson, which leads the player on to the game that it teaches.
#include "ui/screens/screens.h"

Next screen_onward(Session *session, const Match *match) {
    enum { ROW_ONWARD, ROW_AGAIN, ROW_TITLE };
    const GameRules *game = &match->recording.rules->game;
    Words onward, again;
    words_format(&onward, "Begin the %s", game->leads_to);
    words_format(&again, "Play the %s again", game->name);
    Menu menu = {
        .title = "Well done", .banner = BANNER_VICTORY, .keys = "Enter choose   Esc title"};
    menu_add_text(&menu, onward.text);
    menu_add_text(&menu, again.text);
    menu_add_text(&menu, "Title menu");
    if (!dialog_choose(session, match, &menu))
        return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
    if (menu.chosen == ROW_ONWARD)
        memcpy(session->next_game, game->leads_to, NAME_SIZE);
    return menu.chosen == ROW_AGAIN ? NEXT_AGAIN : NEXT_TITLE;
}
