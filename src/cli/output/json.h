// The one piece of JSON that needs care: a string from someone else's file.
#ifndef KIRIMAI_CLI_OUTPUT_JSON_H
#define KIRIMAI_CLI_OUTPUT_JSON_H

// Prints it in quotes on standard output, with only printable ASCII between them.
void json_print_string(const char *text);

#endif
