// Usage: wounded RULES RECORDING
// Leaves the hero with half its health, and prints the damage of its first hit. It fails if there
// is none, or if the recording does not play as it was made.
#include "store/recording/playback.h"
#include "store/recording/reader.h"
#include "store/rules/reader.h"

static Game game;
static Error error;

static int first_damage(const Rules *rules) {
    bool sound = game_init(&game, rules, (Setup){.seed = 1, .scale = 1}, &error);
    if (sound)
        healths_edit(&game.world.healths, game.world.seats.heroes[0])->now /= 2;
    while (sound && game.world.hits.count == 0 && game.ticks < TICKS_PER_SECOND)
        sound = game_tick(&game, (TickInput){{BUTTON_ATTACK}}, &error);
    const int damage = game.world.hits.count > 0 ? game.world.hits.items[0].damage : 0;
    game_fini(&game);
    return damage;
}

static bool verifies(const char *path) {
    static Recording recording;
    bool is_same = recording_load(&recording, path, &error) &&
                   game_init(&game, recording.rules, recording.header.setup, &error);
    while (is_same && game.ticks < recording_length(&recording))
        is_same = playback_tick(&recording, &game, &error) == PLAYBACK_SAME;
    game_fini(&game);
    recording_fini(&recording);
    return is_same;
}

int main(int argc, char **argv) {
    Rules *rules = argc == 3 ? rules_load(argv[1], &(ErrorSink){0}) : NULL;
    const int damage = rules ? first_damage(rules) : 0;
    rules_free(rules);
    printf("%d\n", damage);
    return damage > 0 && verifies(argv[2]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
