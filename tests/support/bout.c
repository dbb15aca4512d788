#include "support/bout.h"

#include "store/recording/reader.h"
#include "store/recording/writer.h"
#include "store/text/memstream.h"
#include "support/test.h"

const char skirmish_rules[] =
    "[game]\nhero = hero\nhero_x = 50\nhero_y = 40\nwidth = 100\nheight = 80\nchoice_time = 120\n"
    "[animation still]\nloop = yes\n"
    "[animation swing]\nweapon_from = -90\nweapon_to = 90\ncut = 1\n"
    "[actor hero]\nteam = 0\nradius = 5\nspeed = 2\nhealth = 50\nmercy = 30\nreach = 4\naim = 1.5\n"
    "idle = still\nattack = swing\n"
    "[actor wolf]\nradius = 5\nhealth = 1\ntouch = 1\nscore = 10\nidle = still\n"
    "[wave 1]\nspawn = wolf\ndelay = 5\n"
    "[wave 2]\nspawn = 2 wolf\ndelay = 5\ninterval = 5\n"
    "[wave 3]\nspawn = wolf\ndelay = 5\n"
    "[upgrade a longer=blade]\ntimes = 2\nreach = +0.5\n";

void bout_begin(Bout *bout, Rules *rules, uint32_t seed) {
    bout_begin_with(bout, rules, (Setup){.seed = seed, .scale = 1});
}

void bout_begin_with(Bout *bout, Rules *rules, Setup setup) {
    Error error;
    *bout = (Bout){.recording = {.rules = rules}};
    REQUIRE(game_init(&bout->game, rules, setup, &error));
    REQUIRE(recording_begin(&bout->recording, (RecordingHeader){.built_in = true}, &bout->game,
                            &error));
}

void bout_fini(Bout *bout) {
    game_fini(&bout->game);
    recording_fini(&bout->recording);
}

void bout_tick(Bout *bout, Buttons buttons) {
    bout_tick_all(bout, (TickInput){{buttons}});
}

void bout_tick_all(Bout *bout, TickInput input) {
    Error error;
    REQUIRE(game_tick(&bout->game, input, &error));
    REQUIRE(recording_add_input(&bout->recording, &bout->game, input, &error));
}

void bout_let_bot_play(Bout *bout, int64_t last_tick) {
    Bot bots[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bots[seat] = (Bot){.kind = BOT_SKILLED, .seat = seat};
    while (!game_is_over(&bout->game) && bout->game.ticks < last_tick) {
        TickInput input = {{0}};
        for (int seat = 0; seat < setup_seats(&bout->game.setup); seat++)
            REQUIRE(bot_play(&bots[seat], &bout->game.world, &input.seats[seat]));
        bout_tick_all(bout, input);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&bots[seat]);
}

static void start_game(Bout *bout) {
    Error error;
    game_fini(&bout->game);
    REQUIRE(game_init(&bout->game, bout->recording.rules, bout->recording.header.setup, &error));
}

static Playback play_on(Bout *bout, Playback playback, Error *error) {
    while (playback == PLAYBACK_SAME && bout->game.ticks < recording_length(&bout->recording))
        playback = playback_tick(&bout->recording, &bout->game, error);
    return playback;
}

Playback bout_verify(Bout *bout, Error *error) {
    start_game(bout);
    return play_on(bout, playback_start(&bout->recording, &bout->game, error), error);
}

Playback bout_resume(Bout *bout, Error *error) {
    const Recording *recording = &bout->recording;
    start_game(bout);
    REQUIRE(game_restore(&bout->game, recording_checkpoint(recording, recording_length(recording)),
                         error));
    return play_on(bout, PLAYBACK_SAME, error);
}

char *bout_text(const Bout *bout) {
    Memstream stream;
    Error error;
    if (memstream_open(&stream))
        recording_write(stream.out, &bout->recording, &(Bookmark){0});
    if (!memstream_close(&stream, &error))
        abort();
    return stream.text;
}

bool bout_read(Bout *bout, const char *text, size_t size, Error *error) {
    Lines lines;
    *bout = (Bout){0};
    lines_from_memory(&lines, "a.rec", text, size);
    return recording_read(&bout->recording, &lines, error);
}
