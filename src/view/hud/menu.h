// A box of plain rows over whatever is on the canvas. It reads without colour: the chosen row has a
// mark as well as reverse video.
#ifndef KIRIMAI_VIEW_HUD_MENU_H
#define KIRIMAI_VIEW_HUD_MENU_H

#include "base/error.h"
#include "base/text.h"
#include "view/hud/page.h"
#include "view/world/appearance.h"

enum { MENU_MAX_ROWS = 40, MENU_MAX_WIDTH = CANVAS_MIN_COLUMNS - 8, MENU_NO_ROW = -1 };

// The rows of a canvas from `first` up to, but not including, `end`, and from the column `left` on.
typedef struct {
    int first, end, left;
} Rows;

// One line of a menu.
typedef struct {
    char label[256], value[128]; // values line up; a label without one may take the whole width
    char about[128];  // what the row is: beside it where there is room, else shown while chosen
    bool is_stressed; // its value stands out from the others
    Sign sign;        // at its end, in a menu with a page
} MenuRow;

// A word in large letters above a menu, as large as the canvas allows.
typedef enum { BANNER_NONE, BANNER_LOGO, BANNER_VICTORY, BANNER_DEFEAT } Banner;

// A short text that is never split over two lines, such as an upgrade's name.
typedef struct {
    char text[64];
    Sign sign;         // before it, in a legend or where the theme shows the build
    const char *about; // what an upgrade does, which lasts as long as the rules do
} MenuChip;

enum { MENU_MAX_CHIPS = MAX_UPGRADES };

// A box of rows, and all that goes round them. Rows that do not all fit scroll.
//
// The mouse can click a row, the arrows round a value that is written "< so >", and each key in the
// bottom edge, where "Left/Right change   Esc back" names three.
//
// A short menu is filled in with menu_add. A list of any length sets `count` and `add_row` instead,
// which is called while the menu is drawn, for the rows in view only, and adds that one row.
typedef struct Menu Menu;
struct Menu {
    const char *title;
    MenuRow rows[MENU_MAX_ROWS];
    int count, left_out;
    void (*add_row)(Menu *menu, const void *list, int index);
    const void *list;
    int chosen;         // or MENU_NO_ROW
    int top;            // the first row in view, where none is chosen
    int line;           // where the chosen row stays among those in view, from 1; 0 is the middle
    bool has_caret;     // the last row ends in the place where text is typed
    MenuRow heading;    // above the rows, unless its label is empty; it does not scroll
    const char *footer; // likewise, after a blank line below them, or NULL
    const char *note; // under the rows, or NULL; a long one is wrapped into the rows that are left
    const char *footnote; // on the lines after the note, or after what the chosen row is; or NULL
    bool stresses_footnote;
    int note_height;    // the least lines for the two notes, so that the box keeps still
    const char *keys;   // in the bottom edge
    int width;          // the least, so that the box keeps still while its text changes
    bool at_left;       // to leave the middle in view
    bool spares_offers; // for a small menu only, as a whole page has no room beside them
    Banner banner;
    Rows keep_clear;                // the box goes beside, above or below these
    MenuChip chips[MENU_MAX_CHIPS]; // they flow under the rows
    int chip_count;
    bool explains_chips; // each gets a line with its `about`, if there is room for them all
    bool is_legend;      // the chips explain their signs, so every look shows those

    // With a page, the box takes most of the screen. Its rows stand at the left, each only a label,
    // and the page of the chosen one is beside them. It has no note, chips or banner.
    const MenuPage *page;
    StringList tabs; // in its top edge, in place of the title. A click on one is its digit, from 1.
    int tab;         // the one that is open, from 0
};

// Past MENU_MAX_ROWS, the last row says how many more there are.
void menu_add(Menu *menu, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
void menu_add_text(Menu *menu, const char *text);
// Says what the row that was added last is.
void menu_describe(Menu *menu, const char *about);
// A chip for each upgrade that has been taken: "Long blade x2".
void menu_add_build(Menu *menu, const Rules *rules, const Loadout *loadout);
// A legend of the statuses' icons. Statuses with one icon and one label share a chip.
void menu_add_statuses(Menu *menu, const Rules *rules);
// Breaks it at spaces into as many rows as it needs, with `label` before the first.
void menu_add_wrapped(Menu *menu, const char *label, const char *text, int width);
// The size of the box of a menu with a page, and how wide its rows' labels may be.
Spot menu_page_box(const Canvas *canvas);
int menu_page_label_width(const Canvas *canvas);
// How many of its rows show at once.
int menu_rows_in_view(const Menu *menu, const Canvas *canvas);
// Moves the choice by so many rows, or scrolls a menu that has none, and stops at the ends. Returns
// false for a menu that can do neither.
bool menu_move(Menu *menu, const Canvas *canvas, int rows);
// It also gives the canvas its cursor and its only hotspots. It draws nothing on a canvas below the
// smallest size.
void menu_draw(const Menu *menu, Canvas *canvas);

#endif
