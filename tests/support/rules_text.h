// Rules from a string, for tests, benchmarks and fuzz targets.
#ifndef KIRIMAI_TESTS_SUPPORT_RULES_TEXT_H
#define KIRIMAI_TESTS_SUPPORT_RULES_TEXT_H

#include "store/rules/layers.h"

typedef struct {
    char text[16384]; // a line for each
    int count;
} Complaints;

// As the file "test.ini". NULL if there were complaints.
Rules *rules_try(const char *text, size_t size, Complaints *complaints);
Rules *rules_try_with(const char *text, size_t size, const Layers *layers, Complaints *complaints);
// As `kirimai check`, whose warnings are among the complaints and fail nothing.
bool rules_text_passes_check(const char *text, Complaints *complaints);
// These abort if there are any.
Rules *rules_laid(const char *text, Layers layers);
Rules *rules_from_text(const char *text);
Rules *rules_from_text_at(const char *difficulty, const char *text);
uint64_t rules_text_digest(const char *text, int seats);
// As rules_write gives them. The caller frees it.
char *rules_to_text(const Rules *rules);
// It aborts if there is none.
const ActorRules *rules_actor_named(const Rules *rules, const char *name);

#endif
