// Turns signals into flags that the loop reads, so that the game leaves in good order. Only a
// crash, and a repeated request to leave that the loop does not heed, are dealt with inside a
// handler.
#ifndef KIRIMAI_TERM_SIGNALS_H
#define KIRIMAI_TERM_SIGNALS_H

#include <stdbool.h>

// What the handlers call. Both must be safe there.
typedef struct {
    void (*rescue)(bool in_a_hurry); // restores the terminal, as the process is about to end
    int (*count_interrupts)(void);   // the Ctrl-Cs that wait unread, where they come as bytes
} SignalHooks;

// It fails with errno set.
bool signals_catch(bool may_suspend, SignalHooks callers_hooks);
// Tells that the loop is reading its input. Unless it does so in each tenth of a second of
// processor time, it is taken to be stuck in a tick, and `count_interrupts` is called.
void signals_note_progress(void);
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
