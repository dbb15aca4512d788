#include "ui/together/news.h"

#include <stdio.h>

#include "base/scalar.h"
#include "base/text.h"

#define OPERATORS_LABEL "Host: "
#define MORE " ..."

static const Micros turn = 4 * SECOND;

// The operator's line stays long enough for a glance between two waves, and for all its parts to
// have a second turn.
static Micros time_to_read(const char *text, bool is_operators) {
    return is_operators ? 20 * SECOND + (Micros)strlen(text) * 100 * MILLISECOND : turn;
}

static void remove_line(News *news, int index) {
    news->count--;
    memmove(&news->lines[index], &news->lines[index + 1],
            (size_t)(news->count - index) * sizeof(NewsLine));
}

void news_add(News *news, const char *text, bool is_operators, Micros now) {
    if (news->count == NEWS_MAX_LINES)
        remove_line(news, 0);
    if (news->count == 0)
        news->began_at = now;
    NewsLine *line = &news->lines[news->count++];
    text_copy_printable(line->text, sizeof line->text, text);
    line->is_operators = is_operators;
    line->until = now + time_to_read(text, is_operators);
}

typedef struct {
    char text[sizeof OPERATORS_LABEL + NOTE_MAX_BYTES + sizeof MORE];
} Part;

// Returns how many parts the lines have at that width, and fills in the one that is wanted.
static int take_parts(const News *news, int width, int wanted, Part *part) {
    int count = 0;
    for (const NewsLine *line = news->lines; line < news->lines + news->count; line++) {
        const char *label = line->is_operators ? OPERATORS_LABEL : "";
        const int room = width - (int)strlen(label);
        for (const char *rest = line->text; *rest; count++) {
            char text[sizeof line->text];
            const int most = text_width(rest) <= room ? room : room - (int)strlen(MORE);
            text_take_line(&rest, int_max(most, 2), text, sizeof text);
            if (count == wanted)
                snprintf(part->text, sizeof part->text, "%s%s%s", label, text, *rest ? MORE : "");
        }
    }
    return count;
}

Micros news_draw(News *news, const Question *question, Canvas *canvas, Micros now) {
    for (int i = news->count; i-- > 0;)
        if (now >= news->lines[i].until)
            remove_line(news, i);
    if (news->count == 0 && !question->text)
        return NEVER;
    Part part;
    const int width = news_bar_width(canvas), questions = question->text != NULL;
    const int count = questions + take_parts(news, width, -1, &part);
    if (count == 0)
        return NEVER;
    const Micros turns = (now - news->began_at) / turn;
    const int index = (int)(turns % count) - questions;
    if (index < 0) {
        news_bar_draw(canvas, COLOUR_YELLOW, question->text, question->keys);
    } else {
        take_parts(news, width, index, &part);
        news_bar_draw(canvas, COLOUR_CYAN, part.text, (NewsKey[2]){0});
    }
    Micros stale_at = news->began_at + (turns + 1) * turn;
    for (int i = 0; i < news->count; i++)
        stale_at = micros_min(stale_at, news->lines[i].until);
    return stale_at;
}
