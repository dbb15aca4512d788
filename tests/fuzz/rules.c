// Rules that pass `check` must load at any difficulty, come back the same after being written, and
// play, draw, record and verify. An input is a rules file in which a line "#mod" begins a mod, and
// a line "#set ..." is a --set. The only built-in rules are rules/small.ini: the journey would take
// half a second for each input.
#include <unistd.h>

#include "fuzz/trial.h"
#include "store/rules/assists.h"
#include "store/rules/cast.h"
#include "store/rules/practice.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "store/text/memstream.h"
#include "support/rules_text.h"

enum { MOST_FILES = 4, MOST_SETS = 4, PLAYED_TICKS = 200 };

static char folder[] = "/tmp/kirimai-fuzz-XXXXXX";
static Path files[MOST_FILES]; // 0.ini is the rules, and the others are mods

static void remove_files(void) {
    for (int i = 0; i < MOST_FILES; i++)
        unlink(files[i].text);
}

static void remove_folder(void) {
    remove_files();
    rmdir(folder);
}

// A base with no slash is then looked for in no folder of the user's.
static void make_folder(void) {
    if (!mkdtemp(folder) || setenv("XDG_CONFIG_HOME", folder, 1) != 0)
        abort();
    for (int i = 0; i < MOST_FILES; i++)
        path_format(&files[i], &(Error){0}, "%s/%d.ini", folder, i);
    atexit(remove_folder);
}

// The layers that an input asks for. They point into its text.
typedef struct {
    const char *mods[MOST_FILES], *sets[MOST_SETS];
    Layers layers;
} Unpacked;

static FILE *create(const Path *path) {
    FILE *file = fopen(path->text, "w");
    if (!file)
        abort();
    return file;
}

// Cuts the text up, and writes its files. It fails if a base may be a path that the fuzzer made up.
static bool unpack(Unpacked *input, char *text, size_t size) {
    StringList *mods = &input->layers.mods, *sets = &input->layers.sets;
    mods->items = input->mods;
    sets->items = input->sets;
    remove_files();
    FILE *file = create(&files[0]);
    bool has_path = false;
    for (char *line = text, *end; line < text + size; line = end + 1) {
        end = memchr(line, '\n', (size_t)(text + size - line));
        end = end ? end : text + size;
        *end = '\0';
        const size_t length = (size_t)(end - line);
        has_path |=
            memchr(line, '/', length) && (strcasestr(line, "base") || strlen(line) < length);
        if (strcmp(line, "#mod") == 0 && mods->count + 1 < MOST_FILES) {
            input->mods[mods->count] = files[mods->count + 1].text;
            fclose(file);
            file = create(&files[++mods->count]);
        } else if (strncmp(line, "#set ", strlen("#set ")) == 0 && sets->count < MOST_SETS) {
            input->sets[sets->count++] = line + strlen("#set ");
        } else {
            fwrite(line, 1, length, file);
            fputs(end < text + size ? "\n" : "", file);
        }
    }
    fclose(file);
    return !has_path;
}

static void read_change(void *context, const RulesChange *change) {
    *(size_t *)context += change->key ? strlen(change->before) + strlen(change->after) : 0;
}

// As `kirimai check --diff` and `kirimai rules --resolved` do. The caller frees `resolved`.
static Rules *check(const Layers *layers, char **resolved) {
    Memstream stream;
    Error error;
    if (!memstream_open(&stream))
        abort();
    const RulesRequest request = {.follow_base = true,
                                  .layers = *layers,
                                  .changes = &(ChangeSink){read_change, &(size_t){0}},
                                  .clashes = &(ErrorSink){0},
                                  .warnings = &(ErrorSink){0},
                                  .resolved = stream.out};
    Rules *rules = rules_load_as(files[0].text, &request, &(ErrorSink){0});
    insist(memstream_close(&stream, &error), &error);
    *resolved = stream.text;
    return rules;
}

static void expect_same(const char *written, const char *wanted, const Layers *layers) {
    Layers alone = {0};
    static Complaints complaints;
    memcpy(alone.difficulty, layers->difficulty, NAME_SIZE);
    Rules *again = rules_try_with(written, strlen(written), &alone, &complaints);
    if (!again)
        fputs(complaints.text, stderr);
    char *text = again ? rules_to_text(again) : NULL;
    insist(text && strcmp(text, wanted) == 0, &(Error){.message = "the rules came back changed"});
    free(text);
    rules_free(again);
}

static int roll_below(uint64_t *dice, int count) {
    *dice = hash_mix(*dice, 1);
    return (int)random_below(*dice, (uint32_t)count);
}

static Setup setup_for(const Rules *rules, uint64_t *dice) {
    Setup setup = {.seed = (uint32_t)*dice, .scale = 1, .seats = rules->game.seats};
    if (roll_below(dice, 3) == 0)
        setup.seats = 2 + roll_below(dice, MAX_SEATS - 1);
    if (rules_last_wave(rules) > 0 && roll_below(dice, 2) == 0)
        setup.first_wave = 1 + roll_below(dice, rules_last_wave(rules));
    for (int seat = 0; rules->weapon_count > 0 && seat < setup.seats; seat++)
        setup.weapons[seat] = roll_below(dice, rules->weapon_count);
    for (int i = 0; setup.first_wave > 0 && i < rules->upgrade_count; i++)
        setup.upgrades.times[i] = rules->upgrades[i].times > 0 && roll_below(dice, 4) == 0;
    return setup;
}

// Now and then as the menus would change them: with the assists, or for practice.
static void vary(Rules *rules, uint64_t *dice) {
    const int enemy = roll_below(dice, rules->actor_count), way = roll_below(dice, 8);
    Error error;
    if (cast_of(rules).first_wave[enemy] != NEVER_MET)
        moves_of(&rules->actors[enemy], rules);
    if (way == 0)
        insist(rules_assist(rules, ASSIST_PARRY | ASSIST_HARM, &error), &error);
    else if (way == 1 && practice_has_enemy(rules, enemy))
        practice_lay(rules, enemy, roll_below(dice, MAX_PHASES));
}

// One game, by a bot or by random buttons. Other inputs try the others.
static void play(Rules *rules, uint64_t *dice) {
    Buttons buttons[PLAYED_TICKS];
    for (uint64_t tick = 0; tick < PLAYED_TICKS; tick++)
        buttons[tick] = (Buttons)random_below(hash_mix(*dice, tick / 16), BUTTON_FORFEIT);
    int bots = 0;
    while (bot_names[bots])
        bots++;
    const int player = roll_below(dice, bots + 1);
    const Setup setup = setup_for(rules, dice);
    play_trial(rules, player < bots ? (Trial){setup, PLAYED_TICKS, .bot = (BotKind)player}
                                    : (Trial){setup, PLAYED_TICKS, .buttons = buttons});
}

// The rules themselves seed the dice, so a failure depends on nothing but the input.
static void try_layers(Layers layers) {
    char *resolved;
    Rules *checked = check(&layers, &resolved);
    if (checked) {
        uint64_t dice = stored_rules_checksum(resolved);
        const int difficulty = roll_below(&dice, checked->difficulty_count);
        memcpy(layers.difficulty, checked->difficulties[difficulty].name, NAME_SIZE);
        Error error;
        ErrorSink sink = error_sink_first(&error);
        Rules *rules = rules_load_with(files[0].text, &layers, &sink);
        insist(rules, &error);
        char *text = rules_to_text(rules);
        expect_same(roll_below(&dice, 2) ? text : resolved, text, &layers);
        free(text);
        vary(rules, &dice);
        play(rules, &dice);
        rules_free(rules);
    }
    rules_free(checked);
    free(resolved);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!*files[0].text)
        make_folder();
    char *text = malloc(size + 1);
    Unpacked input = {0};
    if (text && unpack(&input, memcpy(text, data, size), size))
        try_layers(input.layers);
    free(text);
    return 0;
}
