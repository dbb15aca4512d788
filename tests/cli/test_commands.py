"""The command line, `kirimai rules` and `kirimai check`."""

import json
import re

from case import Case, main


class Commands(Case):
    def assert_fails(self, status, arguments, message):
        self.fail_with(status, message, *arguments.split())

    def played(self, rules):
        result = self.run_plainly("sim", "--rules", rules, "--bot", "masher", "--ticks", "400")
        self.assertEqual(result.stderr, "")
        return json.loads(result.stdout)

    def test_help_and_version_work_for_every_command(self):
        commands = re.findall(r"^  kirimai ([a-z]+)", self.succeed("--help"), re.M)
        self.assertLessEqual({"play", "serve", "host", "profile", "doctor"}, set(commands))
        for command in [[]] + [[name] for name in commands]:
            for option, start in ("--help", "Usage: kirimai"), ("--version", "kirimai "):
                result = self.run_plainly(*command, option)
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertTrue(result.stdout.startswith(start))
                self.assertEqual([line for line in result.stdout.splitlines() if len(line) > 80], [])

    def test_wrong_usage_is_one_line_and_status_2(self):
        for arguments, message in (
                ("sim --sead 1", 'did you mean "--seed"?'), ("paly", 'did you mean "play"?'),
                ("sim -x", '"-x"'), ("sim --seed", "--seed needs N"), ("sim --trace=1", "no value"),
                ("sim --seed -1", "0 to 4294967295"), ("sim --seed 4294967296", "0 to 4294967295"),
                ("sim --ticks 1e3", "not a whole number"), ("sim --scale 0", "from 1"),
                ("sim --screen 80", "such as 80x24"), ("sim --screen 0x5", "such as 80x24"),
                ("sim --difficulty hrad", 'did you mean "hard"?'), ("sim --rules=", "needs NAME"),
                ("sim --rules ambush.ini --difficulty hrad", 'did you mean "hard"?'),
                ("sim --trace --states", "at most one"), ("sim --bot masher --input a", "either"),
                ("play --trace", 'option of "kirimai sim"'), ("play --input -", "sim only"),
                ("sim extra", 'unexpected argument "extra"'), ("check", "needs a FILE"),
                ("replay", "needs a FILE")):
            self.assert_fails(2, arguments, message)

    def test_a_failure_is_one_line_and_status_1(self):
        self.write("huge.ini", "#\n" * 600000)
        for arguments, message in (
                ("sim --input missing", "missing: No such file"), ("sim --input .", "directory"),
                ("sim --rules clasic", 'did you mean "classic"?'), ("rules arna", '"arena"'),
                ("check ./missing.ini", "No such file"), ("check huge.ini", "limit of 1024 KiB"),
                ("sim --rules battle --scale 501", "the limit is 1000000"), ("play", "terminal")):
            self.assert_fails(1, arguments, message)

    def test_a_set_that_is_not_utf_8_gets_no_advice_about_files(self):
        self.assertEqual(self.run_plainly("sim", "--set", b"game.hint=\xe9").stderr,
                         "kirimai: --set 'game.hint=?': this is not UTF-8 text\n")

    def test_no_built_in_rules_inherit_the_tagline_or_the_row_of_their_base(self):
        lines = [line for name in self.run_plainly("rules").stdout.split()
                 for line in self.run_plainly("rules", "--resolved", name).stdout.splitlines()
                 if line.startswith(("tagline", "featured"))]
        self.assertTrue(lines)
        self.assertCountEqual(lines, set(lines))

    def test_printed_rules_play_like_the_built_in_ones(self):
        names = self.run_plainly("rules").stdout.split()
        self.assertLessEqual({"arena", "battle", "classic"}, set(names))
        for name in names:
            expected = dict(self.played(name), rules="my.ini")
            for form in [], ["--resolved"]:
                self.write("my.ini", self.run_plainly("rules", name, *form).stdout)
                self.assertEqual(self.run_plainly("check", "my.ini").stdout, "my.ini: ok\n")
                self.assertEqual(self.played("my.ini"), expected)

    def test_printed_drawings_draw_like_the_stock_ones_until_they_are_edited(self):
        names = self.run_plainly("rules", "--drawings").stdout.splitlines()
        self.assertLessEqual({"round", "boar king", "pillar"}, set(names))
        printed = "".join(self.run_plainly("rules", "--drawings", name).stdout for name in names)

        def screen(drawings):
            self.write("my.ini", "[game]\nbase = journey\n" + drawings)
            checked = self.run_plainly("check", "my.ini")
            self.assertEqual((checked.stdout, checked.stderr), ("my.ini: ok\n", ""))
            return self.run_plainly("sim", "--rules", "my.ini", "--wave", "5", "--ticks", "300",
                                    "--screen", "80x24", "--look", "plain").stdout

        self.assertEqual(screen(printed), screen(""))
        self.assertNotIn("QQ", screen(""))
        self.assertIn("QQ", screen(printed.replace("%%", "QQ")))
        self.assert_fails(1, "rules ogre", "add --drawings")
        self.assert_fails(1, "rules --drawings ogr", 'did you mean "ogre"')

    def test_a_users_rules_are_listed_printed_and_resolved(self):
        text = "# mine\n[game]\nbase = arena\n[actor wolf]\nlike = hound\n"
        for name in "mine", "journey":
            self.write(f".config/kirimai/rules/{name}.ini", text)
            self.assertEqual(self.run_plainly("rules").stdout.split().count(name), 1)
            self.assertEqual(self.run_plainly("rules", name).stdout, text)
        resolved = self.run_plainly("rules", "--resolved", ".config/kirimai/rules/mine.ini").stdout
        self.assertRegex(resolved, r"\[actor wolf\][^[]*glyph = \"?H")
        self.assertNotRegex(resolved, r"(?m)^(base|like) ")
        self.assert_fails(1, "rules ./some/file.ini", "add --resolved")
        self.assert_fails(1, "rules swordplay", "kirimai rules lists them")

    def test_rules_are_found_by_name_and_a_base_beside_its_file(self):
        self.write(".config/kirimai/rules/mine.ini", "[game]\nbase = parts/fast.ini\n")
        self.write(".config/kirimai/rules/parts/fast.ini", "[game]\nbase = classic\nhero_x = 900\n")
        self.assertNotEqual(self.played("mine")["hash"], self.played("classic")["hash"])

    def test_files_that_build_on_each_other_are_refused(self):
        self.write("a.ini", "[game]\nbase = b.ini\n")
        self.write("b.ini", "[game]\nbase = a.ini\n")
        self.write("c.ini", "[game]\nbase = ./c.ini\n")
        self.assert_fails(1, "check a.ini", "b.ini:2: base: a.ini builds on itself without end")
        self.assert_fails(1, "check c.ini", "without end")

    def test_check_config_reads_the_files_that_it_is_given(self):
        self.write("good.ini", "[game]\nspeed = 70\n")
        self.write("bad.ini", "[game]\nsped = 70\n")
        self.assertEqual(self.run_plainly("check", "--config", "good.ini").stdout, "good.ini: ok\n")
        self.assert_fails(1, "check --config bad.ini", "bad.ini:2: unknown key")
        self.assert_fails(1, "check --config missing.ini", "No such file")

    def test_check_reports_on_every_file_and_loading_says_the_same(self):
        self.write("bad.ini", "[game]\nbase = arena\n[actor wolf]\nhelth = 3\nspeed = fast\n")
        checked = self.run_plainly("check", "bad.ini", "arena")
        self.assertEqual((checked.returncode, checked.stdout), (1, "arena: ok\n"))
        self.assertEqual(checked.stderr.splitlines(), [
            'kirimai: bad.ini:4: unknown key "helth" in [actor wolf]; did you mean "health"?',
            'kirimai: bad.ini:5: "speed" in [actor wolf]: "fast" is not a number'])
        self.assertEqual(self.run_plainly("sim", "--rules", "bad.ini").stderr, checked.stderr)


main()
