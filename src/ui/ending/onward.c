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
    const int row = dialog_choose(session, match, &menu) ? menu.chosen : ROW_TITLE;
    if (row == ROW_AGAIN)
        return NEXT_AGAIN;
    if (row == ROW_ONWARD)
        memcpy(session->next_game, game->leads_to, NAME_SIZE);
    session->is_bare = false; // From here on, it is as if the title menu had begun it.
    return back_to_title(session);
}
