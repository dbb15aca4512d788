"""The one score file, and the two older ones that are merged into it."""

import json
import os
import resource
import subprocess

from case import ENTER, KIRIMAI, Case, fixture, main, need

STATE = ".local/state/kirimai/"
ONE = STATE + "scoreboard/scores-3"


def old_line(run, player="ann", score=7, ticks=60, minute=0):
    return (f"2026-12-25T08:{minute:02}:00Z\t{player}\tno\tarena\tyes\t{0:016x}\tnormal\t1\t{run}\tno"
            f"\t100\tlost\t1\t{score}\t{ticks}\t{run:016x}\n")


class OneFile(Case):
    def setUp(self):
        super().setUp()
        self.write(STATE + "scores", fixture("scores"))
        self.write(STATE + "scores-2", fixture("home2-scores"))
        self.before = self.scores()
        self.assertEqual(len(self.before), 11)
        self.run_plainly("sim", "--rules", "ambush.ini", "--record", "lost.rec")

    def scores(self, complaint=""):
        result = self.run_plainly("scores", "--json")
        self.assertEqual((result.returncode, bool(result.stderr)), (0, bool(complaint)), result.stderr)
        self.assertIn(complaint, result.stderr)
        return json.loads(result.stdout)

    def leave_ended_run(self, run, folder=""):
        """It scores at the player's next command."""
        self.write(f"{STATE}{folder}runs/{run:016x}.rec",
                   self.read("lost.rec").replace("driver step", f"driver keys\nrun {run:016x}"))

    def score(self, run):
        self.leave_ended_run(run)
        return self.scores()

    def score_as_guest(self, run):
        self.leave_ended_run(run, "players/ann/")
        game = self.start("--guest", "ann")
        game.wait_until(lambda: f"\t{run:016x}\n" in self.read_or_empty(ONE))
        game.process.terminate()
        game.wait_for_exit()

    def read_or_empty(self, path):
        return self.read(path) if os.path.exists(os.path.join(self.home, path)) else ""

    def old_release_adds(self, line, name="scores"):
        self.write(STATE + name, self.read(STATE + name) + line)

    def assert_has(self, scores, new):
        """Every old score as it was and in its order, and so many of the ambush."""
        self.assertEqual([run for run in scores if run["rules"] != "ambush.ini"], self.before)
        self.assertEqual(len(scores), len(self.before) + new)

    def test_the_one_file_has_all_and_the_old_ones_are_left_alone(self):
        merged = self.score(101)
        self.assert_has(merged, 1)
        for name, original in ("scores", "scores"), ("scores-2", "home2-scores"):
            self.assertEqual(self.read(STATE + name), fixture(original))
            os.remove(os.path.join(self.home, STATE, name))
        self.assertEqual(self.scores(), merged)

    def test_what_an_older_release_adds_later_counts_once(self):
        self.score(101)
        self.old_release_adds(old_line(50))
        duel = fixture("home2-scores").splitlines(True)[-1]
        self.old_release_adds(duel.replace("6e6c689f", "00000000"), "scores-2")
        self.before = [run for run in self.scores() if run["rules"] != "ambush.ini"]
        self.assertEqual(len(self.before), 13)
        self.assert_has(self.score(103), 2)
        self.write(STATE + "scores", "kirimai scores 1\n")
        self.assert_has(self.score(105), 3)

    def test_a_run_that_both_releases_ended_in_their_own_ways_has_both_scores(self):
        self.score(101)
        self.old_release_adds(old_line(101))
        self.assertEqual(len(self.score(103)), 14)

    def test_a_run_that_an_older_release_scored_does_not_score_again(self):
        ended = json.loads(self.run_plainly("replay", "--verify", "lost.rec").stdout)
        self.old_release_adds(old_line(101, score=ended["score"], ticks=ended["ticks"]))
        self.assertEqual(len(self.score(101)), 12)

    def test_a_score_that_made_room_does_not_come_back(self):
        # With her two in the other file, ann has all that a guest may.
        self.write(STATE + "scores", "".join(old_line(run, score=run, minute=min(run, 59))
                                             for run in range(1, 999)))
        for run in 2001, 2003:
            self.score_as_guest(run)
            self.old_release_adds(old_line(run + 1, "bob"))
        arena = {run["seed"] for run in self.score(2005) if run["rules"] == "arena"}
        self.assertEqual(arena, {*range(3, 999), 2002, 2004})
        self.assertEqual(self.read(ONE).count("\ndropped\t"), 2)
        self.assertIn("\ndropped\tb48d79ee85176e33\n", self.read(ONE))  # Stored files rely on this hash.

    def test_a_damaged_line_of_an_old_file_costs_no_other_and_counts_once_it_is_mended(self):
        self.write(STATE + "scores", fixture("scores").replace("4170", "41\0x"))
        self.assertEqual(len(self.scores("scores:3: score: ")), 10)
        self.assertEqual(len(self.score(101)), 11)
        self.assertIn("41\0x", self.read(STATE + "scores"))
        self.write(STATE + "scores", fixture("scores"))
        self.assert_has(self.scores(), 1)

    def test_what_an_editor_does_is_no_damage_but_zeros_are(self):
        merged = self.score(101)
        text = self.read(ONE)
        self.write(ONE, "\ufeff" + text.replace("\n", " \r\n   \t\r\n"))
        self.assertEqual(self.scores(), merged)
        self.write(ONE, text + "\0" * 40)
        self.assertEqual(self.scores("scores-3:15: "), merged)

    def test_fields_of_a_later_release_are_kept(self):
        self.score(101)
        self.write(ONE, self.read(ONE).replace("\tseats=", "\tweather=light rain\tseats="))
        self.assert_has(self.score(103), 2)
        self.assertEqual(self.read(ONE).count("\tweather=light rain\t"), 2)

    def test_a_full_disk_loses_nothing(self):
        self.leave_ended_run(101)
        full = subprocess.run([KIRIMAI, "scores", "--json"], env=self.env, capture_output=True,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999)),
                              restore_signals=False, check=True)
        self.assert_has(json.loads(full.stdout), 0)
        self.assertEqual(self.read_or_empty(ONE), "")
        self.assert_has(self.scores(), 1)

    def test_a_kill_at_any_step_of_the_merge_loses_and_repeats_nothing(self):
        strace = need("strace")
        kills = 0
        for call in "write", "fsync", "/^rename":
            for nth in 1, 2, 3:
                if os.path.exists(os.path.join(self.home, ONE)):
                    os.remove(os.path.join(self.home, ONE))
                self.leave_ended_run(101 + 2 * kills)
                result = subprocess.run(
                    [strace, "-o", "/dev/null", "-e", f"inject={call}:signal=KILL:when={nth}",
                     KIRIMAI, "scores"], env=dict(self.env, ASAN_OPTIONS="detect_leaks=0"),
                    capture_output=True, check=False)
                kills += result.returncode != 0
                self.assert_has(self.scores(), 1)
        self.assertGreaterEqual(kills, 6)

    def test_many_merge_at_once(self):
        for number in range(6):
            self.leave_ended_run(101 + 2 * number, f"players/p{number}/")
        games = [self.start("--guest", f"p{number}") for number in range(6)]
        for game in games:
            game.wait_for("Scores")
        self.assert_has(self.scores(), 6)


class Credit(Case):
    def resume_without_bob(self, *game):
        """Of a game of ann and bob that is all but over. Returns its score."""
        self.run_plainly("sim", *game, "--seats", "2", "--record", "whole.rec")
        text = self.read("whole.rec").replace("driver bot", f"run {7:016x}\ndriver keys")
        for seat, name in (1, "ann"), (2, "bob"):
            text = text.replace(f"seat {seat} bot skilled", f"seat {seat} keys {name}")
        self.write(f"{STATE}players/ann/runs/{7:016x}.rec", "".join(text.splitlines(True)[:-2]))
        ann = self.start("play", "--resume", "--player", "ann", "--exit")
        ann.wait_for("bob (not here yet)")
        ann.send(ENTER)
        self.assertEqual(ann.wait_for_exit(), 0)
        (score,) = json.loads(self.run_plainly("scores", "--json").stdout)
        return score

    def test_a_duel_that_is_resumed_against_a_bot_counts_for_nobody(self):
        score = self.resume_without_bob("--rules", "duel", "--bot", "skilled",
                                        "--set", "game.rounds_to_win=1")
        self.assertEqual(score["player"], "ann, (bot)")
        self.assertNotIn("between people", self.run_plainly("scores").stdout)

    def test_a_game_that_is_resumed_beside_a_bot_is_not_the_absent_players(self):
        score = self.resume_without_bob("--rules", "ambush.ini", "--bot", "skilled",
                                        "--set", "actor hero.health=12")
        self.assertEqual(score["player"], "ann, (bot)")


main()
