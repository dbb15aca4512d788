// Keys whose value does something to another key of their section.
#ifndef KIRIMAI_STORE_RULES_DISPLACE_H
#define KIRIMAI_STORE_RULES_DISPLACE_H

#include "store/rules/draft.h"

// Gives its default to each key that another takes the place of, as `squads` does of `roster`, so
// that it comes neither from a layer below nor through `like`.
void layer_displace_keys(Draft *draft, Layer *layer);
// Once `upper` has been laid over the section. If it changes a wave's own fight, that fight joins
// the rooms that the wave has kept, since it would otherwise never be played.
void section_offer_own_fight(Draft *draft, DraftSection *section, const DraftSection *upper);

#endif
