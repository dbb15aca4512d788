"""--mod, what check says of a combination, and check --diff."""

import json
import os
import subprocess
import tempfile
import unittest

KIRIMAI = os.path.abspath(os.environ.get("KIRIMAI", "kirimai"))
SLOW = "[actor chaser]\nspeed = 0.25\n"
QUICK = "\n[actor chaser]\nspeed = 1.5\n"
JOURNEY = "[game]\nbase = journey\n"


class Mods(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="kirimai-")
        self.addCleanup(folder.cleanup)
        self.home = folder.name
        self.write(slow=SLOW, quick=QUICK)

    def write(self, **files):
        for name, text in files.items():
            path = os.path.join(self.home, name + ".ini")
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "w", encoding="utf-8") as file:
                file.write(text)

    def kirimai(self, command, status=0, **options):
        result = subprocess.run([KIRIMAI, *command.split()], cwd=self.home, env={"HOME": self.home},
                                capture_output=True, encoding="utf-8", check=False, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def summary(self, options, **more):
        return json.loads(self.kirimai("sim --bot masher --ticks 400 " + options, **more).stdout)

    def warnings(self, options):
        return self.kirimai("check " + options).stderr.splitlines()

    def test_the_later_mod_wins(self):
        slow, quick = (self.summary(f"--mod {name}.ini")["hash"] for name in ("slow", "quick"))
        self.assertEqual(len({slow, quick, self.summary("")["hash"]}), 3)
        self.assertEqual(self.summary("--mod slow.ini --mod quick.ini")["hash"], quick)
        self.assertEqual(self.summary("--mod quick.ini --mod slow.ini")["hash"], slow)
        self.assertEqual(self.summary("--mod /dev/stdin", input=SLOW)["hash"], slow)
        self.write(**{".config/kirimai/rules/named": SLOW})
        self.assertEqual(self.summary("--mod named")["hash"], slow)

    def test_a_mod_brings_its_game_and_the_mods_that_it_builds_on(self):
        self.write(**{"pack/lower": JOURNEY + "[actor hero]\nhealth = 3\n",
                      "pack/upper": "[game]\nbase = lower.ini\n[actor hero]\nspeed = 3\n"})
        alone = self.summary("--rules pack/upper.ini")["hash"]
        for options in ("--mod pack/upper.ini", "--rules journey --mod pack/upper.ini",
                        "--mod pack/lower.ini --mod pack/upper.ini", "--mod pack/upper.ini --mod ./pack/lower.ini"):
            summary = self.summary(options)
            self.assertEqual((summary["rules"], summary["hash"]), ("journey", alone), options)

    def test_a_mod_for_another_game_is_refused_at_its_base(self):
        self.write(far=JOURNEY, loop="[game]\nbase = loop.ini\n", near="[game]\nbase = arena\n")
        self.assertEqual(self.kirimai("sim --rules classic --mod far.ini", 1).stderr,
                         "kirimai: far.ini:2: base: this mod is for journey, and the game is classic; "
                         "give --rules journey, or take out this line\n")
        self.assertIn("loop.ini:2: base: loop.ini builds on itself", self.kirimai("sim --mod loop.ini", 1).stderr)
        self.assertRegex(self.kirimai("sim --mod gone", 1).stderr, "^kirimai: gone: no such file.*\n$")
        self.assertEqual(self.summary("--rules journey --mod near.ini")["rules"], "journey")
        for options in "--mod near.ini --mod far.ini", "--mod far.ini --mod near.ini":
            self.assertEqual(self.summary(options)["rules"], "journey")

    def test_a_mod_may_build_on_one_that_has_no_base(self):
        self.write(heir="[game]\nbase = slow.ini\n[actor hero]\nspeed = 3\n", both=SLOW + "[actor hero]\nspeed = 3\n")
        for game in "", "--rules journey ":
            wanted = self.summary(game + "--mod both.ini")["hash"]
            for mods in "--mod heir.ini", "--mod slow.ini --mod heir.ini":
                self.assertEqual(self.summary(game + mods)["hash"], wanted)

    def test_built_in_rules_are_no_mod(self):
        for command, game in (("sim --mod journey", "journey"), ("check --rules journey --mod arena", "arena"),
                              ("rules --resolved --mod slow.ini --mod Duel", "duel")):
            self.assertEqual(self.kirimai(command, 1).stderr,
                             f"kirimai: {game} is a game, and not a mod; give --rules {game}\n")

    def test_a_name_that_another_mod_has_taken_is_put_down_to_that_mod(self):
        self.write(a="[actor imp]\nglyph = i\nhealth = 1\nspeed = 1\ntouch = 1\n[wave 1]\nspawn = +imp\n",
                   b="[actor imp]\nglyph = j\nhealth = 2\nspeed = 2\nweight = 2\n[wave 1]\nspawn = +imp\n")
        self.assertIn("b.ini:1: warning: [actor imp]: a.ini:1 has this name too",
                      self.kirimai("check --mod a.ini --mod b.ini").stderr)

    def test_a_file_is_laid_once_and_too_many_are_refused(self):
        self.write(more="[wave 1]\nspawn = +2 archer\n", **{f"m{n}": "" for n in range(16)})
        self.assertEqual(self.summary("--mod more.ini --mod ./more.ini")["hash"], self.summary("--mod more.ini")["hash"])
        self.assertIn("m15.ini: a game takes at most 16 files",
                      self.kirimai("sim " + " ".join(f"--mod m{n}.ini" for n in range(16)), 1).stderr)

    def test_wrong_usage_names_the_option(self):
        for command in ("sim --rules slow.ini --rules quick.ini", "play --resume --mod slow.ini",
                        "check --config --mod slow.ini", "replay a.rec --mod slow.ini"):
            self.assertIn("--mod", self.kirimai(command, 2).stderr)

    def test_a_mods_difficulty_and_seats_count_for_the_other_options(self):
        self.write(rank="[game]\nseats = 2\n[difficulty brutal]\nlike = hard\n")
        self.assertEqual(len(self.summary("--mod rank.ini --difficulty brutal")["seats"]), 2)
        self.assertIn("[difficulty brutal]", self.kirimai("rules --resolved --mod rank.ini").stdout)

    def test_two_mods_that_set_one_key_are_both_named(self):
        warning = 'kirimai: quick.ini:3: warning: this overrides "speed" in [actor chaser], from slow.ini:2'
        self.assertEqual(self.warnings("--mod slow.ini --mod quick.ini"), [warning])
        self.assertEqual(self.kirimai("sim --seeds 1-2 --ticks 1 --mod slow.ini --mod quick.ini").stderr, warning + "\n")
        self.write(slow=SLOW + "[game]\nbase = arena\n")
        self.assertEqual(self.warnings("slow.ini --mod quick.ini"), [warning])

    def test_a_clash_is_also_found_in_a_difficulty_a_list_and_a_drop(self):
        self.write(a="[difficulty hard]\nactor hero.speed = *2\n[wave 1]\nspawn = +2 archer\n",
                   b="[wave 1]\nspawn = 5 chaser\n[difficulty hard]\nactor hero.speed = *2\n",
                   c="[game]\ndrop = waves\n[wave 1]\nspawn = archer\n")
        self.assertEqual(self.warnings("--mod a.ini --mod b.ini"), [
            'kirimai: b.ini:2: warning: this overrides "spawn" in [wave 1], from a.ini:4',
            'kirimai: b.ini:4: warning: this overrides "speed" in [actor hero] at the difficulty hard, from a.ini:2'])
        self.assertIn("kirimai: c.ini:2: warning: this drops [wave 1], from a.ini:3",
                      self.kirimai("sim --ticks 1 --mod a.ini --mod c.ini").stderr)

    def test_rooms_that_leave_out_the_fight_of_an_earlier_mod_are_a_clash(self):
        self.write(fight=JOURNEY + "[wave 7]\nbudget = 9\n", instead="[wave 7]\nrooms = smith\n",
                   beside="[wave 7]\nrooms = smith, own\n")
        self.assertEqual(self.warnings("--mod fight.ini --mod instead.ini"),
                         ['kirimai: instead.ini:2: warning: this overrides "rooms" in [wave 7], from fight.ini:4'])
        self.assertEqual(self.warnings("--mod fight.ini --mod beside.ini"), [])

    def test_mods_that_lose_nothing_get_no_warning(self):
        self.write(a='[game]\nbase = arena\nabout = A\n[wave 1]\nspawn = +2 archer\n[actor hero]\nspeed = 2\n',
                   b='[game]\nbase = arena\nabout = B\n[wave 1]\nspawn = +1 chaser\n[actor hero]\nspeed = 2.0\n',
                   heir="[game]\nbase = a.ini\n[actor hero]\nspeed = 3\n")
        self.assertEqual(self.warnings("--mod a.ini --mod b.ini"), [])
        self.assertEqual(self.warnings("--mod a.ini --mod heir.ini"), [])

    def test_check_judges_the_mods_together(self):
        self.write(makes="[actor imp]\nlike = chaser\n", uses="[wave 1]\nspawn = imp\n")
        self.assertIn("uses.ini:2: ", self.kirimai("check --mod uses.ini", 1).stderr)
        self.assertRegex(self.kirimai("check --mod makes.ini").stderr, r"^kirimai: makes.ini:1: warning: \[actor imp\]")
        result = self.kirimai("check --rules arena --mod makes.ini --mod uses.ini")
        self.assertEqual((result.stdout, result.stderr), ("arena + makes.ini + uses.ini: ok\n", ""))

    def test_diff_lists_what_changes_with_both_values(self):
        self.write(low="[game]\nbase = arena\n[actor chaser]\nspeed = 1\nhealth = 4\n[actor imp]\nlike = chaser\n"
                       "[wave 1]\nspawn = imp\n",
                   top="[game]\nbase = low.ini\n[actor imp]\nspeed = 2\nhealth = 4\nshield = 90\n[actor elf]\nlike = imp\n"
                       "[wave 1]\nspawn = +2 elf\n[difficulty hard]\nactor imp.speed = *2\n")
        self.assertEqual(self.kirimai("check --diff top.ini").stdout.splitlines(), [
            "top.ini:10: [wave 1] spawn: imp -> imp, 2 elf",
            "top.ini:4: [actor imp] speed: 1 -> 2",
            "top.ini:6: [actor imp] shield: 0 -> 90",
            "top.ini:7: [actor elf] is new",
            "top.ini:12: [difficulty hard] actor imp.speed: (nothing) -> *2",
            "top.ini: ok"])
        self.write(bare="[game]\ndrop = upgrades\n")
        self.assertRegex(self.kirimai("check --diff --mod bare.ini").stdout, r"^bare.ini:2: \[upgrade .*\] is dropped\n")

    def test_diff_shows_lists_as_they_are_played(self):
        self.write(low="[game]\nbase = arena\n[squad pair]\nspawn = 2 archer\n[wave 1]\nsquads = pair\nbudget = 9\n"
                       "[status big]\nradius = *2\n[actor imp]\nlike = chaser\nattack = loose\n[actor elf]\nlike = imp\n",
                   a="[game]\nbase = low.ini\n[wave 1]\nroster = +imp\nelites = +big\n[actor elf]\nattack = +brace\n",
                   b="[wave 1]\nroster = +elf\n")
        self.assertCountEqual(self.kirimai("check --diff a.ini --mod b.ini").stdout.splitlines(), [
            "a.ini:4: [wave 1] squads: pair -> none",
            "a.ini:4: [wave 1] roster: none -> archer, imp",
            "a.ini:5: [wave 1] elites: none -> big",
            "a.ini:7: [actor elf] attack: loose -> loose, brace",
            "b.ini:2: [wave 1] roster: archer, imp -> archer, imp, elf",
            "a.ini + b.ini: ok"])

    def test_diff_shows_an_addition_to_the_heros_list_or_at_a_difficulty_as_it_is_typed(self):
        self.write(low="[game]\nbase = arena\n[weapon w]\n[upgrade u]\non_kill = +shard\n",
                   top="[game]\nbase = low.ini\n[weapon w]\nattack = +brace\n[upgrade u]\non_kill = +2 burst\n"
                       "[difficulty hard]\nwave 1.spawn = +archer\nwave 2.spawn = archer, +\n")
        self.assertCountEqual(self.kirimai("check --diff top.ini").stdout.splitlines(), [
            "top.ini:4: [weapon w] attack: (nothing) -> +brace",
            "top.ini:6: [upgrade u] on_kill: +shard -> +shard, 2 burst",
            "top.ini:8: [difficulty hard] wave 1.spawn: (nothing) -> +archer",
            "top.ini:9: [difficulty hard] wave 2.spawn: (nothing) -> archer, +",
            "top.ini: ok"])

    def test_a_recording_names_its_mods_and_needs_none_of_them(self):
        self.assertIn("will not write over it", self.kirimai("sim --mod slow.ini --record slow.ini", 1).stderr)
        played = self.summary("--mod ./slow.ini --mod quick.ini --record a.rec")
        for name in "slow.ini", "quick.ini":
            os.remove(os.path.join(self.home, name))
        with open(os.path.join(self.home, "a.rec"), encoding="utf-8") as file:
            self.assertIn("\nmods slow.ini, quick.ini\n", file.read())
        self.assertEqual(json.loads(self.kirimai("replay --verify a.rec").stdout), played)


if __name__ == "__main__":
    unittest.main()
