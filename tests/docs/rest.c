// Usage: rest RULES
// Leaves the hero with 1 health, lets two seconds pass, and prints its health.
#include "game/game.h"
#include "store/rules/reader.h"

int main(int argc, char **argv) {
    static Game game;
    Error error;
    Rules *rules = argc == 2 ? rules_load(argv[1], &(ErrorSink){0}) : NULL;
    bool sound = rules && game_init(&game, rules, (Setup){.seed = 1, .scale = 1}, &error);
    if (sound)
        healths_edit(&game.world.healths, game.world.seats.heroes[0])->now = 1;
    for (int tick = 0; sound && tick < 2 * TICKS_PER_SECOND; tick++)
        sound = game_tick(&game, (TickInput){{0}}, &error);
    if (sound)
        printf("%d\n", game_summary(&game).health);
    game_fini(&game);
    rules_free(rules);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
