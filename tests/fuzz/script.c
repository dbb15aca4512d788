// A script that is accepted must play.
#include "store/recording/script.h"
#include "fuzz/trial.h"
#include "support/rules_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Rules *rules;
    static Script script;
    if (!rules)
        rules =
            rules_from_text("[game]\nbase = arena\n[wave 1]\nlike = 9\ndelay = 0\ninterval = 0\n"
                            "spawn = charger, archer, shield, bomber, splitter\n");
    lines_from_memory(&script.lines, "fuzz.input", (const char *)data, size);
    if (script_read_whole(&script, &(ErrorSink){0})) {
        Buttons buttons[TRIAL_TICKS] = {0};
        int tick = 0;
        for (size_t i = 0; i < script.steps.count; i++)
            for (int held = 0; held < script.steps.items[i].ticks && tick < TRIAL_TICKS; held++)
                buttons[tick++] = script.steps.items[i].input.seats[0];
        play_trial(rules, (Trial){{.seed = 1, .scale = 1}, TRIAL_TICKS, .buttons = buttons});
    }
    script_close(&script);
    return 0;
}
