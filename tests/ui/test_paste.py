"""The line that a last screen leaves in the terminal, and what real shells make of it."""

import os
import shutil
import signal
import subprocess

from case import ENTER, KIRIMAI, main
from menus import MenuCase, witch

# Each is started as a person's would be, so that a ! is looked at too.
SHELLS = (["sh", "-i"], ["bash", "--norc", "-i"], ["zsh", "-fi"], ["fish", "--no-config"])
FILE = "-a 'b' \"c\" $(touch x) `touch x` !! \\' \\\\ (touch x);{d,e}*~#é.ini"
NAME = "-$(touch x)`touch x`!!\\"
# The hero falls within a second.
PIT = f"""[game]
base = journey
drop = waves
{witch()}
[weapon {NAME}]
label = Odd
[difficulty {NAME}]
like = hard
[upgrade {NAME}]
label = Odd
reach = 3
"""


def left_behind(game):
    game.wait_for_exit()
    return game.output().rpartition(b"\x1b[?1049l")[2].rstrip(b"\0").decode().replace("\x1b[23;0;0t", "").splitlines()


class Paste(MenuCase):
    def setUp(self):
        super().setUp()
        self.write("pit.ini", PIT)

    def fall(self, *arguments, rules="pit.ini"):
        game = self.start("play", "--rules", rules, *arguments)
        game.wait_for("REPLAY")
        return game

    def paste(self, line, shell=("sh",)):
        """The arguments that the shell gives the program."""
        self.write("bin/kirimai", '#!/bin/sh\nprintf "%s\\0" "$@" >>arguments\n')
        os.chmod(os.path.join(self.home, "bin/kirimai"), 0o755)
        self.write("arguments", "")
        subprocess.run(shell, input=line + "\n", cwd=self.home, encoding="utf-8", capture_output=True, check=True,
                       env=dict(self.env, PATH=f"{self.home}/bin:{self.env['PATH']}"), start_new_session=True)
        return self.read("arguments").split("\0")[:-1]

    def test_no_name_makes_a_shell_do_more_than_play_the_same_run(self):
        self.write(FILE, PIT)
        options = ["--weapon", NAME, "--difficulty", NAME, "--assist", "parry", "--scale", "2", "--wave", "1",
                   "--upgrade", NAME, "--set", f"weapon {NAME}.text=it's \"$HOME\" \\"]
        game = self.fall(*options, "--record", "first.rec", rules=FILE)
        game.send("q")
        (line,) = left_behind(game)
        wanted = ["play", "--rules", FILE, "--seed", str(self.summary("first.rec")["seed"]), *options]
        for shell in filter(lambda shell: shutil.which(shell[0]), SHELLS):
            self.assertEqual(self.paste(line, shell), wanted, shell)
        self.assertFalse(os.path.exists(os.path.join(self.home, "x")))

        self.write(self.settings, "[game]\nassist = harm\n")
        friend = self.spawn(["sh", "-c", line + " --exit --record second.rec"],
                            env={"PATH": f"{os.path.dirname(KIRIMAI)}:{self.env['PATH']}"})
        self.assertEqual(left_behind(friend), [])
        self.assertEqual(self.summary("second.rec"), self.summary("first.rec"))

    def test_each_game_leaves_its_line_also_after_a_signal(self):
        game = self.fall("--weapon", "spear")
        game.send("z")
        game.wait_for("r same seed")
        game.send(ENTER)
        game.wait_for("REPLAY")
        game.process.terminate()
        lines = left_behind(game)
        self.assertEqual(game.process.returncode, -signal.SIGTERM)
        self.assertEqual(len(set(lines)), 2)
        for line in lines:
            self.assertRegex(line, r"^kirimai play --rules pit.ini --seed \d+ --weapon spear --difficulty normal "
                                   "--assist none$")

    def test_a_name_with_a_newline_and_a_guests_path_leave_no_line(self):
        self.write("a\ntouch x\n.ini", PIT)
        for game in self.fall(rules="a\ntouch x\n.ini"), self.fall("--guest", "ann", rules=self.home + "/pit.ini"):
            game.process.terminate()
            self.assertEqual(left_behind(game), [])

    def test_only_the_host_knows_the_file_of_a_shared_game(self):
        host = self.start("play", "--rules", "pit.ini", "--seats", "2", "--code", "pit", "--record", "first.rec",
                          "--set", "animation spit.shoot=60 dart", "--set", "animation spit.spread=360",
                          "--set", "actor dart.radius=30")
        host.wait_for("Enter start")
        friend = self.start("join", "pit", "--player", "ann", "--weapon", "knives")
        for game in host, friend:
            game.wait_for("Enter again")
        for game in host, friend:
            game.send("q")
        self.assertEqual(left_behind(friend), [])
        (line,) = left_behind(host)
        self.run_plainly("sim", *self.paste(line)[1:], "--record", "second.rec")
        self.assertEqual(self.summary("second.rec")["hash"], self.summary("first.rec")["hash"])


main()
