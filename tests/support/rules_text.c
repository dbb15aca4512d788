#include "support/rules_text.h"

#include <stdlib.h>
#include <string.h>

#include "store/recording/recording.h"
#include "store/rules/reader.h"
#include "store/rules/writer.h"

static void note(void *context, const Error *error) {
    Complaints *complaints = context;
    const size_t used = strlen(complaints->text);
    snprintf(complaints->text + used, sizeof complaints->text - used, "%s\n", error->message);
    complaints->count++;
}

Rules *rules_try_with(const char *text, size_t size, const Layers *layers, Complaints *complaints) {
    Lines lines;
    lines_from_memory(&lines, "test.ini", text, size);
    *complaints = (Complaints){.count = 0};
    return rules_read_as(&lines, &(RulesRequest){.follow_base = true, .layers = *layers},
                         &(ErrorSink){note, complaints, 0});
}

Rules *rules_try(const char *text, size_t size, Complaints *complaints) {
    return rules_try_with(text, size, &(Layers){0}, complaints);
}

Rules *rules_from_text_at(const char *difficulty, const char *text) {
    Complaints complaints;
    Layers layers = {0};
    snprintf(layers.difficulty, sizeof layers.difficulty, "%s", difficulty);
    Rules *rules = rules_try_with(text, strlen(text), &layers, &complaints);
    if (!rules) {
        fputs(complaints.text, stderr);
        abort();
    }
    return rules;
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
