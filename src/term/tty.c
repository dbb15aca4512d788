#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"

bool tty_is_present(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool tty_is_in_background(void) {
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

// tcdrain() waits for the foreground. Before that, the modes are those of the shell's line editor.
bool tty_save_modes(struct termios *saved) {
    return (!tty_is_in_background() || tcdrain(STDIN_FILENO) == 0) &&
           tcgetattr(STDIN_FILENO, saved) == 0;
}

bool tty_set_game_modes(const struct termios *saved, bool may_quit, bool keeps_order) {
    struct termios modes = *saved;
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    // Without NOFLSH, Ctrl-C would cut a frame short and lose answers that we count on.
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    // Ctrl-Z comes as a byte, so that the terminal is restored before the shell wakes.
    modes.c_cc[VSUSP] = _POSIX_VDISABLE;
    if (!may_quit)
        modes.c_cc[VQUIT] = _POSIX_VDISABLE;
    if (keeps_order)
        modes.c_cc[VINTR] = _POSIX_VDISABLE;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

// Not TCSAFLUSH, which would wait for a reader that may have stalled.
void tty_restore_modes(const struct termios *saved) {
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, saved);
}

static int side(int reported, const char *variable, int usual) {
    const char *text = getenv(variable);
    uint64_t exported = 0;
    if (reported == 0 && text && text_to_unsigned(text, UINT16_MAX, &exported))
        reported = (int)exported;
    return reported > 0 ? reported : usual;
}

TtySize tty_size(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (TtySize){side(size.ws_col, "COLUMNS", 80), side(size.ws_row, "LINES", 24)};
}

TtyReadiness tty_wait(Micros deadline, bool to_write, int wake_fd, Watched others) {
    enum { OWN = 3 };
    struct pollfd watched[OWN + TTY_MOST_WATCHED];
    watched[0] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLIN};
    watched[1] = (struct pollfd){.fd = to_write ? STDOUT_FILENO : -1, .events = POLLOUT};
    watched[2] = (struct pollfd){.fd = wake_fd, .events = POLLIN};
    const size_t count = others.count < TTY_MOST_WATCHED ? others.count : TTY_MOST_WATCHED;
    for (size_t i = 0; i < count; i++)
        watched[OWN + i] = (struct pollfd){.fd = others.fds[i].fd, .events = others.fds[i].events};
    poll(watched, OWN + count, clock_timeout(deadline));
    for (size_t i = 0; i < count; i++)
        others.fds[i].revents = watched[OWN + i].revents;
    return (TtyReadiness){.readable = watched[0].revents & POLLIN,
                          .woken = watched[2].revents & POLLIN,
                          .hung_up = (watched[0].revents | watched[1].revents) &
                                     (POLLHUP | POLLERR | POLLNVAL)};
}

static ssize_t moved(ssize_t result) {
    return result < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : result;
}

ssize_t tty_read(char *bytes, size_t size) {
    const ssize_t result = read(STDIN_FILENO, bytes, size);
    return result == 0 ? -1 : moved(result);
}

// The terminal opened anew, with an O_NONBLOCK that is ours alone, or -1. Signal handlers write
// too.
static int own_output = -1;

void tty_open_output(void) {
    const char *name = ttyname(STDOUT_FILENO);
    own_output = name ? open(name, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
}

void tty_close_output(void) {
    const int fd = own_output;
    own_output = -1;
    if (fd >= 0)
        close(fd);
}

// After su, the terminal is another user's and cannot be opened. The shell then shares O_NONBLOCK
// with us, so it is set for no longer than the write.
ssize_t tty_write(const char *bytes, size_t count) {
    if (own_output >= 0)
        return moved(write(own_output, bytes, count));
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t result = moved(write(STDOUT_FILENO, bytes, count));
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return result;
}

bool tty_write_all(const char *bytes, size_t count, Micros deadline) {
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    for (size_t sent = 0; sent < count;) {
        const ssize_t written = tty_write(bytes + sent, count - sent);
        if (written < 0 || (written == 0 && clock_now() >= deadline))
            return false;
        if (written == 0)
            poll(&output, 1, clock_timeout(deadline));
        sent += (size_t)written;
    }
    return true;
}
