#include "player/ticker.h"
