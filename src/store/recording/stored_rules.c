#include "store/recording/stored_rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "store/rules/keys.h"
#include "store/rules/writer.h"
#include "store/text/ini.h"
#include "store/text/lines.h"
#include "store/text/memstream.h"

char *stored_rules_make(const Rules *rules, Error *error) {
    Memstream stream;
    if (memstream_open(&stream))
        rules_write(stream.out, rules);
    if (memstream_close(&stream, error) &&
        (stream.size <= STORED_RULES_MAX_BYTES ||
         error_set(error,
                   "with base and like worked out, the rules are larger than the limit of %d MiB",
                   STORED_RULES_MAX_BYTES >> 20)))
        return stream.text;
    free(stream.text);
    return NULL;
}

static uint64_t hash_text(uint64_t hash, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (!strchr(" \t\n", text[i]))
            hash = hash_mix(hash, (unsigned char)text[i]);
    return hash;
}

uint64_t stored_rules_checksum(const char *text) {
    return hash_text(0, text, strlen(text));
}

uint64_t stored_rules_digest(const char *text, bool is_lone) {
    uint64_t digest = 0;
    SectionKind kind = SECTION_GAME;
    for (size_t length; *text; text += length + 1) {
        char copy[LINE_MAX_BYTES];
        length = strcspn(text, "\n");
        snprintf(copy, sizeof copy, "%.*s", (int)length, text);
        const IniLine line = ini_parse(copy);
        if (line.kind == INI_SECTION)
            kind = (SectionKind)text_index(section_names, line.name);
        const RuleKey *key = line.kind == INI_PAIR ? rule_key_find(kind, line.name) : NULL;
        if (!key || !(is_lone ? key->outside_digest : key->outside_every_digest))
            digest = hash_text(digest, text, length);
    }
    return digest;
}
