// Rules that are accepted must come back the same after being written, and must play, draw, record
// and verify under each bot and under random buttons.
#include "fuzz/trial.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "support/rules_text.h"

enum { BOT_TICKS = 200 };

// Any other base would be a path made up by the fuzzer.
static bool builds_on_built_in(const char *text, size_t size) {
    for (const BuiltInRules *rules = built_in_rules; rules->name; rules++) {
        char start[64];
        const size_t length =
            (size_t)snprintf(start, sizeof start, "[game]\nbase = %s\n", rules->name);
        if (size >= length && memcmp(text, start, length) == 0)
            return true;
    }
    return false;
}

// With no difficulty, it reads them as `kirimai check` does.
static Rules *read_rules(const char *text, size_t size, const DifficultyRules *difficulty) {
    Lines lines;
    lines_from_memory(&lines, "fuzz.ini", text, size);
    RulesRequest request = {.follow_base = builds_on_built_in(text, size),
                            .warnings = difficulty ? NULL : &(ErrorSink){0}};
    if (difficulty)
        memcpy(request.layers.difficulty, difficulty->name, NAME_SIZE);
    return rules_read_as(&lines, &request, &(ErrorSink){0});
}

// The text picks the seats, the weapons and the wave, so a failure depends on nothing else.
static Setup setup_for(const Rules *rules, uint64_t roll) {
    Setup setup = {.seed = (uint32_t)roll, .scale = 1, .seats = rules->game.seats};
    if (random_below(hash_mix(roll, 2), 3) == 0)
        setup.seats = 2 + (int)random_below(hash_mix(roll, 3), MAX_SEATS - 1);
    if (rules_last_wave(rules) > 0 && random_below(hash_mix(roll, 4), 2) == 0)
        setup.first_wave =
            1 + (int)random_below(hash_mix(roll, 5), (uint32_t)rules_last_wave(rules));
    for (int seat = 0; rules->weapon_count > 0 && seat < setup.seats; seat++)
        setup.weapons[seat] =
            (int)random_below(hash_mix(roll, 6 + (uint64_t)seat), (uint32_t)rules->weapon_count);
    for (int i = 0; setup.first_wave > 0 && i < rules->upgrade_count; i++)
        setup.upgrades.times[i] =
            rules->upgrades[i].times > 0 && random_below(hash_mix(roll, 10 + (uint64_t)i), 4) == 0;
    return setup;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Rules *checked = read_rules((const char *)data, size, NULL);
    if (!checked)
        return 0;
    const DifficultyRules *any = &checked->difficulties[size % (size_t)checked->difficulty_count];
    Rules *rules = read_rules((const char *)data, size, any);
    insist(rules, &(Error){.message = "rules that pass the check fail at one difficulty"});
    rules_free(checked);
    char *text = rules_to_text(rules);
    Rules *again = read_rules(text, strlen(text), &rules->difficulty);
    char *text_again = again ? rules_to_text(again) : NULL;
    insist(text_again && strcmp(text, text_again) == 0,
           &(Error){.message = "the rules came back changed"});
    uint64_t roll = stored_rules_checksum(text);
    Buttons buttons[TRIAL_TICKS];
    for (uint64_t tick = 0; tick < TRIAL_TICKS; tick++)
        buttons[tick] = (Buttons)random_below(hash_mix(0, tick / 16), BUTTON_FORFEIT);
    play_trial(rules, (Trial){setup_for(rules, roll), TRIAL_TICKS, .buttons = buttons});
    for (BotKind bot = 0; bot_names[bot]; bot++) {
        roll = hash_mix(roll, 0);
        play_trial(rules, (Trial){setup_for(rules, roll), BOT_TICKS, .bot = bot});
    }
    free(text_again);
    rules_free(again);
    free(text);
    rules_free(rules);
    return 0;
}
