// The one table of rules keys. The reader and the writer use it, and kirimai-rules(5) is tested
// against it.
#ifndef KIRIMAI_STORE_RULES_KEYS_H
#define KIRIMAI_STORE_RULES_KEYS_H

#include "game/rules.h"
#include "store/text/fields.h"

// The kinds of section, by the first word of a section's title.
typedef enum {
    SECTION_GAME,
    SECTION_DIFFICULTY,
    SECTION_ANIMATION,
    SECTION_ACTOR,
    SECTION_GROUP,
    SECTION_SQUAD,
    SECTION_WAVE,
    SECTION_ROOM,
    SECTION_UPGRADE,
    SECTION_WEAPON,
    SECTION_STATUS,
    SECTION_TRIGGER,
    SECTION_STAGE,
    SECTION_DOOR,
    SECTION_DRAWING,
    SECTION_DEED,
    SECTION_LINE,
    SECTION_COUNT,
} SectionKind;

// A key of a rules file: a member of one kind of section, with its default and its unit.
typedef struct {
    Field field; // the range of a list of spawns bounds their sum
    SectionKind section;
    // The default, as a file would write it. It is the behaviour from before the key existed, and
    // it never changes: stored rules leave defaults out.
    const char *fallback;
    const char *unit;   // of a number, as the manual names it
    SectionKind refers; // the kind of section that a name or a list of names is of
    // It is for drawing or for co-op, so it cannot change a lone game and stays out of its digest.
    bool outside_digest;
    // A new key that changes no game needs this too: a mod inherits it, and must keep its scores.
    bool outside_every_digest;
    bool is_not_inherited; // through `like`
    size_t filled_at;      // of a text with placeholders: the offset of what is shown
} RuleKey;

extern const RuleKey rule_keys[];
extern const size_t rule_key_count;

// By SectionKind, and ending with NULL.
extern const char *const section_names[];

enum { MAX_OF_A_KIND = 1024 };
_Static_assert((int)MAX_ACTORS <= MAX_OF_A_KIND && (int)MAX_ANIMATIONS <= MAX_OF_A_KIND &&
                   (int)MAX_GROUPS <= MAX_OF_A_KIND && (int)MAX_WAVES <= MAX_OF_A_KIND &&
                   (int)MAX_DRAWINGS <= MAX_OF_A_KIND,
               "an array by section has a place for each");

// Where the sections of one kind are in the Rules.
typedef struct {
    size_t offset;       // of the pointer to them, or of the sections themselves
    size_t count_offset; // 0 if there are always `most`, inside the Rules
    size_t size;         // of one, which starts with its name
    size_t edits_offset; // of its Edits, or 0 if it changes no actor's keys
    int most;
    bool has_none;        // the first stands for "none" or the like, and is in no file
    bool outside_digests; // it changes no game, so not even its title is in a digest
} SectionLayout;

extern const SectionLayout section_layouts[SECTION_COUNT];

// What a wave's "rooms" calls the wave itself.
#define OWN_ROOM_NAME "own"

// Whether the key is a member of that kind of section. A room has a wave's, but no rooms.
bool rule_key_is_own(const RuleKey *key, SectionKind section);
// An upgrade, a weapon and a status also take the keys of an actor, to change them.
bool rule_key_fits(const RuleKey *key, SectionKind section);
// NULL if that kind of section has no such key. "color" is taken for "colour".
const RuleKey *rule_key_find(SectionKind section, const char *name);

// Makes room for that many, all zeros. It fails only for lack of memory.
bool rules_allocate_sections(Rules *rules, SectionKind kind, int count);
void *rules_section(Rules *rules, SectionKind kind, int index);
const void *rules_section_at(const Rules *rules, SectionKind kind, int index);
const char *rules_section_name(const Rules *rules, SectionKind kind, int index);
// NULL for a kind of section that changes no actor's keys.
const Edits *rules_section_edits(const Rules *rules, SectionKind kind, int index);
int rules_section_count(const Rules *rules, SectionKind kind);

#endif
