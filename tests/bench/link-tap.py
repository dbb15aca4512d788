"""Runs a command on a terminal of its own, and logs the time at which each frame was written."""

import os
import pty
import sys
import time

FRAME_END = b"\x1b[?2026l"

with open(sys.argv[1], "w", buffering=1, encoding="ascii") as log:
    tail = b""

    def read(terminal):
        global tail
        data = os.read(terminal, 1 << 16)
        log.write(f"{time.monotonic()}\n" * (tail + data).count(FRAME_END))
        tail = (tail + data)[1 - len(FRAME_END):]
        return data

    pty.spawn(sys.argv[2:], read)
