"""A program on a pseudo-terminal, with pyte as its screen."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import threading
import time

import pyte

PATIENCE = 30  # seconds; it only ends a test that is failing
FRAME_END = b"\x1b[?2026l"
QUESTION = re.compile(rb"\x1b\[(5n|6n|>?c|\?1007\$p|\?u|>\d+u|<u)|\x1bP([^\x1b]*)\x1b\\")
CONTROL_STRING = re.compile(rb"\x1bP[^\x1b]*\x1b\\")
UNFINISHED = re.compile(rb"\x1b(\[[0-?]*)?\Z")


def until(condition, explain=lambda: "", pause=0.01):
    """Waits for a true value, and returns it."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("waited in vain\n" + explain())
        time.sleep(pause)
    return value


class Starved(Exception):
    """This machine left the game or the test standing still, so the attempt shows nothing."""


class Responder:
    """The part of a terminal that answers. `key_flags` are the kitty flags that it supports.

    `strings` has its replies to DCS queries; with None it prints them as text, as pyte does. With
    `bytes_a_second`, it answers as late as it would behind a link of that speed. `attributes` and
    `model` are its Primary and Secondary Device Attributes, and `wheel_mode` its state of alternate
    scroll, or None. `cursor_columns` are its answers, in turn, when it is asked where the cursor is.
    """

    def __init__(self, key_flags=0, delay=0.0, strings=(), bytes_a_second=float("inf"),
                 attributes=b"62;22", model=None, wheel_mode=None, cursor_columns=()):
        self.cursor_columns = list(cursor_columns)
        self.identity = {b"c": attributes and b"\x1b[?%sc" % attributes,
                         b"?1007$p": wheel_mode and b"\x1b[?1007;%s$y" % wheel_mode,
                         b">c": model and b"\x1b[>%sc" % model}
        self.strings = None if strings is None else dict(strings)
        self.bytes_a_second = bytes_a_second
        self.busy_until = 0.0
        self.key_flags = key_flags
        self.delay = delay
        self.stack = []
        self.pops = 0
        self.muted = False

    def receive(self, count):
        self.busy_until = max(self.busy_until, time.monotonic()) + count / self.bytes_a_second

    def answer(self, question):
        if question.startswith(b">") and question.endswith(b"u"):
            self.stack.append(int(question[1:-1]) & self.key_flags)
        elif question == b"<u":
            self.pops += 1
            del self.stack[-1:]
        elif self.muted:
            pass
        elif question == b"5n":
            return b"\x1b[0n"
        elif question == b"6n":
            return b"\x1b[1;%dR" % self.cursor_columns.pop(0) if self.cursor_columns else b""
        elif question in self.identity:
            return self.identity[question]
        elif self.key_flags:
            return b"\x1b[?%du" % (self.stack or [0])[-1]
        return b""


class Emulator:
    """Without a responder it answers nothing, like most test harnesses."""

    def __init__(self, command, env, size=(80, 24), responder=None, ignore_hangup=False):
        self.responder = responder
        self.reading = True
        self.expects_stall = False
        self._was_late = False  # with a key that had to come on time
        self.chunks = []  # (time of arrival, bytes)
        self.owed = []  # (time to send, answer)
        self._shown = 0
        self._unshown = b""
        self._lines = {}
        self._screen = pyte.Screen(size[0] or 80, size[1] or 24)
        self._stream = pyte.ByteStream(self._screen)
        self.master, self.slave = pty.openpty()
        self._set_size(*size)
        self.first_modes = self.modes()

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP, signal.SIGTTOU):
                signal.signal(number, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, signal.SIG_IGN if ignore_hangup else signal.SIG_DFL)

        self.started = time.monotonic()
        self.process = subprocess.Popen(
            command, env=env, cwd=env["HOME"], stdin=self.slave, stdout=self.slave,
            stderr=self.slave, start_new_session=True, preexec_fn=take_terminal)
        self._open = True
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        rest = b""
        while self._open:
            wait = min([0.02] + [max(at - time.monotonic(), 0) for at, _ in self.owed[:1]])
            fresh = []
            if select.select([self.master] if self.reading else [], [], [], wait)[0]:
                data = os.read(self.master, 1 << 16)
                fresh.append((time.monotonic(), data))
                rest = self._note_questions(rest + data)
            while self.owed and self.owed[0][0] <= time.monotonic():
                os.write(self.master, self.owed[0][1])
                del self.owed[0]
            # Only now may a test see it, so that no key overtakes the answer to its frame.
            self.chunks += fresh

    def _note_questions(self, data):
        responder, taken = self.responder, 0
        for found in QUESTION.finditer(data) if responder else []:
            responder.receive(found.end() - taken)
            taken = found.end()
            answer = responder.answer(found[1]) if found[1] else (responder.strings or {}).get(found[2])
            if answer:
                self.owed.append((responder.busy_until + responder.delay, answer))
        if responder:
            responder.receive(len(data) - taken)
        unfinished = UNFINISHED.search(data)
        return unfinished[0] if unfinished else b""

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self._set_size(columns, rows)

    def send(self, keys):
        data = keys.encode()
        while data:
            data = data[os.write(self.master, data):]

    def react(self, word, delay, keys):
        """Sends the keys that long after the word last arrived, however long pyte took to show it."""
        tail = b""
        for arrived, data in reversed(self.chunks):
            tail = data + tail[:len(word)]
            if word.encode() in tail:
                break
        time.sleep(max(arrived + delay - time.monotonic(), 0))
        self.send(keys)
        self._was_late |= time.monotonic() > arrived + delay + 0.05

    def hold(self, keys, condition=lambda: True, seconds=0.0):
        """Repeats the keys as a keyboard does, until so long after the condition, and returns its
        value. A thread does it, as the game takes a key after a quarter of a second for a fresh one."""
        released = threading.Event()

        def repeat(last):
            while not released.is_set():
                self.send(keys)
                self._was_late |= time.monotonic() > last + 0.2
                last = time.monotonic()
                released.wait(0.03)

        finger = threading.Thread(target=repeat, args=[time.monotonic()])
        finger.start()
        try:
            value = self.wait_until(condition)
            time.sleep(seconds)
            return value
        finally:
            released.set()
            finger.join()

    def modes(self):
        return termios.tcgetattr(self.slave), os.get_blocking(self.slave)

    def output(self):
        return b"".join(data for _, data in self.chunks)

    def frames(self):
        return self.output().count(FRAME_END)

    def _catch_up(self):
        """Never to the middle of a frame."""
        fresh = self.chunks[self._shown:]
        self._shown += len(fresh)
        data = self._unshown + b"".join(data for _, data in fresh)
        begun = data.rfind(b"\x1b[?2026h")
        cut = begun if begun > data.rfind(FRAME_END) else len(data)
        data, self._unshown = data[:cut], data[cut:]
        if self.responder:  # pyte would print a part of the kitty pop
            data = data.replace(b"\x1b[<u", b"")
        if self.responder and self.responder.strings is not None:
            data = CONTROL_STRING.sub(b"", data)
        self._stream.feed(data)

    def lines(self):
        """Reads only the rows that have changed. pyte's own `display` reads all, and slowly."""
        self._catch_up()
        screen = self._screen
        while screen.dirty:
            row = screen.dirty.pop()
            cells = screen.buffer[row]
            self._lines[row] = "".join([cells[column].data for column in range(screen.columns)])
        return [self._lines[row] for row in range(screen.lines)]

    def line(self, row):
        return self.lines()[row]

    def text(self):
        return "\n".join(self.lines())

    def cells(self):
        self.lines()
        return [self._screen.buffer[row][column] for row in range(self._screen.lines)
                for column in range(self._screen.columns)]

    def cursor(self):
        """Its column and row, or None while it is hidden."""
        self.lines()
        cursor = self._screen.cursor
        return None if cursor.hidden else (cursor.x, cursor.y)

    def was_starved(self):
        stall = "machine stalled." if self.expects_stall else " stalled."
        return self._was_late or stall in self.text() or stall.encode() in self.output()

    def wait_until(self, condition):
        def check():
            if value := condition():
                return value
            if not self.expects_stall and " stalled." in self.text():
                raise Starved(self.text())
            return None

        return until(check, self.text)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text())

    def wait_for_no(self, text):
        self.wait_until(lambda: text not in self.text())

    def wait_for_frames(self, count):
        goal = self.frames() + count
        self.wait_until(lambda: self.frames() >= goal)

    def wait_for_exit(self):
        """Returns the status, or minus the signal, once all is read and all is answered."""
        until(lambda: self.process.poll() is not None, self.text)
        if self._open:
            self.reading = True
            os.write(self.slave, b"\0\0\0")
            until(lambda: b"\0\0\0" in self.output() and not self.owed)
        return self.process.returncode

    def left_for_the_shell(self):
        """What a shell would read if it started now."""
        modes = termios.tcgetattr(self.slave)
        modes[3] &= ~(termios.ICANON | termios.ECHO)
        termios.tcsetattr(self.slave, termios.TCSANOW, modes)
        self.send("$")
        data = b""
        while not data.endswith(b"$"):
            data += os.read(self.slave, 4096)
        return data[:-1]

    def hang_up(self):
        if self._open:
            self._open = False
            self._reader.join()
            os.close(self.master)
            os.close(self.slave)

    def close(self):
        self.hang_up()
        self.process.kill()
        self.process.wait()
