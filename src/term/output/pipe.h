// A pipe inside this process. Neither end ever blocks.
#ifndef KIRIMAI_TERM_OUTPUT_PIPE_H
#define KIRIMAI_TERM_OUTPUT_PIPE_H

#include <stdbool.h>
#include <stddef.h>

// The two ends of a pipe.
typedef struct {
    int read_fd, write_fd;
} Pipe;

// It fails with errno set.
bool pipe_open(Pipe *ends);
void pipe_close(const Pipe *ends);
// Makes room for `wanted` bytes where the system allows it, and returns how many do fit.
size_t pipe_make_room(const Pipe *ends, size_t wanted);

#endif
