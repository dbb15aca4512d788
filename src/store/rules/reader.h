// Reads rules files, built-in ones and users' alike. It reports every mistake that it finds.
#ifndef KIRIMAI_STORE_RULES_READER_H
#define KIRIMAI_STORE_RULES_READER_H

#include "game/rules.h"
#include "store/text/lines.h"

// Each returns Rules for the caller to pass to rules_free, or NULL after at least one error.

// By name or path, following `base`. game.name is that of built-in rules, or else the file's.
Rules *rules_load(const char *name, ErrorSink *sink);
// Without follow_base it opens no other file, and refuses rules that would need one.
Rules *rules_read(Lines *lines, bool follow_base, ErrorSink *sink);

#endif
