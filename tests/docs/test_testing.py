"""Every example in docs/testing.md does what it says, and fails when the game does not answer."""

import importlib.util
import json
import os
import re
import subprocess
import sys

from case import CTRL_C, KIRIMAI, Case, main, need
from emulator import PATIENCE

with open(os.path.join(os.environ["srcdir"], "docs/testing.md"), encoding="utf-8") as page:
    PAGE = page.read()
EXAMPLES = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)

# What each prints, in the order of the page.
PRINTED = [
    r"(?s)@.* tick 40\n\Z",
    r"(?s)wave 5/10.*The Ogre of the Gate.* tick 400\n\Z",
    r"\Alost in wave [2-9] with [1-9]\d+ points and [1-9]\d+ hits\n\Z",
    r"\Aseed 1 running with [1-9]\d+ points\nseed 2 running with [1-9]\d+ points\n\Z",
    r'(?s)"ticks":600,.*\n[1-9]\n.*\x1b\[48;5;.*tick 450',
    r"(?s)@.* tick 15\n\Z",
    r'"ticks":15,',
    r"\Athe game was lost\n\Z",
]
TIME_OUT = re.compile(r"(alarm\(|SECONDS \+ |timeout[ =])10\b")


class Examples(Case):
    def run_example(self, language, text, folder):
        """`kirimai` is the one in that folder."""
        command = {"python": lambda: [sys.executable, "-c"], "sh": lambda: ["sh", "-ec"],
                   "bash": lambda: [need("bash"), "-c"], "tcl": lambda: [need("expect"), "-c"]}
        if "tmux" in text:
            need("tmux")
        if "import pexpect" in text and not importlib.util.find_spec("pexpect"):
            self.skipTest("the Python module pexpect is not installed")
        env = dict(self.env, PATH=folder + os.pathsep + self.env["PATH"], TMUX_TMPDIR=self.home,
                   SHELL="/bin/sh")
        process = subprocess.Popen([*command[language](), text], env=env, cwd=self.home, text=True,
                                   stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        self.addCleanup(process.__exit__, None, None, None)
        return self.keep(process, "kill")

    def test_each_prints_what_it_says(self):
        self.assertEqual(len(EXAMPLES), len(PRINTED))
        for (language, text), printed in zip(EXAMPLES, PRINTED):
            with self.subTest(text):
                patient = TIME_OUT.sub(rf"\g<1>{PATIENCE}", text)
                example = self.run_example(language, patient, os.path.dirname(KIRIMAI))
                self.assertRegex(example.communicate(timeout=PATIENCE)[0], printed)
                self.assertEqual(example.returncode, 0)

    def test_the_keys_in_the_table_play_as_the_scripts_beside_them(self):
        rows = re.findall(r"^\| `([a-z.]+)` \| (`\d.*`) \|$", PAGE, re.M)
        self.assertEqual(len(rows), 4)
        for keys, script in rows:
            with self.subTest(keys):
                game = self.start("play", "--step", "--seed", "1", "--record", "a.rec")
                game.wait_for("tick 0")
                game.send(keys)
                game.wait_for(f"tick {keys.count('.')}")
                game.send(CTRL_C)
                game.wait_for_exit()
                self.write("script", "\n".join(re.findall(r"`(.*?)`", script)))
                self.assertEqual(json.loads(self.run_plainly("replay", "--verify", "a.rec").stdout),
                                 json.loads(self.run_plainly("sim", "--input", "script").stdout))

    def test_each_that_waits_fails_on_a_time_out(self):
        self.write("silent/kirimai", "#!/bin/sh\nexec cat 3>&1 >/dev/null\n")
        os.chmod(os.path.join(self.home, "silent/kirimai"), 0o755)
        waiting = [(language, TIME_OUT.sub(r"\g<1>1", text)) for language, text in EXAMPLES
                   if language != "sh"]
        self.assertEqual(len(waiting), 5)
        examples = [self.run_example(language, text, os.path.join(self.home, "silent"))
                    for language, text in waiting]
        for example, (_, text) in zip(examples, waiting):
            self.assertEqual(example.communicate(timeout=PATIENCE)[0], "", text)
            self.assertNotEqual(example.returncode, 0, text)


main()
