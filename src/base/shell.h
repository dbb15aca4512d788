// Words of a command that sh, bash, zsh and fish all read alike.
#ifndef KIRIMAI_BASE_SHELL_H
#define KIRIMAI_BASE_SHELL_H

#include "base/bytes.h"

// Adds the word, after a space unless it is the first, and quoted if it needs that. It fails for a
// character that a terminal would act on or cannot show, since that could not be copied from it.
bool shell_add_word(Bytes *command, const char *word);
// For a command that nobody will copy, and so whatever the word holds.
void shell_add_any_word(Bytes *command, const char *word);

#endif
