// Keys that are laid over a draft from outside its files: from --set, and from a recording.
#ifndef KIRIMAI_STORE_RULES_OVERLAY_H
#define KIRIMAI_STORE_RULES_OVERLAY_H

#include "store/rules/draft.h"

// Changes keys as --set does: each is "KIND NAME.KEY=VALUE". They must outlive the draft.
void draft_set(Draft *draft, const char *const *sets, size_t count);
// Lays the keys over it that a recording keeps outside its digest. It refuses any other.
void draft_read_aside(Draft *draft, Lines *lines);

#endif
