// Forwards to the new place until commands/scores.c includes that.
#include "cli/output/json.h"
