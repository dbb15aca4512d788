// Finds what is wrong with the pictures of a [drawing], as they were typed.
#ifndef KIRIMAI_STORE_RULES_SHEET_H
#define KIRIMAI_STORE_RULES_SHEET_H

#include "base/error.h"
#include "game/rules/drawing.h"

// A sheet of more bytes is past one limit or the other, so the rest of it need not be kept.
enum { MAX_SHEET_BYTES = (MAX_PICTURE_ROWS + 1) * (MAX_SHEET_COLUMNS + 1) };

// On failure `row` is the one to blame, counting from 1, and the error gives only the cause.
bool sheet_check(const char *sheet, int *row, Error *error);

#endif
