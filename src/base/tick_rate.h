// The fixed time step, which the simulation counts in and the clocks keep to.
#ifndef KIRIMAI_BASE_TICK_RATE_H
#define KIRIMAI_BASE_TICK_RATE_H

enum { TICKS_PER_SECOND = 60 };

#endif
