"""sim --record, replay --verify and scores, and the files that earlier releases stored."""

import glob
import json
import os
import re
import shutil

from case import FIXTURES, Case, fixture, main

SCORES = ".local/state/kirimai/scores"


class Recordings(Case):
    def test_the_fixtures_verify(self):
        paths = glob.glob(os.path.join(FIXTURES, "*.rec"))
        summaries = [self.succeed("replay", "--verify", path) for path in paths]
        self.assertEqual(summaries, [fixture(path[:-len("rec")] + "json") for path in paths])
        self.assertLessEqual({"arena", "battle", "classic"},
                             {json.loads(summary)["rules"] for summary in summaries})

    def test_a_recording_needs_neither_its_rules_nor_its_script_and_sim_writes_nothing_else(self):
        self.write("my.ini", "[game]\nbase = arena\n[actor hero]\nspeed = 3\n")
        self.write("walk", "27 left up\n1 attack\n500 right\n")
        before = os.listdir(self.home)
        summary = self.succeed("sim", "--rules", "my.ini", "--input", "walk", "--scale", "2",
                               "--difficulty", "hard", "--seed", "4294967295", "--record", "a.rec")
        self.assertCountEqual(os.listdir(self.home), before + ["a.rec"])
        for name in "my.ini", "walk":
            os.remove(os.path.join(self.home, name))
        self.assertEqual(self.succeed("replay", "--verify", "a.rec"), summary)

    def test_a_game_of_no_ticks_is_a_recording_too(self):
        summary = self.succeed("sim", "--ticks", "0", "--record", "a.rec")
        self.assertEqual(self.succeed("replay", "--verify", "a.rec"), summary)

    def test_what_mail_and_editors_do_changes_nothing(self):
        text = fixture("arena-lost.rec")
        for mangled in (text.replace("\n", "\r\n"), text.replace("\n", " \r\n\r\n"), text.rstrip(),
                        "\ufeff\n" + text + "-- \nSent from afar\n", text.replace("\n", "\n    ")):
            self.write("a.rec", mangled)
            self.assertEqual(self.succeed("replay", "--verify", "a.rec"),
                             fixture("arena-lost.json"))

    def test_verify_names_the_first_tick_that_differs(self):
        self.write("walk", "100 left\n")
        self.succeed("sim", "--rules", "classic", "--input", "walk", "--record", "a.rec")
        text = self.read("a.rec")
        self.write("a.rec", text.replace("\n41 ABABABAB", "\n41 ABABABAC"))
        self.fail_with(1, "the first difference is at tick 44", "replay", "--verify", "a.rec")
        self.write("a.rec", re.sub("\n41 .*", "", text))
        self.fail_with(1, 'expected tick 41, not "61"', "replay", "--verify", "a.rec")

    def test_an_older_format_keeps_only_harmless_keys_in_its_comments(self):
        self.write("a.rec", fixture("journey.rec").replace("#:rules [game]", "#:rules [game]\n"
                                                           "#:rules width = 99"))
        self.fail_with(1, 'the key "width" can change the game', "replay", "--verify", "a.rec")

    def test_a_strangers_text_stays_text(self):
        text = fixture("arena-lost.rec")
        self.write("a.rec", text.replace("rules arena", 'rules a"\\\x1b[2J\u202e'))
        self.assertEqual(json.loads(self.succeed("replay", "--verify", "a.rec"))["rules"],
                         'a"\\?[2J?')
        self.write("a.rec", text.replace("seed 2", "seed \x1b[2J"))
        self.assertNotIn("\x1b", self.fail_with(1, "a.rec:7: seed", "replay", "--verify", "a.rec"))

    def test_a_file_that_is_too_large_or_no_recording_is_refused(self):
        self.write("large.rec", fixture("classic.rec") + "\n" * (8 << 20))
        self.write("huge.rec", fixture("battle.rec").replace("scale 1\n", "scale 1000000\n"))
        for name, message in (("large.rec", "limit of 8192 KiB"), ("huge.rec", "the limit is"),
                              ("field.ini", "not a recording"), ("absent", "No such file")):
            self.fail_with(1, message, "replay", "--verify", name)

    def test_record_fails_where_it_cannot_or_must_not_write(self):
        self.fail_with(1, "absent/a.rec: No such file", "sim", "--record", "absent/a.rec")
        self.write("walk", "1 up\n")
        self.fail_with(1, "will not write over", "sim", "--input", "walk", "--record", "./walk")
        self.assertEqual(self.read("walk"), "1 up\n")
        self.fail_with(2, "not for a guest", "play", "--guest", "ann", "--record", "a.rec")

    def test_resume_needs_a_run_and_takes_no_other_game(self):
        self.fail_with(1, "no unfinished run", "play", "--resume")
        self.fail_with(2, "takes no --rules", "play", "--resume", "--seed", "1")
        self.write(".local/state/kirimai/runs/a.rec", "kirimai recording 9\n")
        self.fail_with(1, "a.rec: it needs a newer Kirimai", "play", "--resume")
        self.write(".local/state/kirimai/players/ann/runs/a.rec", "kirimai recording 9\n")
        told = self.fail_with(1, "cannot open", "play", "--resume", "--guest", "ann")
        self.assertNotIn(self.home, told)
        self.assertEqual(self.read(".local/state/kirimai/runs/a.rec"), "kirimai recording 9\n")

    def test_no_scores_are_an_empty_table(self):
        before = os.listdir(self.home)
        self.assertEqual(self.succeed("scores", "--json"), "[]\n")
        self.assertEqual(self.succeed("scores"), "No scores yet.\n")
        self.assertEqual(os.listdir(self.home), before)

    def test_scores_fall_into_tables_and_only_the_built_in_game_has_its_name(self):
        self.write(SCORES, "")
        shutil.copyfile(os.path.join(FIXTURES, "scores"), os.path.join(self.home, SCORES))
        runs = json.loads(self.succeed("scores", "--json"))
        self.assertEqual([(run["table"], run["rules"], run["score"]) for run in runs], [
            ("arena, normal", "arena", 56755), ("arena, normal", "arena", 4170),
            ("arena, hard", "arena", 200), ("battle, normal", "battle", 5920),
            ("arena, normal, daily 2026-12-25", "arena", 9000),
            ("arena x2, normal", "arena x2", 99000),
            ("./arena (edited, 4444), normal", "./arena", 999999),
            ("./arena (edited, 5555), normal", "./arena", 888888)])
        self.assertEqual(runs[0], {
            "player": "Zoë M", "rules": "arena", "difficulty": "normal", "seed": 8,
            "outcome": "won", "wave": 10, "score": 56755, "ticks": 30967,
            "ended": "2026-12-21T18:00:00Z", "daily": False, "edited": False, "scale": 1,
            "speed": 70, "table": "arena, normal", "recording": None})
        self.assertRegex(self.succeed("scores"),
                         r"1 +56755 +10 won +8:36 +70% +2026-12-21 +8 +Zoë M")

    def test_scores_shows_what_it_can_read_of_a_damaged_file(self):
        self.write(SCORES, fixture("scores").replace("4170", "many").replace("\n", "\r\n"))
        result = self.run_plainly("scores", "--json")
        self.assertEqual((result.returncode, len(json.loads(result.stdout))), (0, 7))
        self.assertIn("scores:3: score: ", result.stderr)


main()
