#include "store/rules/family.h"

void family_warn(const Family *family, int index, Place place, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_format(&cause, NULL, 0, format, arguments);
    va_end(arguments);
    const SectionTitle title = section_title(family->kind, section_at(family, index)->name);
    draft_warn(family->draft, place, "%s%s", title.text, cause.message);
}
