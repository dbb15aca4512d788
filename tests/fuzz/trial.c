#include "fuzz/trial.h"

#include "game/queries/deeds.h"
#include "store/recording/playback.h"
#include "store/recording/reader.h"
#include "store/recording/writer.h"
#include "store/text/memstream.h"

void insist(bool condition, const Error *error) {
    if (condition)
        return;
    fprintf(stderr, "fuzz: %s\n", error->message);
    abort();
}

bool is_past_a_limit(const Error *error) {
    return strstr(error->message, "limit") != NULL;
}

void draw_frame(const Scene *scene, const Game *game) {
    for (int lit = 0; lit < 2; lit++) {
        const Look look = {.lit = lit,
                           .unicode = true,
                           .glyphs = (Glyphs)(game->ticks % 3),
                           .colliders = game->ticks % 4 == 0,
                           .show_tick = true};
        Canvas canvas = {0};
        if (canvas_resize(&canvas, CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS))
            scene_draw(scene, &game->world, game->ticks, &look, &canvas);
        canvas_fini(&canvas);
    }
}

char *text_of(const Recording *recording) {
    Memstream stream;
    Error error;
    if (memstream_open(&stream))
        recording_write(stream.out, recording, &(Bookmark){0});
    insist(memstream_close(&stream, &error), &error);
    return stream.text;
}

bool read_text(Recording *recording, const char *text, size_t size, Error *error) {
    Lines lines;
    lines_from_memory(&lines, "fuzz.rec", text, size);
    return recording_read(recording, &lines, error);
}

static void play_on(const Recording *recording, Game *game) {
    Error error;
    while (game->ticks < recording_length(recording))
        insist(playback_tick(recording, game, &error) == PLAYBACK_SAME, &error);
}

static void verify(const Recording *played) {
    static Game game;
    Recording recording;
    Error error;
    char *text = text_of(played);
    insist(read_text(&recording, text, strlen(text), &error), &error);
    insist(!recording_is_damaged(&recording), &recording.damage);
    insist(recording_length(&recording) == recording_length(played) &&
               recording.header.rules_digest == played->header.rules_digest,
           &(Error){.message = "the recording came back changed"});
    insist(game_init(&game, recording.rules, recording.header.setup, &error), &error);
    insist(playback_start(&recording, &game, &error) == PLAYBACK_SAME, &error);
    play_on(&recording, &game);
    if (recording.checkpoints.count > 1) {
        insist(game_restore(&game, recording_checkpoint(&recording, game.ticks), &error), &error);
        play_on(&recording, &game);
    }
    game_fini(&game);
    recording_fini(&recording);
    free(text);
}

static TickInput steer(Bot bots[MAX_SEATS], const Game *game, const Trial *trial) {
    TickInput input = {{0}};
    for (int seat = 0; seat < setup_seats(&game->setup); seat++) {
        if (trial->buttons)
            input.seats[seat] = trial->buttons[(game->ticks + INT64_C(50) * seat) % trial->ticks];
        else if (!bot_play(&bots[seat], &game->world, &input.seats[seat]))
            abort();
    }
    return input;
}

static void play(Game *game, Recording *recording, const Trial *trial) {
    static Bot bots[MAX_SEATS];
    const World *world = &game->world;
    Scene scene = scene_of(world, 0);
    DeedJudge judge = {0};
    Error error;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bots[seat] = (Bot){.kind = trial->bot, .seat = seat};
    while (game->ticks < trial->ticks && !game_is_over(game) &&
           entities_count(&world->entities) <= TRIAL_ENTITIES) {
        const TickInput input = steer(bots, game, trial);
        if (!game_tick(game, input, &error)) {
            insist(is_past_a_limit(&error), &error);
            break;
        }
        insist(recording_add_input(recording, game, input, &error), &error);
        deeds_judge(&judge, world);
        scene_advance(&scene, world);
        if (game->ticks % 97 == 1 || game_is_over(game)) {
            cue_advance(&scene.cue, world, 0, USUAL_REACTION, 0);
            draw_frame(&scene, game);
        }
    }
    JOIN (entity, &world->positions)
        insist(isfinite(vec_dot(*positions_at(&world->positions, entity), vec(1, 1))),
               &(Error){.message = "a position is not a number"});
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&bots[seat]);
}

void play_trial(Rules *rules, Trial trial) {
    static Game game;
    Recording recording = {.rules = rules};
    Error error;
    if (rules_most_fighters(rules) > TRIAL_ENTITIES)
        return;
    if (game_init(&game, rules, trial.setup, &error)) {
        insist(recording_begin(&recording, (RecordingHeader){0}, &game, &error), &error);
        play(&game, &recording, &trial);
        verify(&recording);
    } else {
        insist(is_past_a_limit(&error), &error);
    }
    game_fini(&game);
    recording.rules = NULL; // They stay the caller's.
    recording_fini(&recording);
}
