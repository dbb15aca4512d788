#include "store/rules/displace.h"

#include <string.h>

#include "base/text.h"
#include "store/rules/additions.h"
#include "store/text/ini.h"

static const struct {
    SectionKind kind;
    const char *given, *displaced;
} rival_keys[] = {
    {SECTION_ACTOR, "shape", "drawing"}, {SECTION_WAVE, "roster", "squads"},
    {SECTION_WAVE, "squads", "roster"},  {SECTION_ROOM, "roster", "squads"},
    {SECTION_ROOM, "squads", "roster"},
};

// The name of the key that it takes the place of, or NULL.
static const char *rival_of(SectionKind kind, const RuleKey *key) {
    for (size_t row = 0; row < COUNT_OF(rival_keys); row++)
        if (rival_keys[row].kind == kind && strcmp(rival_keys[row].given, key->field.name) == 0)
            return rival_keys[row].displaced;
    return NULL;
}

// A relative value asks for no fight, and only tunes the one that is there. So does a difficulty's
// addition.
static bool changes_fight(const DraftSection *section, const DraftValue *value) {
    static const char *const others[] = {"rooms", "title",       "kind", "label", "text",
                                         "icon",  "icon_colour", "door", NULL};
    return section->kind == SECTION_WAVE && text_index(others, value->key->field.name) < 0 &&
           !value_is_relative(value) && !(value->place.is_change && value_looks_added(value));
}

// The key goes back to its default, unless the section gives it too.
static void displace(Draft *draft, DraftSection *section, const char *name, Place place) {
    const RuleKey *key = rule_key_find(section->kind, name);
    if (!section_value(section, key))
        section_set(draft, section, (DraftValue){key, key->fallback, place});
}

static void displace_keys(Draft *draft, DraftSections *sections) {
    for (size_t i = 0; i < sections->count; i++) {
        DraftSection *section = &sections->items[i];
        for (size_t k = 0, written = section->values.count; k < written; k++) {
            const DraftValue given = section->values.items[k];
            const char *rival = rival_of(section->kind, given.key);
            if (value_looks_added(&given))
                continue;
            if (rival)
                displace(draft, section, rival, given.place);
            // A room might be played in place of the fight that this layer asks for.
            if (changes_fight(section, &given))
                displace(draft, section, "rooms", given.place);
        }
    }
}

void layer_displace_keys(Draft *draft, Layer *layer) {
    displace_keys(draft, &layer->sections);
    displace_keys(draft, &layer->changes);
}

void section_offer_own_fight(Draft *draft, DraftSection *section, const DraftSection *upper) {
    const DraftValue *rooms = section->kind == SECTION_WAVE ? draft_value(section, "rooms") : NULL;
    const DraftValue *given = rooms ? section_value(upper, rooms->key) : NULL;
    if (!rooms || rooms->place.is_open || (given && !given->place.adds) ||
        list_joined(rooms->text, NULL).count == 0 || ini_list_has(rooms->text, OWN_ROOM_NAME))
        return;
    for (size_t i = 0; i < upper->values.count; i++) {
        const DraftValue *cause = &upper->values.items[i];
        if (!changes_fight(upper, cause))
            continue;
        const List list = list_joined(OWN_ROOM_NAME ", +", rooms->text);
        Place place = given ? given->place : cause->place;
        place.is_open = false;
        section_set(draft, section, (DraftValue){rooms->key, list.text, place});
        return;
    }
}
