"""What the terminal tests share: a home of their own, a quiet field, and watching the hero."""

import contextlib
import functools
import glob
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import unittest

from emulator import Emulator, Responder, Starved, until

KIRIMAI = os.path.abspath(os.environ.get("KIRIMAI", "kirimai"))
HERE = os.path.dirname(os.path.abspath(__file__))
FIXTURES = os.path.join(HERE, "..", "fixtures")
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, ESCAPE, CTRL_C, CTRL_Z = "\r", "\x1b", "\x03", "\x1a"


def need(program):
    """Finds a program, or skips the test."""
    found = shutil.which(program, path=os.environ.get("PATH", "") + ":/usr/sbin:/sbin")
    if not found:
        raise unittest.SkipTest(f"{program} is not installed")
    return found


def helper(name):
    """A program that `make check` builds from this folder."""
    return need(os.path.join(os.path.dirname(KIRIMAI), "tests/terminal", name))


def fixture(name):
    with open(os.path.join(FIXTURES, name), encoding="utf-8") as file:
        return file.read()


def kitty(**options):
    return Responder(key_flags=31, **options)


def press(key):
    return f"\x1b[{ord(key)}u"


def release(key):
    return f"\x1b[{ord(key)};1:3u"


def sign(number):
    return (number > 0) - (number < 0)


def find(lines, glyph):
    """Its column and row on the ground, which lies between the top and bottom lines."""
    for row, line in enumerate(lines[1:-1], 1):
        if glyph in line:
            return line.index(glyph), row
    return None


def closed(schema):
    """The installed schema allows fields of later releases. This one allows only those it names."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    strict = {key: closed(value) for key, value in schema.items()}
    return dict(strict, additionalProperties=False) if schema.get("type") == "object" else strict


def make_home(folder):
    """Returns an environment that has nothing of the user's but the PATH."""
    env = {name: value for name, value in os.environ.items()
           if name == "PATH" or name.endswith("SAN_OPTIONS")}
    for name in ("field.ini", "ambush.ini"):
        shutil.copy(os.path.join(HERE, name), folder)
    return dict(env, HOME=folder, KIRIMAI_PUBLIC_DIR=folder, TERM="xterm-256color", LC_ALL="C.UTF-8")


def is_in_use(folder):
    for link in glob.glob("/proc/[0-9]*/cwd"):
        with contextlib.suppress(OSError):
            if os.path.samefile(link, folder):
                return True
    return False


def again_if_starved(test):
    """A failure stands unless a game paused for a stall, or a timed key was measured to be late."""

    @functools.wraps(test)
    def attempts(self):
        for _ in range(2):
            try:
                return test(self)
            except Starved:
                pass
            except AssertionError:
                if not any(terminal.was_starved() for terminal in self.terminals):
                    raise
            self.doCleanups()
            self.setUp()
        return test(self)

    return attempts


class Case(unittest.TestCase):
    def __init_subclass__(cls):
        for name, member in list(vars(cls).items()):
            if name.startswith("test_"):
                setattr(cls, name, again_if_starved(member))

    def setUp(self):
        try:
            for end in os.openpty():
                os.close(end)
        except OSError as error:
            self.skipTest(f"there is no pseudo-terminal: {error}")
        self.home = self.keep(tempfile.TemporaryDirectory(prefix="kirimai-"), "cleanup").name
        # A game under a shell, tmux or sshd outlives it by a moment, in which it saves its run here.
        self.addCleanup(until, lambda: not is_in_use(self.home))
        self.env = make_home(self.home)
        self.terminals = []
        self.settings = os.path.join(self.home, ".config/kirimai/settings.ini")

    def library(self, name):
        """A helper's path for LD_PRELOAD, which cannot hold the space that a checkout's may have."""
        folder = self.keep(tempfile.TemporaryDirectory(prefix="kirimai-"), "cleanup").name
        os.symlink(helper(name), os.path.join(folder, name))
        return os.path.join(folder, name)

    def keep(self, thing, ending="close"):
        self.addCleanup(getattr(thing, ending))
        return thing

    def write(self, path, text):
        path = os.path.join(self.home, path)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)

    def read(self, path):
        with open(os.path.join(self.home, path), encoding="utf-8") as file:
            return file.read()

    def run_plainly(self, *arguments):
        return subprocess.run([KIRIMAI, *arguments], env=self.env, cwd=self.home, check=False,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")

    def succeed(self, *arguments):
        result = self.run_plainly(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def fail_with(self, status, message, *arguments):
        """Returns the one line that it prints."""
        result = self.run_plainly(*arguments)
        self.assertEqual((result.returncode, result.stdout), (status, ""), arguments)
        self.assertRegex(result.stderr, r"\Akirimai: [^\n]*\n\Z")
        self.assertIn(message, result.stderr)
        return result.stderr

    def summary(self, path, *arguments):
        result = self.run_plainly("replay", "--verify", path, *arguments)
        self.assertEqual(result.stderr, "")
        return json.loads(result.stdout)

    def scores(self):
        return json.loads(self.run_plainly("scores", "--json").stdout)

    def spawn(self, command, env=None, **options):
        """A value of None in `env` unsets that variable."""
        merged = {k: v for k, v in {**self.env, **(env or {})}.items() if v is not None}
        self.terminals.append(self.keep(Emulator(command, merged, **options)))
        return self.terminals[-1]

    def start(self, *arguments, **options):
        return self.spawn([KIRIMAI, *arguments], **options)

    def play(self, *arguments, rules="field.ini", **options):
        game = self.start("play", "--rules", rules, "--seed", "1", *arguments, **options)
        self.hero(game)
        return game

    def hero(self, game):
        return game.wait_until(lambda: find(game.lines(), "@"))

    def assert_walks(self, game, keys, way):
        """After the keys, the hero covers some ground that way, a pair of signs, and no other."""
        game.send(keys)
        trail = [self.hero(game)]

        def has_walked():
            now = self.hero(game)
            if now != trail[-1]:
                trail.append(now)
            return any(
                (sign(now[0] - column), sign(now[1] - row)) == way
                and abs(now[0] - column) + 2 * abs(now[1] - row) >= 4
                for column, row in trail)

        game.wait_until(has_walked)

    def assert_stops(self, game, keys):
        """The hero comes to rest, short of the walls, for as long as several steps would take."""
        game.send(keys)

        def rests():
            before = self.hero(game)
            game.wait_for_frames(15)
            return before == self.hero(game) and before

        column, row = game.wait_until(rests)
        self.assertTrue(8 < column < 72 and 3 < row < 20, game.text())

    def assert_restored(self, game):
        output = game.output()
        self.assertEqual(game.modes(), game.first_modes)
        for mode in (b"1049", b"1000", b"1003", b"1004", b"1006", b"2004"):
            self.assertGreaterEqual(output.rfind(b"?%sl" % mode), output.rfind(b"?%sh" % mode))
        self.assertGreaterEqual(output.rfind(b"?25h"), output.rfind(b"?25l"))
        if game.responder:
            self.assertEqual(game.responder.stack, [])
            self.assertEqual(game.responder.pops, output.count(b"\x1b[>15u"))
        self.assertEqual(game.left_for_the_shell(), b"")


def main():
    """Exits as Automake expects: 77 if anything was skipped, unless that is forbidden."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    result = unittest.main(exit=False, verbosity=2).result
    if not result.wasSuccessful() or not (result.testsRun or result.skipped):
        sys.exit(1)
    if result.skipped:
        sys.exit(1 if os.environ.get("KIRIMAI_NO_SKIP") == "1" else 77)
