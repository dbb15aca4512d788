#include "player/clock.h"
