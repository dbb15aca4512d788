// Lists that add to another, as "roster = +2 hound" does. A + alone stands for the list that the
// key had, so "feint, +" puts a name at the front, and "+2 hound" is short for "+, 2 hound".
#ifndef KIRIMAI_STORE_RULES_ADDITIONS_H
#define KIRIMAI_STORE_RULES_ADDITIONS_H

#include "store/rules/draft.h"

// The items of a list, with commas between them.
typedef struct {
    char text[LINE_MAX_BYTES];
    int count;
} List;

// `below` takes the place of the + alone, if there is one and `below` is not NULL.
List list_joined(const char *addition, const char *below);

bool rule_key_is_list(const RuleKey *key);
// Whether it is written as an addition. It may yet turn out to name a section such as "+1 sword".
bool value_looks_added(const DraftValue *value);

// Sets `adds` and `is_open` on the layer's additions, and spells each with a + alone.
void layer_mark_additions(Draft *draft, Layer *layer, const DraftSections *below);
// As section_set, but an addition joins the list that the section has. If it has none, the addition
// waits for draft_settle_additions, since a later layer may change what the section is like.
void section_lay(Draft *draft, DraftSection *section, DraftValue value);
// A difficulty's addition, which is settled at once.
void section_lay_at_once(Draft *draft, DraftSection *section, DraftValue value);
// Joins each that waits to the list that comes through `like`, or to the default. In an upgrade, a
// weapon or a status, a + may be left, for the list of the actor that it changes.
void draft_settle_additions(Draft *draft);
// After that, it is a mistake if a room adds to the stages of waves that have different ones.
void draft_refuse_unsettled(Draft *draft);

#endif
