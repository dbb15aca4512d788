// JSON on standard output. A program that plays through a pipe waits for a few hundred values after
// each move, so they are written without printf.
#ifndef KIRIMAI_CLI_OUTPUT_JSON_H
#define KIRIMAI_CLI_OUTPUT_JSON_H

#include <stdbool.h>
#include <stdint.h>

// Prints it in quotes, with only printable ASCII between them, whoever's file it came from.
void json_print_string(const char *text);
void json_print_integer(int64_t value);
// Prints punctuation as it is.
void json_print(const char *text);
// Prints the comma before any item of an array but the first.
void json_item(bool is_first);

// Each prints a member of an object that already has one, so it begins with a comma.
void json_key(const char *name);
// NULL is printed as null.
void json_string(const char *name, const char *text);
void json_integer(const char *name, int64_t value);
// With four decimals, rounded as printf would, and never as -0.0000.
void json_decimal(const char *name, float value);
void json_flag(const char *name, bool value);
// An array of the words whose bits are set. `words` ends with NULL.
void json_words(const char *name, const char *const *words, unsigned bits);

#endif
