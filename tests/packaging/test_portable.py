"""What scripts/portable built, named by KIRIMAI_PORTABLE, in a root that has only it and a home.

KIRIMAI is the ordinary program, to compare it with. It takes root to change the root.
"""

import json
import os
import pathlib
import shutil
import subprocess

from case import KIRIMAI, Case, main, need
from emulator import Responder, until

PORTABLE = os.path.abspath(os.environ["KIRIMAI_PORTABLE"])
USER = 54321
TITLE = "Cafe\u0301 é 斬舞 \U00020BB7"  # with an accent that combines, and wide characters
MOD = f"[game]\nbase = arena\n[wave 1]\ntitle = {TITLE}\n"
STEPPED = ("play", "--step", "--seed", "7", "--bot", "skilled", "--look", "lit")


class Portable(Case):
    def setUp(self):
        super().setUp()
        if os.getuid() != 0:
            self.skipTest("only root may change the root")
        self.root = pathlib.Path(self.home, "root")
        (self.root / "home").mkdir(parents=True)
        self.root.chmod(0o755)
        os.chown(self.root / "home", USER, USER)
        shutil.copy(PORTABLE, self.root / "kirimai")

    def inside(self, *arguments, user=USER, **variables):
        settings = [f"{name}={value}" for name, value in {"HOME": "/home", **variables}.items()]
        return [need("env"), "-i", *settings, need("chroot"), f"--userspec={user}:{user}",
                self.root, "/kirimai", *arguments]

    def enter(self, *arguments, responder=None, **variables):
        game = self.spawn(self.inside(*arguments, **variables), responder=responder)
        game.expects_stall = True  # Nothing here minds the pause that a busy machine causes.
        return game

    def ask(self, *arguments):
        result = subprocess.run(self.inside(*arguments), stdin=subprocess.DEVNULL, check=False,
                                capture_output=True, encoding="utf-8")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def put(self, name, content):
        path = self.root / "home" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        subprocess.run(["chown", "-R", f"{USER}:{USER}", self.root / "home"], check=True)
        return path

    def frame(self, game):
        game.wait_for("tick 0")
        game.send("." * 20)
        game.wait_for("tick 20")
        return game.cells()

    def end(self, *games):
        for game in games:
            game.process.terminate()
            game.wait_for_exit()

    def test_it_is_under_3_mb(self):
        self.assertLess(os.path.getsize(PORTABLE), 3_000_000)

    def test_with_no_variable_at_all_it_is_lit_even_for_root(self):
        doctor = self.spawn([need("env"), "-i", need("chroot"), self.root, "/kirimai", "doctor"])
        doctor.wait_for("lit, in 256 colours")

    def test_a_terminal_with_24_bit_colour_gets_it(self):
        doctor = self.enter("doctor", TERM="xterm-kitty", COLORTERM="truecolor", responder=Responder())
        doctor.wait_for("lit, in 24-bit colour")

    def test_it_draws_what_the_ordinary_program_draws(self):
        mod = self.put("mod.ini", MOD.encode())
        for terminal, locale, glyphs in (("xterm-unheard-of", "", "ascii"),
                                         ("xterm-256color", "ja_JP.UTF-8", "sextants"),
                                         ("screen-256color", "C.UTF-8", "blocks"),
                                         ("linux", "C", "blocks")):
            with self.subTest(terminal):
                arguments = (*STEPPED, "--glyphs", glyphs, "--rules")
                variables = {"TERM": terminal, "LC_ALL": locale}
                game = self.enter(*arguments, "/home/mod.ini", **variables)
                ordinary = self.spawn([KIRIMAI, *arguments, mod], env=variables)
                self.assertEqual(self.frame(game), self.frame(ordinary))
                self.assertEqual("斬舞".encode() in game.output(), "UTF-8" in locale)

    def test_a_dumb_terminal_is_refused(self):
        game = self.enter("play", TERM="dumb")
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(b"cannot move its cursor", game.output())

    def test_the_machines_own_entry_comes_first(self):
        entry = subprocess.check_output([need("infocmp"), "-0", "-q", "-Q1", "vt100"], text=True)
        self.put(".terminfo/x/xterm-256color", bytes.fromhex(entry.removeprefix("hex:")))
        self.enter("doctor", TERM="xterm-256color").wait_for("For the lit look")

    def test_a_run_is_saved_and_resumed_by_the_owner_and_by_a_guest(self):
        for who, folder in (((), ""), (("--guest", "gil"), "players/gil/")):
            game = self.enter("play", "--rules", "journey", *who)
            game.wait_for_frames(3)
            game.send("a")
            game.wait_for_frames(5)
            self.end(game)
            [run] = self.root.glob(f"home/.local/state/kirimai/{folder}runs/*.rec")
            self.assertEqual(self.run_plainly("replay", "--verify", run).returncode, 0)
            game = self.enter("play", "--resume", *who)
            game.wait_for("room 1")
            self.end(game)

    def test_the_owner_and_a_guest_share_a_game(self):
        ann = self.enter("play", "--seats", "2", "--code", "MOSS", LOGNAME="ann")
        ann.wait_for("Waiting for players")
        gil = self.enter("join", "MOSS", "--guest", "gil")
        ann.wait_for_no("Waiting for players")
        gil.wait_for_frames(5)
        self.assertRegex(self.ask("games", "--json"), '"ann".*"gil"')
        self.end(ann, gil)
        until(lambda: not json.loads(self.ask("games", "--json")))

    def test_an_old_mod_in_utf_16_is_converted(self):
        paths = [self.put(f".config/kirimai/rules/{encoding}.ini", MOD.encode(encoding))
                 for encoding in ("utf-16-le", "utf-16-be")]
        broken = (MOD + "text = \ud800\n").encode("utf-16-le", "surrogatepass")
        kept = self.put(".config/kirimai/rules/broken.ini", broken)
        for path in paths:
            self.ask("check", path.stem)
            self.assertEqual(path.read_bytes(), MOD.encode())
        result = subprocess.run(self.inside("check", "broken"), capture_output=True, check=False)
        self.assertEqual((result.returncode, kept.read_bytes()), (1, broken))

    def test_an_account_that_only_a_name_service_knows_has_its_name(self):
        self.write("passwd", "lena:x:0:0::/:/bin/sh\n")
        self.write("group", "lena:x:0:\n")
        game = self.spawn([PORTABLE, "play", "--seats", "2"], env={
            "LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_PASSWD": f"{self.home}/passwd",
            "NSS_WRAPPER_GROUP": f"{self.home}/group"})
        game.wait_for("lena")
        self.end(game)


if __name__ == "__main__":
    main()
