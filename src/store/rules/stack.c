#include "store/rules/stack.h"

#include <string.h>

#include "store/fs/files.h"
#include "store/rules/compare.h"
#include "store/rules/source.h"

enum { NO_FILE = -1 };

// The files that have been read, by their places in the draft.
typedef struct {
    Draft *draft;
    const RulesRequest *request;
    Layer layers[MAX_RULES_FILES]; // until each is laid
    int bases[MAX_RULES_FILES];    // the file that each builds on, or NO_FILE
    int first_mod;                 // the files before it are the rules and their bases
} Stack;

static int read_file(Stack *stack, Lines *lines) {
    Draft *draft = stack->draft;
    const int file = draft->file_count++;
    draft->files[file] = draft_keep(draft, lines->name);
    stack->layers[file] = layer_read(draft, lines, file);
    stack->bases[file] = NO_FILE;
    return file;
}

static int find_file(const Draft *draft, const RulesSource *source) {
    for (int file = 0; file < draft->file_count; file++)
        if (draft->files[file] &&
            (source->built_in != NULL) == draft_is_built_in(draft, (Place){.file = file}) &&
            (source->built_in ? strcmp(draft->files[file], source->path.text) == 0
                              : file_is_same(draft->files[file], source->path.text)))
            return file;
    return NO_FILE;
}

// NULL if it builds on nothing.
static const DraftValue *base_of(const Layer *layer) {
    const DraftValue *base = layer_game_value(layer, "base");
    return base && !text_equal_any_case(base->text, "none") ? base : NULL;
}

// Reads it, unless it is below `top` already. NO_FILE after a mistake.
static int find_base(Stack *stack, const DraftValue *base, int top) {
    Draft *draft = stack->draft;
    RulesSource source;
    Error error;
    int file = NO_FILE;
    if (!stack->request->follow_base) {
        error_set(&error, "these rules must be whole, and cannot build on others");
    } else if (rules_source_open(&source, base->text, draft->files[base->place.file], &error)) {
        const int known = find_file(draft, &source);
        if (known >= top)
            error_set(&error, "%s builds on itself without end", source.path.text);
        else if (known == NO_FILE && draft->file_count == MAX_RULES_FILES)
            error_set(&error, "the files build on each other without end, or more than %d deep",
                      MAX_RULES_FILES);
        else
            file = known == NO_FILE ? read_file(stack, &source.lines) : known;
        lines_close(&source.lines);
    }
    if (file == NO_FILE)
        draft_mistake(draft, base->place, "base: %s", error.message);
    draft->broken |= file == NO_FILE;
    return file;
}

// Reads what the last file builds on, down to one that has no base or has been laid.
static void read_bases(Stack *stack) {
    const int top = stack->draft->file_count - 1;
    for (int file = top; file >= top; file = stack->bases[file]) {
        const DraftValue *base = base_of(&stack->layers[file]);
        stack->bases[file] = base ? find_base(stack, base, top) : NO_FILE;
    }
}

// The files whose keys a mod may override without its author's knowledge: all other mods, and the
// rules too if they are a mod of some game, but nothing that it builds on.
static FileSet rivals_of(const Stack *stack, int mod) {
    FileSet rivals = {{false}};
    for (int file = 0; mod >= stack->first_mod && file < stack->draft->file_count; file++)
        rivals.has[file] =
            file >= stack->first_mod || (!draft_is_built_in(stack->draft, (Place){.file = file}) &&
                                         stack->bases[file] != NO_FILE);
    for (int file = mod; file != NO_FILE; file = stack->bases[file])
        rivals.has[file] = false;
    return rivals;
}

static void lay(Stack *stack, int file) {
    Draft *draft = stack->draft;
    const RulesRequest *request = stack->request;
    const bool is_mod = file >= stack->first_mod;
    const bool tells_clashes = request->clashes && is_mod && !draft->broken;
    const bool tells_changes = request->changes && draft->own.has[file] && !draft->broken &&
                               (is_mod || stack->bases[file] != NO_FILE);
    const Clashes clashes = {rivals_of(stack, file), request->clashes, request->hides_folders};
    Layer below = tells_clashes || tells_changes ? layer_copy(draft, &draft->written) : (Layer){0};
    if (tells_clashes)
        compare_keys_of_mods(draft, &stack->layers[file], &clashes);
    // A mod leaves alone the story that another file of the user's tells.
    FileSet silenced;
    for (int other = 0; other < MAX_RULES_FILES; other++)
        silenced.has[other] = !is_mod || draft_is_built_in(draft, (Place){.file = other});
    draft_lay_file(draft, &stack->layers[file], &silenced);
    if (tells_clashes)
        compare_sections_of_mods(draft, &below, file, &clashes);
    if (tells_changes)
        compare_with_below(draft, &below, file, request->changes);
    layer_fini(&below);
}

// The first of a mod's bases that is a game of its own and has not been laid, or NO_FILE.
static int other_game(const Stack *stack, int mod) {
    for (int file = mod + 1; file < stack->draft->file_count; file++)
        if (draft_is_built_in(stack->draft, (Place){.file = file}) ||
            (!base_of(&stack->layers[file]) && layer_game_value(&stack->layers[file], "hero")))
            return file;
    return NO_FILE;
}

static void lay_mod_with_bases(Stack *stack, int mod) {
    Draft *draft = stack->draft;
    read_bases(stack);
    const int game = other_game(stack, mod);
    if (game != NO_FILE && !draft->out_of_memory) {
        draft_mistake(draft, base_of(&stack->layers[game - 1])->place,
                      "base: this mod is for %s, and the game is %s; give --rules %s, or take out "
                      "this line",
                      draft->files[game], draft->files[0], draft->files[game]);
        draft->broken = true;
    }
    for (int file = draft->file_count; file-- > mod;)
        if (game == NO_FILE)
            lay(stack, file);
        else
            layer_fini(&stack->layers[file]);
}

static void break_off(Draft *draft, const Error *error) {
    draft_add_error(draft, (Place){.file = draft->file_count}, error);
    draft->broken = true;
}

// A file is laid only once, so that what it adds to a list is not added twice.
static void lay_mod(Stack *stack, const char *name) {
    Draft *draft = stack->draft;
    RulesSource source;
    Error error;
    if (!rules_source_open(&source, name, NULL, &error)) {
        break_off(draft, &error);
        return;
    }
    const int known = find_file(draft, &source);
    if (source.built_in) {
        error_set(&error, "%s is a game, and not a mod; give --rules %s", source.path.text,
                  source.path.text);
        break_off(draft, &error);
    } else if (known != NO_FILE) {
        draft->own.has[known] = true;
    } else if (draft->file_count == MAX_RULES_FILES) {
        error_at(&error, name, 0, "a game takes at most %d files of rules, with their bases",
                 MAX_RULES_FILES);
        break_off(draft, &error);
    } else {
        const int mod = read_file(stack, &source.lines);
        draft->own.has[mod] = true;
        lay_mod_with_bases(stack, mod);
    }
    lines_close(&source.lines);
}

void draft_lay_files(Draft *draft, Lines *lines, const RulesRequest *request) {
    const StringList mods = request->layers.mods;
    Stack stack = {.draft = draft, .request = request};
    read_file(&stack, lines);
    read_bases(&stack);
    stack.first_mod = draft->file_count;
    draft->own.has[0] = mods.count == 0 || !draft_is_built_in(draft, (Place){.file = 0});
    for (int file = stack.first_mod; file-- > 0;)
        lay(&stack, file);
    for (int i = 0; i < mods.count; i++)
        lay_mod(&stack, mods.items[i]);
}
