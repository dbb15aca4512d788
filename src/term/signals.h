// Turns signals into flags that the loop reads, so that the game leaves in good order. Only a crash
// is dealt with inside its handler.
#ifndef KIRIMAI_TERM_SIGNALS_H
#define KIRIMAI_TERM_SIGNALS_H

#include <stdbool.h>

// `on_crash` runs in the handler of a crash. It fails with errno set.
bool signals_catch(bool may_suspend, void (*on_crash)(void));
// Puts the handlers back as they were.
void signals_release(void);
// Readable when a signal has come, until signals_clear_wake.
int signals_wake_fd(void);
void signals_clear_wake(void);
// Whether SIGWINCH, SIGTSTP or SIGCONT has come since the last call for it.
bool signals_take(int number);
// The first of SIGINT, SIGTERM, SIGHUP and SIGQUIT to come, or 0.
int signals_fatal(void);
// Stops the process, or its whole job, and returns when it goes on.
void signals_stop(bool whole_job);
// Ends the process with the fatal signal, if one came.
void signals_pass_on(void);

#endif
