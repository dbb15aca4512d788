#include "term/output/pipe.h"

#include <fcntl.h>
#include <unistd.h>

bool pipe_open(Pipe *ends) {
    int fds[2];
    if (pipe(fds) != 0)
        return false;
    *ends = (Pipe){.read_fd = fds[0], .write_fd = fds[1]};
    fcntl(ends->read_fd, F_SETFL, O_NONBLOCK);
    fcntl(ends->write_fd, F_SETFL, O_NONBLOCK);
    return true;
}

void pipe_close(const Pipe *ends) {
    close(ends->read_fd);
    close(ends->write_fd);
}

size_t pipe_make_room(const Pipe *ends, size_t wanted) {
    enum { LEAST_ROOM = 4096 };
#ifdef F_SETPIPE_SZ
    enum { MOST_ROOM = 1 << 20 };
    fcntl(ends->write_fd, F_SETPIPE_SZ, wanted < MOST_ROOM ? (int)wanted : MOST_ROOM);
    const int room = fcntl(ends->write_fd, F_GETPIPE_SZ);
    return room > 0 ? (size_t)room : LEAST_ROOM;
#else
    (void)ends;
    (void)wanted;
    return LEAST_ROOM;
#endif
}
