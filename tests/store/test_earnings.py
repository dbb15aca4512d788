"""What a run earns, as `kirimai profile` tells it, and through crashes and full disks."""

import glob
import importlib.util
import json
import os
import shutil
import subprocess

from case import CTRL_C, ENTER, HERE, KIRIMAI, Case, closed, main, need

STATE = ".local/state/kirimai/"
RUN = f"{STATE}runs/{7:016x}.rec"
SCHEMA = os.path.join(os.environ["srcdir"], "data/schema/profile.schema.json")
WIN = ("--rules", "journey", "--difficulty", "easy", "--bot", "skilled")
ONE_ROOM = """[game]
base = journey
drop = waves
[wave 1]
spawn = chaser
delay = 0
[deed whole]
within = win
"""
WRITING_CALLS = "write", "fsync", "/^rename", "/^unlink", "/^mkdir"
NO_LEAK_CHECK = {"ASAN_OPTIONS": "detect_leaks=0"}  # It cannot work under strace.


class Earnings(Case):
    def record(self, *game):
        """A bot's game, as if a person had played it."""
        self.run_plainly("sim", *game, "--record", "bot.rec")
        return self.read("bot.rec").replace("driver bot", f"run {7:016x}\ndriver keys")

    def short_win(self):
        """It passes for the journey, and takes no time to play again."""
        self.write("short.ini", ONE_ROOM)
        return self.record("--rules", "short.ini", "--bot", "skilled").replace(
            "rules short.ini\nbuilt_in no", "rules journey\nbuilt_in yes")

    def start_over(self, run):
        shutil.rmtree(os.path.join(self.home, STATE), ignore_errors=True)
        self.write(RUN, run)

    def profile(self, *arguments):
        result = self.run_plainly("profile", "--json", *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def totals(self, *arguments):
        profile = self.profile(*arguments)
        return profile["runs"], profile["wins"]

    def earned(self):
        """All that is kept of the one run, but for the time of its end."""
        profile = self.profile()
        runs = [line.split("\t")[2:] for line in self.read(STATE + "history").splitlines()
                if line.startswith("run")]
        return (profile, runs, sorted(self.read(STATE + "profile").splitlines()),
                glob.glob(os.path.join(self.home, STATE, "runs/*.rec")))

    def test_a_win_is_printed_for_people_and_in_json_that_fits_the_schema(self):
        if not importlib.util.find_spec("jsonschema"):
            self.skipTest("the Python module jsonschema is not installed")
        with open(SCHEMA, encoding="utf-8") as file:
            schema = json.load(file)
        kind = importlib.import_module("jsonschema").validators.validator_for(schema)
        kind.check_schema(schema)
        empty = self.profile()
        self.assertFalse(os.path.exists(os.path.join(self.home, STATE)))
        self.write(RUN, self.record(*WIN))
        full = self.profile()
        for profile, count in (empty, 0), (full, 1):
            kind(closed(schema)).validate(profile)
            self.assertEqual((profile["runs"], profile["wins"]), (count, count))
            self.assertEqual(any(deed["done"] for deed in profile["deeds"]), bool(count))
        self.assertEqual(full["ranks"], [{"rules": "journey", "weapon": "katana", "rank": "easy"}])
        text = self.run_plainly("profile").stdout
        self.assertRegex(text, r"(?s)journey: 1 run, 1 won.*katana +won at easy")
        self.assertEqual(text.count("[x]"), sum(deed["done"] for deed in full["deeds"]))
        self.assertEqual(self.totals("--player", "bob"), (0, 0))

    def assert_survives(self, fault):
        """The fault comes at each call in turn, while a run that has ended is credited."""
        run = self.short_win()
        self.start_over(run)
        expected = self.earned()
        self.assertLessEqual({"deed journey whole", "won journey normal katana"}, set(expected[2]))
        faults = 0
        for call in WRITING_CALLS:
            for nth in range(1, 100):
                self.start_over(run)
                subprocess.run([need("strace"), "-o", "calls", "-e", f"trace={call}", "-e",
                                f"inject={call}:{fault.format(nth)}", KIRIMAI, "profile"],
                               env={**self.env, **NO_LEAK_CHECK}, cwd=self.home,
                               capture_output=True, check=False)
                if not any(sign in self.read("calls") for sign in ("INJECTED", "SIGKILL")):
                    break
                faults += 1
                self.assertEqual(self.earned(), expected, f"{call} {nth}")
        self.assertGreaterEqual(faults, 12)

    def test_a_kill_at_any_write_loses_nothing_and_counts_nothing_twice(self):
        self.assert_survives("signal=KILL:when={}")

    def test_a_disk_that_is_full_from_any_write_on_loses_nothing(self):
        self.assert_survives("error=ENOSPC:when={}+")

    def resume(self, *before):
        game = self.spawn([*before, KIRIMAI, "play", "--resume", "--exit"], env=NO_LEAK_CHECK)
        game.wait_until(lambda: "Your run goes on" in game.text() or game.process.poll() is not None)
        if game.process.poll() is None:
            game.send(ENTER)
        return game.wait_for_exit()

    def test_a_resumed_game_that_is_killed_as_it_ends_earns_the_same(self):
        whole = self.record("--rules", "journey", "--bot", "none")
        whole = whole.replace("driver step", f"run {7:016x}\ndriver keys")
        self.start_over(whole)
        expected = self.earned()
        self.assertEqual(expected[0]["runs"], 1)
        for nth in range(1, 20):
            self.start_over("".join(whole.splitlines(True)[:-2]))
            status = self.resume(need("strace"), "-o", "/dev/null", "-e", "trace=/^rename", "-e",
                                 f"inject=/^rename:signal=KILL:when={nth}")
            if self.totals() == (0, 0):
                self.assertEqual(self.resume(), 0)
            self.assertEqual(self.earned(), expected, nth)
            if status == 0:
                break
        self.assertTrue(nth > 3 and status == 0)

    def test_the_scores_of_an_earlier_release_count_once_for_each_who_played(self):
        with open(os.path.join(HERE, "../fixtures/home2-scores"), encoding="utf-8") as file:
            self.write(STATE + "scores-2", file.read().replace("\tlost\t", "\twon\t"))
        for _ in range(2):
            for who, weapon in ((), "spear"), (("--player", "ann"), "katana"), (
                    ("--player", "bob"), "spear"):
                profile = self.profile(*who)
                self.assertEqual((profile["runs"], profile["wins"]), (1, 1))
                self.assertEqual(profile["ranks"],
                                 [{"rules": "journey", "weapon": weapon, "rank": "hard"}])
                self.assertEqual(profile["games"][0]["open_rank"], "dan1")
            self.write(f"{STATE}players/cy/runs/{7:016x}.rec", self.short_win())
            self.assertEqual(self.totals("--player", "cy"), (1, 1))  # It merges the old file.

    def test_files_from_an_editor_read_the_same(self):
        self.write(RUN, self.short_win())
        expected = self.profile()
        for path in glob.glob(os.path.join(self.home, STATE, "scores*")):
            os.remove(path)
        for name in "profile", "history":
            text = self.read(STATE + name).replace("\t", " ").replace("\n", " \r\n")
            self.write(STATE + name, "\ufeff" + text.rstrip())
        self.assertEqual(self.profile(), expected)

    def test_damaged_files_are_named_and_kept(self):
        self.write(STATE + "profile", "junk\n")
        self.write(STATE + "history", "kirimai history 1\nrun ended=never\n")
        self.write(RUN, self.short_win())
        result = self.run_plainly("profile", "--json")
        self.assertEqual((result.returncode, json.loads(result.stdout)["wins"]), (0, 1))
        self.assertRegex(result.stderr, "profile:1: .*\n.*history:2: ")
        self.assertEqual(self.read(STATE + "profile.damaged-1"), "junk\n")
        self.assertIn("never", self.read(STATE + "history.damaged-1"))
        self.assertEqual(self.totals(), (1, 1))

    def test_a_damaged_history_is_named_at_the_title_and_left_as_it_is(self):
        text = "kirimai history 1\nrun ended=never\n"
        self.write(STATE + "profile", "kirimai profile 1\ndojo done\n")
        self.write(STATE + "history", text)
        game = self.start()
        game.wait_for("Your history is kept")
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertEqual(self.read(STATE + "history"), text)

    def test_sim_and_step_touch_neither_file(self):
        self.write(RUN, self.short_win())
        traced = [need("strace"), "-o", os.path.join(self.home, "calls"), "-e", "trace=%file"]
        for arguments, touches in ((["profile"], True), (["sim", "--rules", "journey"], False),
                                   (["play", "--rules", "journey", "--step"], False),
                                   (["--step"], False)):
            game = self.spawn([*traced, KIRIMAI, *arguments], env=NO_LEAK_CHECK)
            if "--step" in arguments:
                game.wait_for("tick 0" if "play" in arguments else "Journey")
                game.send(CTRL_C)
            game.wait_for_exit()
            calls = self.read("calls")
            self.assertEqual((STATE + "profile" in calls, STATE + "history" in calls),
                             (touches, touches), arguments)


main()
