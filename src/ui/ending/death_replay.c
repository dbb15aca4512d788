#include "ui/ending/death_replay.h"

#include "view/raster/tint.h"

// The last frame stays for so many of the replay's ticks.
enum { SLOWDOWN = 2, HOLD_TICKS = 15 };

DeathReplay death_replay_of(const Session *session, const Match *match, Rewind *rewind,
                            Micros begins_at) {
    const int viewer = match->plan.viewer;
    Game *game =
        game_summary_for(&match->game, viewer).killer ? rewind_go_back(rewind, match) : NULL;
    if (!game)
        return (DeathReplay){0};
    return (DeathReplay){rewind,
                         game,
                         scene_of(&game->world, viewer),
                         game->ticks,
                         micros_max(begins_at, clock_now()),
                         SLOWDOWN * ticker_start(0, session->loop.speed).period};
}

// The cue is shown as it was, since that is what the player was to answer.
static bool play_until(DeathReplay *replay, const Match *match, const Look *look, int64_t tick) {
    const World *world = &replay->game->world;
    while (replay->game->ticks < tick && replay->game->ticks < match->game.ticks) {
        if (playback_tick(&match->recording, replay->game, &(Error){0}) != PLAYBACK_SAME)
            return false;
        scene_advance(&replay->scene, world);
        cue_advance(&replay->scene.cue, world, replay->scene.viewer, look->reaction,
                    look->round_trip);
    }
    return true;
}

// The bottom line is where it hides nothing of the fight.
static void draw_mark(Canvas *canvas, int64_t done, int64_t whole) {
    enum { WIDTH = 16 };
    const int row = canvas->rows - 1;
    const Ink pen = on_panel(COLOUR_PLAIN, STYLE_BOLD);
    char bar[WIDTH + 1] = "";
    for (int i = 0; i < WIDTH; i++)
        bar[i] = i < done * WIDTH / whole ? '#' : '.';
    Words words;
    words_format(&words, " [%s] half speed. Any key skips.", bar);
    canvas_fill(canvas, 0, row, canvas->columns, ' ', pen);
    const int end =
        canvas_text(canvas, 0, row, " << REPLAY ", ink(COLOUR_YELLOW, STYLE_BOLD | STYLE_REVERSE));
    canvas_text(canvas, end, row, words.text, pen);
}

bool death_replay_draw(Session *session, DeathReplay *replay, const Match *match) {
    const int64_t done = (clock_now() - replay->begins_at) / replay->period,
                  whole = match->game.ticks - replay->first_tick;
    Look look = screen_look(session, match);
    look.message = ""; // so that no hint asks for a key
    if (done >= whole + HOLD_TICKS || !play_until(replay, match, &look, replay->first_tick + done))
        return false;
    scene_draw(&replay->scene, &replay->game->world, replay->game->ticks, &look, &session->canvas);
    if (terminal_fits_game(&session->terminal))
        draw_mark(&session->canvas, done, whole);
    loop_redraw_at(&session->loop, replay->begins_at + (done + 1) * replay->period);
    return true;
}

void death_replay_end(DeathReplay *replay) {
    rewind_fini(replay->rewind);
    *replay = (DeathReplay){0};
}
