// The terminal device on standard input and output: its modes, its size, and bytes in and out.
// All but tty_size are safe in a signal handler.
#ifndef KIRIMAI_TERM_TTY_H
#define KIRIMAI_TERM_TTY_H

#include <poll.h>
#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

#include "timing/clock.h"

// The size of the window, in character cells.
typedef struct {
    int columns, rows;
} TtySize;

enum { TTY_MOST_WATCHED = 256 };

// More descriptors to wait for, with their `events` set. The wait fills in their `revents`.
typedef struct {
    struct pollfd *fds;
    size_t count; // up to TTY_MOST_WATCHED
} Watched;

// Why tty_wait returned. None is set after a timeout.
typedef struct {
    bool readable, woken, hung_up;
} TtyReadiness;

bool tty_is_present(void);
// Another job is in the foreground, so its modes and its input are not ours to touch.
bool tty_is_in_background(void);
// These stop the process while it is in the background, and fail with EINTR when it goes on.
bool tty_save_modes(struct termios *saved);
// With keeps_order, Ctrl-C comes as a byte, and so cannot overtake the keys before it.
bool tty_set_game_modes(const struct termios *saved, bool may_quit, bool keeps_order);
// Also throws away input that has not been read.
void tty_restore_modes(const struct termios *saved);
TtySize tty_size(void);

// Also ends when `wake_fd` can be read, unless that is -1, or when one of `others` is ready.
TtyReadiness tty_wait(Micros deadline, bool to_write, int wake_fd, Watched others);
// Between these two, tty_write takes one system call and not four.
void tty_open_output(void);
void tty_close_output(void);
// Both return how many bytes they moved, which may be 0, or -1 after a hang-up. Read only what
// tty_wait found readable; a write never blocks.
ssize_t tty_read(char *bytes, size_t size);
ssize_t tty_write(const char *bytes, size_t count);
bool tty_write_all(const char *bytes, size_t count, Micros deadline);

#endif
