// Finds room for words among the fighters, by the layers of the cells that are already drawn.
#include <limits.h>
#include <stdlib.h>

#include "base/text.h"
#include "view/layers.h"

static bool is_clear(const Raster *raster, Layer highest, Spot corner, Spot size) {
    for (Spot spot = corner; spot.row < corner.row + size.row; spot.row++)
        for (spot.column = corner.column; spot.column < corner.column + size.column; spot.column++)
            if (raster_layer_at(raster, spot) > highest)
                return false;
    return true;
}

// 0, 1, -1, 2, -2 and so on.
static int nth_offset(int nth) {
    return nth % 2 ? (nth + 1) / 2 : -nth / 2;
}

bool label_place(const Frame *frame, Area *box, Spot reach) {
    const Raster raster = raster_on(&frame->raster, LAYER_WORDS);
    const Spot size = {box->most.column - box->least.column, box->most.row - box->least.row};
    const Spot first = raster.clip.least,
               last = {raster.clip.most.column - size.column, raster.clip.most.row - size.row};
    if (last.column < first.column || last.row < first.row)
        return false;
    const Spot wanted = {int_clamp(box->least.column, first.column, last.column),
                         int_clamp(box->least.row, first.row, last.row)};
    Spot best = wanted;
    int nearest = INT_MAX; // in columns, of which a row is worth two
    for (int down = 0; down <= 2 * int_min(reach.row, last.row); down++) {
        for (int across = 0; across <= 2 * int_min(reach.column, last.column); across++) {
            const Spot tried = {wanted.column + nth_offset(across), wanted.row - nth_offset(down)};
            const int distance = abs(nth_offset(across)) + 2 * abs(nth_offset(down));
            if (distance >= nearest || tried.row < first.row || tried.row > last.row)
                break;
            if (tried.column < first.column || tried.column > last.column ||
                !is_clear(&raster, frame->under_words, tried, size))
                continue;
            best = tried;
            nearest = distance;
        }
    }
    if (nearest == INT_MAX)
        return false;
    *box = (Area){best, {best.column + size.column, best.row + size.row}};
    for (Spot spot = best; spot.row < box->most.row; spot.row++)
        for (spot.column = best.column; spot.column < box->most.column; spot.column++)
            raster_claim(&raster, spot);
    return true;
}

bool draw_label(const Frame *frame, Spot spot, Spot reach, const char *text, Ink pen) {
    Area box = area_under(spot, (Spot){canvas_text_width(frame->raster.canvas, text), 1});
    if (!label_place(frame, &box, reach))
        return false;
    canvas_text(frame->raster.canvas, box.least.column, box.least.row, text, pen);
    return true;
}

// A space at each end of a line sets it off from the floor.
Spot caption_size(const Frame *frame, int width, const char *text) {
    Spot size = {0, 0};
    for (char line[CANVAS_MAX_SIDE]; *text; size.row++) {
        text_take_line(&text, width, line, sizeof line);
        size.column = int_max(size.column, canvas_text_width(frame->raster.canvas, line) + 2);
    }
    return size;
}

int caption_write(const Frame *frame, Area box, int width, const char *text, Ink pen) {
    Canvas *canvas = frame->raster.canvas;
    const int columns = box.most.column - box.least.column;
    for (char line[CANVAS_MAX_SIDE]; *text; box.least.row++) {
        text_take_line(&text, width, line, sizeof line);
        canvas_fill(canvas, box.least.column, box.least.row, columns, ' ', pen);
        canvas_text(canvas, box.least.column + (columns - canvas_text_width(canvas, line)) / 2,
                    box.least.row, line, pen);
    }
    return box.least.row;
}

bool draw_caption(const Frame *frame, Spot spot, Spot reach, int width, const char *text, Ink pen) {
    const Spot size = caption_size(frame, width, text);
    Area box = area_under(spot, size);
    if (!label_place(frame, &box, reach))
        return false;
    caption_write(frame, box, width, text, pen);
    return true;
}
