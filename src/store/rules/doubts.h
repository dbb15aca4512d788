// Lines that are valid, and yet seem not to say what was meant. Only their text shows it, so they
// are noted while a file is read, and later become warnings, or explain an error.
#ifndef KIRIMAI_STORE_RULES_DOUBTS_H
#define KIRIMAI_STORE_RULES_DOUBTS_H

#include "store/rules/draft.h"
#include "store/text/ini.h"

// A comment that seems to be the rest of the value, as in "title = Room #2".
void doubt_comment(Draft *draft, const DraftSection *section, const DraftValue *value,
                   const IniLine *line);
// A + that adds nothing, as in an actor's "health = +2" or in "spawn = archer, +2 hound".
void doubt_plus(Draft *draft, const DraftSection *section, const DraftValue *value);
// Sections that seem meant as new ones, though draft->written has their names. A section that is
// `like` itself says that it knows, and loses that key here.
void doubt_names(Draft *draft, Layer *layer);

#endif
