// The mistakes of a [line], and what keeps one from being told.
#include <string.h>

#include "store/rules/check.h"

// Each line that it comes after is looked at once at most, so a circle ends the search.
static bool waits_for_itself(const Rules *rules, int id) {
    int before = rules->lines[id].after;
    for (int steps = 0; steps < rules->line_count && before != NONE && before != id; steps++)
        before = rules->lines[before].after;
    return before == id;
}

static void check_line(const Rules *rules, int id, Draft *draft) {
    const LineRules *line = &rules->lines[id];
    if (line->speaker == NONE && line->on == LINE_MEETING)
        draft_blame(
            draft, SECTION_LINE, line->name, "speaker",
            "nobody says it; name a boss with \"speaker\", or another occasion with \"on\"");
    else if (line->speaker == NONE && line->last_meeting != LAST_ANY)
        draft_blame(draft, SECTION_LINE, line->name, "last_meeting",
                    "\"last_meeting\" needs the \"speaker\" who was met");
    if (line->after != NONE && !line_is_page(&rules->lines[line->after]))
        draft_blame(draft, SECTION_LINE, line->name, "after",
                    "\"after\" must name a premise, a story or an ending; for a meeting, use "
                    "\"last_meeting\"");
    else if (waits_for_itself(rules, id))
        draft_blame(draft, SECTION_LINE, line->name, "after",
                    "it comes after itself, so it would never be told");
}

void check_lines(const Rules *rules, Draft *draft) {
    for (int id = NONE + 1; id < rules->line_count; id++)
        check_line(rules, id, draft);
}

const char *line_fault(const Rules *rules, int id, bool is_inherited) {
    const LineRules *line = &rules->lines[id];
    const bool is_for_win = line->on == LINE_STORY || line->on == LINE_ENDING;
    if (!*line->text)
        return is_inherited ? NULL : " is never told: it has no \"text\"";
    if (line->speaker != NONE && line->on != LINE_PREMISE &&
        !rules->actors[line->speaker].fighter.boss)
        return " is never told: its \"speaker\" is no boss";
    if (line->speaker != NONE && is_for_win && !rules_may_end_with(rules, line->speaker))
        return " is never told: its \"speaker\" is not in the last wave";
    if (line_is_page(line) && line_rows(line) > MAX_TEXT_ROWS)
        return " is cut short: a page has room for 7 rows of 56 columns";
    if (strstr(line->text, "PARRY") || strstr(line->text, "DASH"))
        return ": PARRY and DASH in capitals are the cue's, and would be taken for it";
    return NULL;
}

_Static_assert(MAX_TEXT_ROWS == 7 && PAGE_WIDTH == 56, "the warning above gives them");
