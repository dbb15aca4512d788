// Reads rules files, built-in ones and users' alike. It reports every mistake that it finds.
#ifndef KIRIMAI_STORE_RULES_READER_H
#define KIRIMAI_STORE_RULES_READER_H

#include "store/rules/keys.h"
#include "store/rules/layers.h"

// What a file does to a section.
typedef enum { KEY_CHANGED, SECTION_IS_NEW, SECTION_IS_DROPPED } RulesChangeKind;

// One thing that a file changes in the rules below it. Its strings last only while it is reported.
typedef struct {
    RulesChangeKind kind;
    const char *file;
    long line;
    SectionKind section_kind;
    const char *section;
    const char *difficulty; // at which alone the key is changed, or empty
    const RuleKey *key;     // these three are only for KEY_CHANGED
    const char *before, *after;
} RulesChange;

// Where each of them is sent.
typedef struct {
    void (*report)(void *context, const RulesChange *change);
    void *context;
} ChangeSink;

// What to do beside reading one file. All zeros opens no other file, and refuses rules that would
// need one.
typedef struct {
    bool follow_base;
    Layers layers;
    Lines *undigested; // the keys that a recording keeps outside its digest, or NULL

    const ChangeSink *changes; // is told what the file and each mod change, or NULL
    ErrorSink *clashes;        // is warned where one mod overrides another, or NULL
    bool hides_folders;        // from those warnings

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
