#include "store/recording/retunings.h"

// Stored games count these rows, so a row is only ever added, as in {"journey", "1.1"}. The digest
// could not serve: it also changes when rules gain a key and play as before.
const Retuning retunings[] = {
    {0},
};
