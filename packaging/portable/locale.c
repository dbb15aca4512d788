#include <string.h>

#include "base/text.h"
#include "portable.h"

static bool is_utf8;

// "" fails as it does for a locale that is not installed, and text_use_locale() goes by its name.
const char *portable_setlocale(int category, const char *name) {
    (void)category;
    if (name && strcmp(name, "C.UTF-8") != 0)
        return NULL;
    is_utf8 |= name != NULL;
    return is_utf8 ? "C.UTF-8" : "C";
}

const char *portable_nl_langinfo(nl_item item) {
    return item != CODESET ? "" : is_utf8 ? "UTF-8" : "ANSI_X3.4-1968";
}

int portable_wcwidth(wchar_t character) {
    if (!is_utf8 && (uint32_t)character > 0x7F)
        return -1;
    size_t low = 0;
    for (size_t high = width_run_count; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        if (width_runs[middle].first <= (uint32_t)character)
            low = middle;
        else
            high = middle;
    }
    return width_runs[low].width;
}

int portable_iswprint(wint_t character) {
    return character != 0 && portable_wcwidth((wchar_t)character) >= 0;
}

size_t portable_wcrtomb(char *bytes, wchar_t character, const mbstate_t *state) {
    (void)state;
    return utf8_encode((uint32_t)character, bytes);
}
