// Shows the host's message of the day, once.
#include "ui/screens/screens.h"

// A message, as it is broken into the rows of a box.
typedef struct {
    const char *text;
    int width;
} Wrapping;

// Takes the next row off the text.
static void take_row(const char **text, int width, char *row, size_t size) {
    char line[2 * sizeof((MenuRow *)0)->label];
    const char *rest;
    snprintf(line, sizeof line, "%.*s", (int)strcspn(*text, "\n"), *text);
    // A row holds fewer characters if they take many bytes.
    do {
        rest = line;
        text_take_line(&rest, width--, row, size);
    } while (strlen(row) + 1 == size && width > 0);
    *text += rest - line;
    *text += **text == '\n';
}

static void add_row(Menu *menu, const void *list, int index) {
    const Wrapping *message = list;
    const char *text = message->text;
    char row[sizeof menu->rows->label];
    do
        take_row(&text, message->width, row, sizeof row);
    while (index-- > 0);
    menu_add_text(menu, row);
}

// Files are often written for 80 columns, so the box grows with the window.
static void lay_out(Menu *menu, Wrapping *message, const Canvas *canvas) {
    char row[sizeof menu->rows->label];
    message->width = MENU_MAX_WIDTH + int_clamp(canvas->columns - CANVAS_MIN_COLUMNS, 0, 28);
    menu->count = menu->width = 0;
    for (const char *text = message->text; *text; menu->count++) {
        take_row(&text, message->width, row, sizeof row);
        menu->width = int_max(menu->width, text_width(row));
    }
    menu->keys = menu_rows_in_view(menu, canvas) < menu->count ? "Up/Down scroll   Enter go on"
                                                               : "Enter go on";
}

void screen_motd(Session *session, const Match *backdrop) {
    Wrapping message = {.text = session->motd};
    Menu menu = {
        .title = "Message of the day", .chosen = MENU_NO_ROW, .add_row = add_row, .list = &message};
    session->motd = "";
    for (LoopEvent event;
         *message.text && (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        lay_out(&menu, &message, &session->canvas);
        const Pick pick =
            event.kind == LOOP_KEY ? dialog_key(session, &menu, event.key) : PICK_NOTHING;
        if (pick == PICK_CHOOSE || pick == PICK_BACK)
            return;
        if (event.kind == LOOP_DRAW)
            dialog_draw(session, backdrop, &menu);
    }
}
