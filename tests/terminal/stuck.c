// Stands in for a game in a tick that never ends. With an argument, it is set up as for --step.
#include <stdio.h>

#include "term/terminal.h"

int main(int count, char **arguments) {
    (void)arguments;
    static Terminal terminal;
    const Settings settings = settings_default();
    Error error;
    if (!terminal_open(&terminal, (TerminalUse){.is_stepped = count > 1}, &settings, &error))
        return 1;
    terminal_report(&terminal, (Reports){.keys = true});
    for (Event event; (event = terminal_next(&terminal)).kind != EVENT_KEY;)
        if (event.kind == EVENT_NONE)
            terminal_wait(&terminal, NEVER, (Watched){0});
    fputs("stuck", stderr);
    for (volatile unsigned spins = 0;; spins++)
        continue;
}
