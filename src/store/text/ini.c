#include "store/text/ini.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char NO_PAIR[] = "expected \"key = value\" or \"[section]\"";

static IniLine bad_line(const char *problem) {
    return (IniLine){.kind = INI_BAD, .problem = problem};
}

static bool is_only_comment(const char *text) {
    text += strspn(text, " \t");
    return *text == '\0' || *text == '#' || *text == ';';
}

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

static char *unquoted(char *text) {
    text = text_trim(text);
    const size_t length = strlen(text);
    if (length < 2 || !is_quote(text[0]) || text[length - 1] != text[0])
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static IniLine parse_section(char *text) {
    char *close = strchr(text, ']');
    if (!close)
        return bad_line("the section has no closing \"]\"");
    if (!is_only_comment(close + 1))
        return bad_line("there is text after the section's \"]\"; put it on a line of its own");
    *close = '\0';
    char *name = text_trim(text + 1);
    char *rest = name + strcspn(name, " \t");
    if (*rest)
        *rest++ = '\0';
    text_lower(name);
    return (IniLine){.kind = INI_SECTION, .name = name, .value = unquoted(rest)};
}

// Inside quotes, a quote that is doubled stands for itself. Returns what follows the closing one.
static const char *find_end_of_quoted(const char *value) {
    for (const char *at = value + 1; *at; at++)
        if (*at == value[0] && *++at != value[0])
            return at;
    return NULL;
}

static void remove_quotes(char *value, const char *end) {
    const char quote = value[0];
    for (const char *from = value + 1; from < end - 1; from += *from == quote ? 2 : 1)
        *value++ = *from;
    *value = '\0';
}

static IniLine parse_pair(char *text) {
    char *sign = text + strcspn(text, "=:#;");
    if (sign == text || (*sign != '=' && *sign != ':'))
        return bad_line(NO_PAIR);
    *sign = '\0';
    char *value = text_trim(sign + 1);
    const char *end = is_quote(*value) ? find_end_of_quoted(value) : NULL;
    if (is_quote(*value) && !end)
        return bad_line("the value has no closing quote");
    IniLine line = {.kind = INI_PAIR, .name = unquoted(text), .value = value};
    text_lower(line.name);
    if (end && is_only_comment(end)) {
        remove_quotes(value, end);
        return line;
    }
    char *mark = value + strcspn(value, "#;");
    line.comment_mark = *mark;
    line.comment = *mark ? mark + 1 : mark;
    line.is_comment_apart = mark > value && (mark[-1] == ' ' || mark[-1] == '\t');
    *mark = '\0';
    line.value = text_trim(value);
    return line;
}

IniLine ini_parse(char *text) {
    text = text_trim(text);
    if (is_only_comment(text))
        return (IniLine){.kind = INI_BLANK};
    if (*text == '|')
        return (IniLine){.kind = INI_ROW, .value = text + 1, .problem = NO_PAIR};
    return *text == '[' ? parse_section(text) : parse_pair(text);
}

bool ini_next(Lines *lines, IniLine *line) {
    char *text = lines_next(lines);
    if (!text)
        return false;
    *line = ini_parse(text);
    // Inside quotes, # and ; begin no comment.
    return !line->value || lines_check(lines, line->value, strlen(line->value));
}

char *ini_next_item(char **list) {
    char *item = *list + strspn(*list, ", \t");
    if (!*item)
        return NULL;
    *list = item + strcspn(item, ",");
    if (**list)
        *(*list)++ = '\0';
    return unquoted(item);
}

bool ini_list_has(const char *list, const char *wanted) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", list);
    for (const char *item; (item = ini_next_item(&rest));)
        if (text_equal_any_case(item, wanted))
            return true;
    return false;
}

bool ini_to_bool(const char *value, bool *result, Error *error) {
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};
    const int index = text_index(words, value);
    if (index < 0)
        return error_set(error, "\"%.40s\" is neither yes nor no", value);
    *result = index % 2 == 1;
    return true;
}

// strtod reads a decimal point whatever the user's locale, as the program never sets LC_NUMERIC.
bool ini_to_number(const char *value, double least, double most, double *result, Error *error) {
    char *end;
    const double number = strtod(value, &end);
    if (!*value)
        return error_set(error, "the number is missing");
    // Guessing would read 1,000 as one, or 1,500 as fifteen hundred.
    if (*end == ',' && end[1] >= '0' && end[1] <= '9')
        return error_set(error,
                         "\"%.40s\" has a comma; write a decimal point in place of a decimal "
                         "comma, and nothing between thousands",
                         value);
    if (*end || strpbrk(value, "xX"))
        return error_set(error, "\"%.40s\" is not a number", value);
    if (!isfinite(number))
        return error_set(error, "\"%.40s\" is not a finite number", value);
    if (number < least || number > most)
        return error_set(error, "%.40s is out of range: it must be from %.10g to %.10g", value,
                         least, most);
    *result = number;
    return true;
}

bool ini_to_int(const char *value, int least, int most, int *result, Error *error) {
    double number = 0;
    if (!ini_to_number(value, least, most, &number, error))
        return false;
    if (number != floor(number))
        return error_set(error, "%.40s is not a whole number", value);
    const char *point = strchr(value, '.');
    if (point && number != 0 && strcmp(point, ".000") == 0)
        return error_set(error, "%.40s could be read two ways; write it without the point", value);
    *result = (int)number;
    return true;
}

bool ini_to_choice(const char *value, const char *const *words, int *result, Error *error) {
    const int index = text_index(words, value);
    if (index >= 0) {
        *result = index;
        return true;
    }
    char all[256] = "";
    for (const char *const *word = words; *word; word++)
        text_add_item(all, sizeof all, ", ", *word);
    const Suggestion nearest = suggestion_among(words, value);
    return error_set(error, "\"%.40s\" is not one of %s%s", value, all, nearest.advice);
}
