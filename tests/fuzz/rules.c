// Rules that are accepted must play, and must come back the same after being written.
#include "fuzz/trial.h"
#include "store/rules/reader.h"
#include "support/rules_text.h"

static Rules *read_whole(const char *text, size_t size) {
    Lines lines;
    lines_from_memory(&lines, "fuzz.ini", text, size);
    // A base would be a path made up by the fuzzer, so none is followed.
    return rules_read(&lines, false, &(ErrorSink){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Rules *rules = read_whole((const char *)data, size);
    if (!rules)
        return 0;
    char *text = rules_to_text(rules);
    Rules *again = read_whole(text, strlen(text));
    char *text_again = again ? rules_to_text(again) : NULL;
    if (!text_again || strcmp(text, text_again) != 0)
        abort();
    Buttons buttons[TRIAL_TICKS];
    for (uint64_t tick = 0; tick < TRIAL_TICKS; tick++)
        buttons[tick] = (Buttons)random_below(hash_mix(0, tick / 16), 64);
    play_trial(rules, buttons);
    free(text_again);
    rules_free(again);
    free(text);
    rules_free(rules);
    return 0;
}
