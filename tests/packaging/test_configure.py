"""What `configure` refuses."""

import os
import shutil
import subprocess

from case import HERE, Case, main

SOURCE = os.path.join(HERE, "..", "..")


class Configure(Case):
    def test_an_ncurses_without_extended_colour_pairs_is_refused(self):
        # A copy, since it would not run at all beside a source that is configured in place.
        shutil.copy(os.path.join(SOURCE, "configure"), self.home)
        for folder in "build-aux", "src":
            os.symlink(os.path.join(SOURCE, folder), os.path.join(self.home, folder))
        self.write("ncursesw.pc", "Name: ncursesw\nDescription: curses\nVersion: 6.0.20171125\n")
        env = dict(os.environ, PKG_CONFIG_LIBDIR=self.home, PKG_CONFIG_PATH="")
        for given, complaint in (((), "no ncursesw 6.1 or later"),
                                 (("CURSES_CFLAGS=-I.", "CURSES_LIBS=-lm"), "no extended colour pairs")):
            result = subprocess.run(["./configure", "--quiet", *given], cwd=self.home, env=env,
                                    check=False, capture_output=True, encoding="utf-8")
            self.assertIn(complaint, result.stderr)
            self.assertEqual(result.returncode, 1)


main()
