"""What `sim` and `replay` print for programs: the JSON Schema, coloured screens and asciicasts."""

import importlib.util
import json
import os
import re

import pyte
from case import Case, closed, main, need

SCHEMA = os.path.join(os.environ["srcdir"], "data/schema/output.schema.json")
GAME = ["--wave", "4", "--bot", "skilled", "--ticks", "500"]
GAMES_FOR_THE_SCHEMA = ["--rules classic --bot masher --ticks 200", "--rules battle --ticks 1",
                        "--wave 9 --bot skilled,masher --upgrade buckler --ticks 900",
                        "--rules journey --wave 9 --bot skilled --ticks 2500",
                        "--rules duel --bot skilled,masher --weapon spear,knives --ticks 900"]
SGR = re.compile(r"\x1b\[[0-9;]*m")


def cells(text, size=(80, 24)):
    screen = pyte.Screen(*size)
    pyte.Stream(screen).feed(text)
    return [screen.buffer[row][column] for row in range(size[1]) for column in range(size[0])]


class Printing(Case):
    def test_real_output_fits_the_schema(self):
        if not importlib.util.find_spec("jsonschema"):
            self.skipTest("the Python module jsonschema is not installed")
        jsonschema = importlib.import_module("jsonschema")
        with open(SCHEMA, encoding="utf-8") as file:
            schema = json.load(file)
        kind = jsonschema.validators.validator_for(schema)
        kind.check_schema(schema)
        validator = kind(closed(schema))
        shapes = {}  # One object for each set of fields and type keeps this quick.
        for game in GAMES_FOR_THE_SCHEMA:
            validator.validate(json.loads(self.succeed("sim", *game.split(), "--ticks", "0")))
            validator.validate(json.loads(self.succeed("sim", *game.split(), "--tally")))
            states = [json.loads(line) for line in
                      self.succeed("sim", *game.split(), "--states").splitlines()]
            for part in "entities", "events":
                shapes[part] = list({(item["type"], item.get("shape"), *item): item
                                     for state in states for item in state[part]}.values())
            for state in states[0], dict(states[-1], **shapes):
                validator.validate(state)
        for flaw in dict(wave="1"), dict(entities=[{"id": 1}]), dict(events=[{"type": "hit"}]):
            self.assertFalse(kind(schema).is_valid(dict(states[-1], **flaw)))

    def test_replay_prints_what_sim_printed(self):
        self.succeed("sim", *GAME, "--record", "a.rec")
        for form in (["--trace"], ["--states"], ["--screen", "80x24"], ["--asciicast", "60x20"], [],
                     ["--screen", "80x24", "--look", "lit", "--color", "always", "--colliders"]):
            for ticks in "500", "333":
                self.assertEqual(self.succeed("replay", "a.rec", "--ticks", ticks, *form),
                                 self.succeed("sim", *GAME, "--ticks", ticks, *form), form)
        self.assertIn('"ticks":500,', self.succeed("replay", "a.rec", "--ticks", "501"))

    def test_replay_prints_up_to_the_damage_and_then_fails(self):
        self.succeed("sim", "--bot", "masher", "--ticks", "100", "--record", "a.rec")
        self.write("a.rec", self.read("a.rec") + "rubbish\n")
        result = self.run_plainly("replay", "a.rec", "--states")
        self.assertEqual((result.returncode, len(result.stdout.splitlines())), (1, 101))
        self.assertRegex(result.stderr, r"\Akirimai: a.rec:\d+: ")
        self.assertIn('"ticks":90,', self.succeed("replay", "a.rec", "--ticks", "90"))

    def test_a_screen_has_colours_only_with_color_always(self):
        screen = ["sim", *GAME, "--screen", "80x24"]
        self.assertIn("[38;5;", self.succeed(*screen, "--color", "always"))
        for look, depth, sequence in (("plain", "always", "[38;5;"), ("lit", "never", "[48;5;"),
                                      ("lit", "always", "[48;2;")):
            drawn = [*screen, "--look", look, "--truecolor", depth]
            coloured = self.succeed(*drawn, "--color", "always")
            self.assertIn(sequence, coloured)
            self.assertEqual("[48;" in coloured, look == "lit")
            self.assertEqual(SGR.sub("", coloured), self.succeed(*drawn))
        self.assertNotEqual(self.succeed(*screen, "--colliders"), self.succeed(*screen))

    def test_asciinema_plays_a_cast_to_the_last_screen(self):
        drawn = [*GAME, "--look", "lit", "--color", "always", "--glyphs", "blocks"]
        self.write("a.cast", self.succeed("sim", *drawn, "--asciicast", "80x24"))
        header, *events = map(json.loads, self.read("a.cast").splitlines())
        self.assertEqual((header["version"], header["width"], header["height"]), (2, 80, 24))
        times = [time for time, _, _ in events]
        self.assertEqual(times, sorted(times))
        self.assertTrue(500 / 60 <= times[-1] < 15 and len(times) > 100, times)
        player = self.spawn([need("asciinema"), "play", "--speed", "1000", "a.cast"])
        self.assertEqual(player.wait_for_exit(), 0)
        screen = self.succeed("sim", *drawn, "--screen", "80x24").rstrip("\n").replace("\n", "\r\n")
        # Only --screen shows the tick, in the bottom line.
        self.assertEqual(player.cells()[:80 * 23], cells(screen)[:80 * 23])

    def test_a_cast_without_colour_has_none(self):
        cast = self.succeed("sim", *GAME, "--asciicast", "80x24", "--color", "never")
        self.assertNotRegex(cast, r"\[[34]8;")


main()
