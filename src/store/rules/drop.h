// The key `drop`, by which a file does without whole kinds of its base's sections.
#ifndef KIRIMAI_STORE_RULES_DROP_H
#define KIRIMAI_STORE_RULES_DROP_H

#include "store/rules/draft.h"

// Takes them out of draft->written, with all that names them. `upper` is the layer that asks, and
// is yet to be laid. The reader reports any mistake in `drop` itself.
void draft_drop(Draft *draft, const DraftValue *drop, const Layer *upper);

#endif
