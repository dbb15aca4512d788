// What `check --diff` prints: a line for each change that a file makes to its base.
#ifndef KIRIMAI_CLI_OUTPUT_CHANGES_H
#define KIRIMAI_CLI_OUTPUT_CHANGES_H

#include <stdio.h>

#include "store/rules/reader.h"

ChangeSink changes_printer(FILE *out);

#endif
