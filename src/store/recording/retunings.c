#include "store/recording/retunings.h"

// Stored games count these rows, so a row is only ever added. The digest could not serve: it also
// changes when rules gain a key and play as before.
const Retuning retunings[] = {
    {"journey", "1.1"},
    {"duel", "1.1"},
    {0},
};
