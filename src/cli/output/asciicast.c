#include "cli/output/asciicast.h"

#include "cli/output/json.h"

enum { TICKS_PER_FRAME = 2 };

static void print_event(int64_t time, const char *text) {
    printf("[%.4f,\"o\",", (double)time / TICKS_PER_SECOND);
    json_print_string(text);
    puts("]");
}

static bool print_frame(Asciicast *cast, Error *error) {
    if (!cast->canvas.cells && !canvas_resize(&cast->canvas, cast->size.columns, cast->size.rows))
        return error_out_of_memory(error);
    scene_draw(cast->scene, &cast->game->world, cast->game->ticks, &cast->look, &cast->canvas);
    Bytes text = {0};
    screen_write_changes(&cast->canvas, &cast->shown, cast->depth, &text);
    bytes_push(&text, '\0');
    const bool written = !text.failed || error_out_of_memory(error);
    if (written && text.items[0])
        print_event(cast->time, text.items);
    bytes_fini(&text);
    const Canvas drawn = cast->canvas;
    cast->canvas = cast->shown;
    cast->shown = drawn;
    return written;
}

// It has no time stamp, so the same game gives the same file.
bool asciicast_begin(Asciicast *cast, Error *error) {
    printf("{\"version\":2,\"width\":%d,\"height\":%d,\"title\":", cast->size.columns,
           cast->size.rows);
    char title[NAME_SIZE + 16];
    snprintf(title, sizeof title, "Kirimai: %s", cast->game->world.rules->game.name);
    json_print_string(title);
    puts(",\"env\":{\"TERM\":\"xterm-256color\"}}");
    print_event(0, "\033[?25l\033[2J");
    return print_frame(cast, error);
}

bool asciicast_follow(Asciicast *cast, Error *error) {
    const int pause = scene_delay(cast->scene, &cast->look);
    cast->time++;
    const bool is_due = pause > 0 || cast->game->ticks % TICKS_PER_FRAME == 0;
    const bool printed = !is_due || print_frame(cast, error);
    cast->time += pause;
    return printed;
}

bool asciicast_end(Asciicast *cast, Error *error) {
    if (!print_frame(cast, error))
        return false;
    char farewell[32];
    snprintf(farewell, sizeof farewell, "\033[%d;1H\033[?25h", cast->size.rows);
    print_event(cast->time, farewell);
    return true;
}

void asciicast_fini(Asciicast *cast) {
    canvas_fini(&cast->canvas);
    canvas_fini(&cast->shown);
}
