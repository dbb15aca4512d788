#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/array.h"
#include "term/output/pipe.h"

typedef enum { FATAL, NOTICE, CRASH, WATCHDOG } Role;

static const struct {
    int number;
    Role role;
} caught[] = {
    {SIGWINCH, NOTICE}, {SIGTSTP, NOTICE}, {SIGCONT, NOTICE},     {SIGINT, FATAL}, {SIGTERM, FATAL},
    {SIGHUP, FATAL},    {SIGQUIT, FATAL},  {SIGSEGV, CRASH},      {SIGBUS, CRASH}, {SIGFPE, CRASH},
    {SIGILL, CRASH},    {SIGABRT, CRASH},  {SIGVTALRM, WATCHDOG},
};

// A handler can reach nothing but globals.
static struct sigaction before[COUNT_OF(caught)];
static volatile sig_atomic_t came[COUNT_OF(caught)];
static volatile sig_atomic_t fatal, repeated, progressed;
static SignalHooks hooks;
static Pipe wake;
static stack_t stack_before;

static size_t place_of(int number) {
    size_t place = 0;
    while (place + 1 < COUNT_OF(caught) && caught[place].number != number)
        place++;
    return place;
}

static void leave_at_once(int unused) {
    (void)unused;
    const int number = fatal ? fatal : SIGINT;
    hooks.rescue(true);
    signal(number, SIG_DFL);
    raise(number);
}

// The loop still gets a moment to save the game, since timeout(1) and sudo send their signal twice.
static void leave_soon(void) {
    struct sigaction action = {.sa_handler = leave_at_once};
    sigfillset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    if (!repeated)
        setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 200000}, NULL);
    repeated = true;
}

static void watch(void) {
    if (!progressed && hooks.count_interrupts() + (fatal != 0) >= 2)
        leave_soon();
    progressed = false;
}

static void note(size_t place) {
    const int number = caught[place].number;
    came[place] = true;
    if (caught[place].role == FATAL && !fatal)
        fatal = number;
    else if (caught[place].role == FATAL && number != SIGHUP)
        leave_soon();
    if (caught[place].role == CRASH) {
        hooks.rescue(false);
        sigaction(number, &before[place], NULL);
        raise(number);
    }
    // If the self-pipe is full, the loop will wake anyway.
    const ssize_t written = write(wake.write_fd, "", 1);
    (void)written;
}

static void handle(int number) {
    const int errno_before = errno;
    const size_t place = place_of(number);
    if (caught[place].role == WATCHDOG)
        watch();
    else
        note(place);
    errno = errno_before;
}

// It counts processor time, so it never wakes a game that is paused.
static void set_watchdog(suseconds_t period) {
    const struct timeval time = {.tv_usec = period};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_interval = time, .it_value = time}, NULL);
}

bool signals_catch(bool may_suspend, SignalHooks callers_hooks) {
    // The crash may be that the stack ran out.
    static char spare_stack[1 << 16];
    if (!pipe_open(&wake))
        return false;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, &stack_before);
    hooks = callers_hooks;
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        const int number = caught[i].number;
        sigaction(number, NULL, &before[i]);
        // These two stay ignored if the parent ignored them, as nohup does.
        const bool ignored =
            before[i].sa_handler == SIG_IGN && (number == SIGHUP || number == SIGTSTP);
        struct sigaction action = {.sa_flags = caught[i].role == CRASH ? SA_ONSTACK : 0};
        action.sa_flags |= caught[i].role == WATCHDOG ? SA_RESTART : 0;
        action.sa_handler = ignored || (number == SIGTSTP && !may_suspend) ? SIG_IGN : handle;
        sigfillset(&action.sa_mask);
        sigaction(number, &action, NULL);
    }
    set_watchdog(100000);
    return true;
}

void signals_note_progress(void) {
    progressed = true;
}

void signals_release(void) {
    set_watchdog(0);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &before[i], NULL);
    sigaltstack(&stack_before, NULL);
    pipe_close(&wake);
}

int signals_wake_fd(void) {
    return wake.read_fd;
}

void signals_clear_wake(void) {
    char bytes[256];
    while (read(wake.read_fd, bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(int number) {
    const size_t place = place_of(number);
    if (!came[place])
        return false;
    came[place] = false;
    return true;
}

int signals_fatal(void) {
    return fatal;
}

void signals_stop(bool whole_job) {
    struct sigaction ours;
    sigaction(SIGTSTP, &before[place_of(SIGTSTP)], &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

void signals_pass_on(void) {
    if (!fatal)
        return;
    signal(fatal, SIG_DFL);
    raise(fatal);
}
