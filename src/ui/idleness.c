#include "ui/idleness.h"

#include "ui/wording.h"
#include "view/hud/news_bar.h"

static const Micros longest_warning = 60 * SECOND;

static bool watches_or_waits(const Client *client) {
    const LobbyState *lobby = client_lobby(client);
    const int seat = client_seat(client);
    if (lobby->state == GAME_OVER)
        return seat >= 0 && lobby->seats[seat].wants_rematch;
    return seat < 0 || lobby->state == GAME_WAITING;
}

static void warn(Loop *loop, Micros now) {
    const Micros idle_at = loop_idle_at(loop);
    if (idle_at == NEVER || now >= idle_at || loop->leaving || loop->source == TICKS_FROM_KEY)
        return;
    const Micros warn_at = idle_at - micros_min(longest_warning, loop->idle_limit / 2);
    const int seconds = (int)((idle_at - now + SECOND - 1) / SECOND);
    loop_redraw_at(loop, micros_max(warn_at, idle_at - (seconds - 1) * SECOND));
    if (now < warn_at || !loop->drawn)
        return;
    Words words;
    words_format(&words, "Still there? Press a key, or you are let go in %d s.", seconds);
    news_bar_draw(loop->canvas, COLOUR_YELLOW, words.text, (NewsKey[2]){0});
}

// Nobody watches from behind a dead link, which would otherwise keep its place for ever.
void idleness_prepare(Loop *loop, const Client *client, bool runs_replay) {
    const Micros now = clock_now();
    if (loop->excuses_idleness)
        loop->idle_since = now;
    loop->excuses_idleness = (client ? watches_or_waits(client) : runs_replay) &&
                             !link_is_stalled(terminal_link(loop->terminal), now);
    warn(loop, now);
}
