"""Where rules come from: a user's own, --set, and the text in a recording."""

import json

from case import Case, main

OWN = ".config/kirimai/rules/"


class Sources(Case):
    def refuse(self, *arguments):
        result = self.run_plainly(*arguments)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        return result.stderr

    def record(self, *arguments):
        """Returns the summary and the text of a short game, which verifies."""
        summary = self.succeed("sim", "--ticks", "300", *arguments, "--record", "a.rec")
        self.assertEqual(self.succeed("replay", "--verify", "a.rec"), summary)
        return json.loads(summary), self.read("a.rec")

    def header(self, *arguments):
        _, text = self.record(*arguments)
        return dict(line.rsplit(" ", 1) for line in text.split("begin rules")[0].splitlines())


class Names(Sources):
    def test_a_users_file_keeps_a_name_that_became_built_in(self):
        classic = self.record("--rules", "classic")[0]["hash"]
        self.write("mod.ini", "[game]\nbase = journey\n")
        for path in OWN + "journey.ini", OWN + "duel.ini", OWN + "arena.ini":
            self.write(path, "[game]\nbase = classic\n")
        for name in "journey", "duel", "mod.ini":
            self.assertEqual(self.record("--rules", name)[0]["hash"], classic)
            self.assertEqual(self.header("--rules", name)["built_in"], "no")
        self.assertNotEqual(self.record("--rules", "arena")[0]["hash"], classic)
        names = self.succeed("rules").split()
        self.assertEqual([names.count(name) for name in ("journey", "duel", "arena")], [1, 1, 1])

    def test_a_file_in_the_working_folder_hides_nothing(self):
        self.write("mod.ini", "[game]\nbase = journey\n")
        built_in = self.record("--rules", "journey")[0]["hash"]
        self.write("journey", "[game]\nbase = classic\n")
        for name, is_built_in in ("journey", True), ("mod.ini", True), ("./journey", False):
            self.assertEqual(self.record("--rules", name)[0]["hash"] == built_in, is_built_in)

    def test_a_users_file_can_build_on_the_rules_whose_name_it_took(self):
        built_in = self.record("--rules", "journey")[0]["hash"]
        self.write(OWN + "journey.ini", "[game]\nbase = journey\n")
        self.assertEqual(self.record("--rules", "journey")[0]["hash"], built_in)

    def test_a_missing_name_says_where_it_was_looked_for_and_suggests_the_users_own(self):
        self.write(OWN + "swarm.ini", "[game]\nbase = arena\n")
        message = self.refuse("sim", "--rules", "swram")
        self.assertIn('did you mean "swarm"?', message)
        self.assertIn(f"looked in ., {self.home}/.config/kirimai/rules, ", message)
        self.assertNotIn("did you mean", self.refuse("sim", "--rules", "nethack"))


class Set(Sources):
    def test_it_plays_as_the_same_key_in_a_file_and_counts_as_edited(self):
        self.write("my.ini", "[game]\nbase = arena\nwidth = 400\n[actor chaser]\nspeed = 3\n")
        sets = ("--set", "actor chaser.speed=9", "--set", "Actor Chaser . speed = 3.0",
                "--set", "game.width=400")
        self.assertEqual(self.record(*sets)[0]["hash"], self.record("--rules", "my.ini")[0]["hash"])
        self.assertEqual(self.header(*sets)["built_in"], "no")

    def test_an_error_names_the_option(self):
        for value, cause in (("actor herro.speed=2", 'did you mean "hero"?'),
                             ("actor hero.sped=2", 'did you mean "speed"?'),
                             ("actor hero.speed=200", "from 0 to 100"),
                             ("actor hero.speed=", "speed"),
                             ("actr hero.speed=2", 'did you mean "actor"?'),
                             ("wave 99.delay=2", "no [wave 99]"),
                             ("game.width=5", "40 or more"),
                             ("game.base=classic", "only a file"),
                             ("speed=2", "as in 'actor hero.speed=2'"),
                             ("actor hero.speed", "as in 'actor hero.speed=2'"),
                             ("game.map=yes\nwidth=400", "on one line")):
            message = self.refuse("sim", "--set", value)
            self.assertIn(f"kirimai: --set '{value}': ".replace("\n", "?"), message)
            self.assertIn(cause, message)


class Formats(Sources):
    def test_keys_for_drawing_are_recorded_and_leave_a_lone_digest_alone(self):
        self.write("my.ini", "[game]\nbase = arena\narmy_look = always\n")
        self.assertEqual(self.header("--rules", "my.ini")["digest"], self.header()["digest"])
        self.assertNotEqual(self.header("--rules", "my.ini", "--seats", "2")["digest"],
                            self.header("--seats", "2")["digest"])
        lit = ("--screen", "80x24", "--color", "always", "--look", "lit", "--truecolor", "always")
        screen = self.succeed("sim", "--rules", "my.ini", "--ticks", "300", "--record", "b.rec",
                              *lit)
        self.assertNotEqual(self.succeed("sim", "--ticks", "300", *lit), screen)
        self.assertEqual(self.succeed("replay", "b.rec", *lit), screen)

    def test_weapons_a_late_start_and_the_guard_come_back(self):
        self.write("in", "5 guard | attack\n40 left | guard\n")
        summary, text = self.record("--rules", "journey", "--seats", "2", "--weapon",
                                    "spear,knives", "--wave", "5", "--input", "in")
        self.assertEqual([seat["weapon"] for seat in summary["seats"]], ["spear", "knives"])
        self.assertIn("\nseats 2\nweapons spear, knives\nfirst_wave 5\n", text)
        self.assertIn("\n1 BABABABABAAB", text)
        for old, new, cause in (("spear, knives", "spear", "must name 2"),
                                ("spear, knives", "spear, spoon", "no [weapon spoon]"),
                                ("first_wave 5", "first_wave 4", "out of place")):
            self.write("a.rec", text.replace(old, new, 1))
            self.assertIn(cause, self.refuse("replay", "--verify", "a.rec"))


if __name__ == "__main__":
    main()
