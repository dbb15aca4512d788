#include "support/rules_text.h"

#include <stdlib.h>
#include <string.h>

#include "store/recording/recording.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"
#include "store/rules/writer.h"

static void note(void *context, const Error *error) {
    Complaints *complaints = context;
    const size_t used = strlen(complaints->text);
    snprintf(complaints->text + used, sizeof complaints->text - used, "%s\n", error->message);
    complaints->count++;
}

static Rules *read_text(const char *text, size_t size, const Layers *layers, bool warns,
                        Complaints *complaints) {
    Lines lines;
    lines_from_memory(&lines, "test.ini", text, size);
    *complaints = (Complaints){.count = 0};
    ErrorSink sink = {note, complaints, 0};
    const RulesRequest request = {
        .follow_base = true, .layers = *layers, .warnings = warns ? &sink : NULL};
    return rules_read_as(&lines, &request, &sink);
}

Rules *rules_try_with(const char *text, size_t size, const Layers *layers, Complaints *complaints) {
    return read_text(text, size, layers, false, complaints);
}

Rules *rules_try(const char *text, size_t size, Complaints *complaints) {
    return rules_try_with(text, size, &(Layers){0}, complaints);
}

bool rules_text_passes_check(const char *text, Complaints *complaints) {
    Rules *rules = read_text(text, strlen(text), &(Layers){0}, true, complaints);
    const bool passes = rules != NULL;
    rules_free(rules);
    return passes;
}

Rules *rules_laid(const char *text, Layers layers) {
    Complaints complaints;
    Rules *rules = rules_try_with(text, strlen(text), &layers, &complaints);
    if (!rules) {
        fputs(complaints.text, stderr);
        abort();
    }
    return rules;
}

Rules *rules_from_text_at(const char *difficulty, const char *text) {
    Layers layers = {0};
    snprintf(layers.difficulty, sizeof layers.difficulty, "%s", difficulty);
    return rules_laid(text, layers);
}

Rules *rules_from_text(const char *text) {
    return rules_from_text_at(DEFAULT_DIFFICULTY, text);
}

uint64_t rules_text_digest(const char *text, int seats) {
    Rules *rules = rules_from_text(text);
    uint64_t digest;
    if (!rules_digest(&digest, rules, &(Setup){.seats = seats}, &(Error){0}))
        abort();
    rules_free(rules);
    return digest;
}

char *rules_to_text(const Rules *rules) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        abort();
    rules_write(out, rules);
    fclose(out);
    return text;
}

const ActorRules *rules_actor_named(const Rules *rules, const char *name) {
    int index;
    Error error;
    if (!rules_find_section(rules, SECTION_ACTOR, name, &index, &error)) {
        fputs(error.message, stderr);
        abort();
    }
    return &rules->actors[index];
}
