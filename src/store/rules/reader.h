// Reads rules files, built-in ones and users' alike. It reports every mistake that it finds.
#ifndef KIRIMAI_STORE_RULES_READER_H
#define KIRIMAI_STORE_RULES_READER_H

#include "game/rules.h"
#include "store/text/lines.h"

// What to do beside reading one file. All zeros opens no other file, and refuses rules that would
// need one.
typedef struct {
    bool follow_base;
    const char *const *sets; // keys to change, each as it follows --set
    size_t set_count;
    Lines *aside;        // the keys that a recording keeps outside its digest, or NULL
    ErrorSink *warnings; // is told of what does nothing in rules that have no mistakes, or NULL
} RulesRequest;

// Each returns Rules for the caller to pass to rules_free, or NULL after at least one error.

// By name or path, following `base`. game.name is that of built-in rules, or else the file's.
Rules *rules_load(const char *name, ErrorSink *sink);
Rules *rules_load_with(const char *name, const char *const *sets, size_t count, ErrorSink *sink);
Rules *rules_load_as(const char *name, const RulesRequest *request, ErrorSink *sink);
Rules *rules_read_as(Lines *lines, const RulesRequest *request, ErrorSink *sink);

#endif
