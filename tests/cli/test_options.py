"""Abbreviated options, and the options that choose seats and where a game starts."""

import json

from case import Case, main


class Options(Case):
    def sim(self, *arguments):
        return json.loads(self.succeed("sim", *arguments).splitlines()[-1])

    def assert_fails(self, status, arguments, message):
        self.fail_with(status, message, *arguments)

    def test_an_abbreviation_must_be_unambiguous(self):
        self.assertEqual(self.sim("--tic", "3")["ticks"], 3)
        self.assert_fails(2, ["sim", "--se", "1"], '"--se" could be --seed or --seeds or --seats or --set')

    def test_wrong_usage(self):
        for arguments, message in (
                ("sim --seats 5", "1 to 4"), ("sim --wave 0", "from 1"),
                ("sim --seats 3 --bot masher,skilled", "2 names for 3 seats"),
                ("sim --bot masher,skiled", 'did you mean "skilled"'),
                ("sim --bot none,none,none,none,none", "4 seats"),
                ("sim --weapon spear,", "not a name"),
                ("sim --seats 2 --input a --bot none,none", "2 names for 1 seat beside"),
                ("sim --rules classic --input a --bot masher", "either"),
                ("sim --episodes", "needs --states"), ("rules --resolved", "needs the NAME"),
                ("rules --resolved --drawings ogre", "cannot go with --drawings"),
                ("sim --episodes --states --record a", "no --record"),
                ("sim --screen 80x24 --asciicast 80x24", "at most one"),
                ("replay a --step --states", "needs a terminal"),
                ("play --resume --wave 2", "as it was"), ("sim --step", "option of"),
                ("play --public", "--seats 2 or more"), ("join --bot none,none", "one seat"),
                ("play --visitor", 'option of "kirimai",'), ("--visitor --guest a", "no --player"),
                ("sim" + " --upgrade heart" * 257, "at most 256 times")):
            self.assert_fails(2, arguments.split(), message)

    def test_what_the_rules_do_not_have_is_refused(self):
        for arguments, message in (
                (["--upgrade", "hart"], 'did you mean "heart"?'),
                (["--upgrade", "buckler"] * 9, "at most"),
                (["--rules", "classic", "--upgrade", "heart"], "no upgrades"),
                (["--rules", "classic", "--wave", "2"], "no waves"),
                (["--weapon", "spear"], "no choice of weapon"),
                (["--set", "actor hero.sped=2"], 'did you mean "speed"?'),
                (["--set", "actor hero.speed=fast"], "not a number"),
                (["--set", "speed"], "--set")):
            self.assert_fails(1, ["sim", *arguments], message)

    def test_a_game_starts_anywhere_and_its_recording_verifies(self):
        start = ["--wave", "7", "--upgrade", "heart", "--upgrade", "HEART", "--upgrade", "thorns",
                 "--set", "actor hero.speed=2"]
        state = self.sim(*start, "--states", "--ticks", "0")
        self.assertEqual((state["wave"], sorted(state["upgrades"])), (7, ["heart", "heart", "thorns"]))
        self.assertEqual(state["entities"][0]["speed"], 2)
        summary = self.sim(*start, "--bot", "skilled", "--ticks", "900", "--record", "a.rec")
        self.assertEqual(json.loads(self.run_plainly("replay", "--verify", "a.rec").stdout), summary)

    def test_the_summary_names_the_weapon_the_stages_and_the_upgrades(self):
        game = ["--rules", "journey", "--bot", "skilled", "--ticks", "9000"]
        summary = self.sim(*game, "--weapon", "Spear", "--record", "a.rec")
        self.assertEqual(list(summary)[8:], ["weapon", "stages", "upgrades", "rooms"])
        self.assertEqual((summary["weapon"], len(summary["stages"])), ("spear", summary["wave"]))
        self.assertTrue(summary["wave"] > 1 and summary["upgrades"], summary)
        self.assertEqual(json.loads(self.run_plainly("replay", "--verify", "a.rec").stdout), summary)
        late = self.sim(*game, "--wave", "2", "--ticks", "0")
        self.assertEqual((late["weapon"], late["stages"]), ("katana", summary["stages"][1:2]))
        self.assert_fails(1, ["sim", *game, "--weapon", "axe"], "it has katana, spear")

    def test_a_duel_has_two_seats_and_a_winner(self):
        self.assertIsNone(self.sim("--rules", "duel", "--ticks", "0")["winner"])
        summary = self.sim("--rules", "duel", "--bot", "none,masher", "--weapon", "spear, knives")
        self.assertEqual((summary["winner"], summary["outcome"]), (2, "lost"))
        self.assertEqual([seat["weapon"] for seat in summary["seats"]], ["spear", "knives"])

    def test_one_seat_is_a_lone_game(self):
        game = ["--bot", "skilled", "--ticks", "900"]
        self.assertEqual(self.sim(*game, "--seats", "1"), self.sim(*game))

    def test_a_script_steers_each_seat_and_bots_take_the_rest(self):
        def heroes(*arguments):
            state = self.sim("--states", "--input", "script", *arguments)
            return state, [e for e in state["entities"] if e["kind"] == "hero"]

        self.write("script", "0 none\n")
        _, before = heroes("--seats", "3")
        self.write("script", "10 left guard | up\n")
        state, after = heroes("--seats", "3")
        self.assertEqual([(a["x"] < b["x"], a["y"] < b["y"]) for a, b in zip(after, before)],
                         [(True, False), (False, True), (False, False)])
        self.assertEqual(state["buttons"], ["left"])
        self.assert_fails(1, "sim --seats 2 --input script --bot masher".split(), "steers only 1")
        self.write("script", "900 none\n")
        state, _ = heroes("--seats", "2", "--bot", "masher")
        self.assertEqual([(seat["player"], seat["score"] > 0) for seat in state["seats"]],
                         [("script", False), ("masher", True)])

    def test_the_seats_of_the_rules_count_as_set_leaves_them(self):
        self.write("script", "9 none\n")
        two = ["--set", "game.seats=2"]
        seats = self.sim(*two, "--input", "script", "--bot", "masher")["seats"]
        self.assertEqual([seat["player"] for seat in seats], ["script", "masher"])
        self.assert_fails(2, ["play", *two, "--code", "!"], '"!"')

    def test_a_mistake_in_the_rules_of_a_shared_game_is_named(self):
        self.assert_fails(1, "play --rules duell --code MOSS".split(), 'did you mean "duel"?')

    def test_a_game_of_several_seats_verifies(self):
        summary = self.sim("--bot", "skilled,masher,remote", "--ticks", "900", "--record", "a.rec")
        self.assertEqual([seat["player"] for seat in summary["seats"]], ["skilled", "masher", "remote"])
        self.assertEqual(summary["score"], summary["seats"][0]["score"])
        self.assertEqual(json.loads(self.run_plainly("replay", "--verify", "a.rec").stdout), summary)


main()
