// Reads rules files, built-in ones and users' alike. It reports every mistake that it finds.
#ifndef KIRIMAI_STORE_RULES_READER_H
#define KIRIMAI_STORE_RULES_READER_H

#include "store/rules/layers.h"

// What to do beside reading one file. All zeros opens no other file, and refuses rules that would
// need one.
typedef struct {
    bool follow_base;
    Layers layers;
    Lines *undigested; // the keys that a recording keeps outside its digest, or NULL

    // With either of these, every difficulty is checked, and the result has the changes of none.
    ErrorSink *warnings; // is told of what does nothing in rules that have no mistakes
    FILE *resolved;      // is given the rules as one file, with `base` and `like` worked out
} RulesRequest;

// Each returns Rules for the caller to pass to rules_free, or NULL after at least one error.

// By name or path, following `base`. game.name is that of built-in rules, or else the file's.
Rules *rules_load(const char *name, ErrorSink *sink);
Rules *rules_load_with(const char *name, const Layers *layers, ErrorSink *sink);
Rules *rules_load_as(const char *name, const RulesRequest *request, ErrorSink *sink);
Rules *rules_read_as(Lines *lines, const RulesRequest *request, ErrorSink *sink);

#endif
