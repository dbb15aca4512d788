// The guests and visitors who are connected, as a table or as JSON (who.schema.json).
#ifndef KIRIMAI_CLI_OUTPUT_WHO_H
#define KIRIMAI_CLI_OUTPUT_WHO_H

#include "base/error.h"

bool who_print(bool as_json, Error *error);

#endif
