"""`kirimai sim`: its formats, and how it fails."""

import json
import os
import resource
import signal
import subprocess

from case import KIRIMAI, Case, main

SUMMARY = ["rules", "seed", "ticks", "outcome", "wave", "score", "fighter_ticks", "hash"]


class Sim(Case):
    def sim(self, *arguments):
        return self.succeed("sim", *arguments)

    def pipe(self, *arguments, **options):
        streams = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        process = subprocess.Popen([KIRIMAI, "sim", *arguments], env=self.env, text=True,
                                   **{**streams, **options})
        self.addCleanup(process.__exit__, None, None, None)
        return process

    def test_the_summary_has_its_fields_in_order_and_no_file_is_written(self):
        before = os.listdir(self.home)
        summary = json.loads(self.sim("--rules", "classic", "--ticks", "10"))
        self.assertEqual(list(summary), SUMMARY)
        self.assertEqual(list(summary.values())[:7], ["classic", 1, 10, "running", 0, 0, 30])
        self.assertRegex(summary["hash"], "^[0-9a-f]{16}$")
        self.assertEqual(os.listdir(self.home), before)

    def test_the_seed_decides_the_game(self):
        first, again, other = (json.loads(self.sim("--bot", "masher", "--seed", seed))["hash"]
                               for seed in ("4294967295", "4294967295", "0"))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_range_of_seeds_prints_what_each_seed_would_alone(self):
        self.write("walk", "40 up attack\n300 left attack\n")
        for game in ("--rules journey --bot novice --seats 2 --assist harm --ticks 400 --tally",
                     "--input walk", "--input walk --ticks 50"):
            alone = "".join(self.sim(*game.split(), "--seed", str(2**32 - back)) for back in (3, 2, 1))
            self.assertEqual(self.sim(*game.split(), "--seeds", "4294967293-4294967295"), alone)
        piped, _ = self.pipe("--input", "-", "--seeds", "0-1").communicate("40 up attack\n300 left attack\n")
        self.assertEqual(piped, self.sim("--input", "walk", "--seeds", "0-1"))

    def test_a_range_of_seeds_must_rise_and_goes_only_with_summaries(self):
        for wrong, cause in (("5", "range"), ("5-4", "range"), ("-1-4", "range"), ("1-", "range"),
                             ("1-4294967296", "range"), ("1-2 --seed 1", "either"),
                             ("1-2 --states", "summaries"), ("1-2 --record out", "one game")):
            result = self.run_plainly("sim", "--seeds", *wrong.split())
            self.assertEqual((result.returncode, result.stdout), (2, ""), wrong)
            self.assertIn(cause, result.stderr)

    def test_the_tally_agrees_with_the_states_and_with_a_replay(self):
        game = ["--wave", "4", "--bot", "skilled", "--ticks", "9000", "--set", "game.last_wave=5",
                "--set", "wave 4.spawn=6 chaser, 3 charger", "--set", "wave 5.spawn=ogre",
                "--set", "actor ogre.health=12", "--set", "actor hero.health=99"]
        line = self.sim(*game, "--tally", "--record", "game.rec")
        self.assertEqual(self.run_plainly("replay", "game.rec", "--tally").stdout, line)
        summary = json.loads(line)
        waves = summary.pop("waves")
        self.assertEqual(summary, json.loads(self.sim(*game)))
        self.assertEqual([(wave["wave"], wave["boss"]) for wave in waves], [(4, None), (5, "ogre")])
        states = [json.loads(state) for state in self.sim(*game, "--states").splitlines()]
        kinds = {thing["id"]: thing["kind"] for state in states for thing in state["entities"]}
        for wave in waves:
            ticks = [pair for pair in zip(states, states[1:]) if pair[0]["wave"] == wave["wave"]]
            fight = [before for before, _ in ticks if before["foes"] > 0]
            empty = [state for state in fight if [thing["type"] for thing in state["entities"]].count("fighter") == 1]
            events = [event for _, after in ticks for event in after["events"]]
            hits = [event for event in events if event["type"] == "hit"]
            cut = [hit["to"] for hit in hits if hit.get("by") == 0 and hit["harm"] == "cut"]
            felled = [{"name": event["name"], "cuts": cut.count(event["to"])} for event in events
                      if event["type"] == "kill" and event["name"] != "ogre"]
            self.assertEqual((wave["fight_ticks"], wave["empty_ticks"], wave["felled"]), (len(fight), len(empty), felled))
            self.assertEqual(wave["boss_cuts"], [kinds[victim] for victim in cut].count("ogre"))
            self.assertEqual([wound["damage"] for wound in wave["wounds"]],
                             [hit["damage"] for hit in hits if hit["to"] == 0])
        self.assertTrue(waves[0]["felled"] and waves[1]["boss_cuts"] and any(wave["wounds"] for wave in waves))

    def test_it_stops_at_the_ticks_the_script_or_the_end_of_the_game(self):
        self.write("short", "7 up\n")
        self.write("long", "100000 none\n")
        self.assertEqual(json.loads(self.sim("--input", "short", "--ticks", "5"))["ticks"], 5)
        self.assertEqual(json.loads(self.sim("--input", "short"))["ticks"], 7)
        lost = json.loads(self.sim("--input", "long"))
        self.assertEqual((lost["outcome"], lost["wave"]), ("lost", 1))
        self.assertLess(lost["ticks"], 100000)

    def test_the_trace_has_a_row_for_each_fighter_and_tick(self):
        self.write("script", "1 attack left\n")
        self.assertEqual(self.sim("--rules", "classic", "--input", "script", "--trace").split(), [
            "tick,entity,x,y,direction,animation,frame,hit,radius_scale,weapon_direction",
            "1,0,148.0000,150.0000,3.1416,attack,1,0,1.0000,-0.9817",
            "1,1,20.0000,20.0000,0.0000,wait,1,0,0.9313,0.0000",
            "1,2,100.0000,20.0000,0.0000,wait,1,0,0.9313,0.0000"])

    def test_no_entity_number_is_used_twice(self):
        last_seen = {}
        for row in self.sim("--bot", "skilled", "--ticks", "7000", "--trace").split()[1:]:
            tick, entity = map(int, row.split(",")[:2])
            self.assertEqual(last_seen.get(entity, tick - 1), tick - 1)
            last_seen[entity] = tick
        self.assertGreater(len(last_seen), 25)
        self.assertEqual(list(last_seen), sorted(last_seen))

    def test_states_answer_each_line_before_the_next_is_sent(self):
        game = self.pipe("--input", "-", "--states")
        self.assertEqual(json.loads(game.stdout.readline())["ticks"], 0)
        for line, ticks in (("# nothing\n3 right", 3), ("0 none", 3), ("1 dash\r", 4)):
            print(line, file=game.stdin, flush=True)
            state = json.loads(game.stdout.readline())
            self.assertEqual(state["ticks"], ticks)
        self.assertEqual(list(state)[:8], SUMMARY)
        self.assertIs(state["entities"][0]["dash_ready"], False)
        self.assertEqual(game.communicate(), ("", ""))
        self.assertEqual(game.returncode, 0)

    def test_states_show_everything_that_a_player_sees(self):
        self.write("all.ini", "[game]\nbase = arena\n[actor enemy]\nlifetime = 500\n"
                   "[actor hero]\nhealth = 99\n"
                   "[wave 1]\nspawn = archer, duellist, bomber\npillars = 2\ninterval = 1\n")
        self.write("script", "9 none\n" * 100)
        seen = {}
        for line in self.sim("--rules", "all.ini", "--input", "script", "--states").splitlines():
            entities = json.loads(line)["entities"]
            self.assertEqual(len({entity["id"] for entity in entities}), len(entities))
            for entity in entities:
                self.assertLessEqual({"id", "kind", "x", "y", "radius"}, set(entity))
                seen[entity.get("shape", entity["kind"])] = set(entity)
        fighter = {"team", "direction", "animation", "frame", "health"}
        for kind, fields in dict(hero=fighter | {"dash_ready"}, archer=fighter, obstacle=set(),
                                 shot={"name", "team", "direction"}, pickup={"name"},
                                 spawn={"name", "ticks_left"}, ring={"ticks_left"}, arc={"angle"},
                                 line={"direction", "length", "width"}).items():
            self.assertLessEqual(fields, seen[kind], kind)

    def test_states_say_whose_blow_a_warning_is_and_when_the_cue_is_lit(self):
        self.write("two.ini", "[game]\nbase = journey\n[actor hero]\nhealth = 99\n[wave 1]\n"
                   "stages = clearing\nspawn = spearman, brute\nbudget = 1\nat_once = 2\n")
        game = ["--rules", "two.ini", "--ticks", "900"]
        states = [json.loads(line) for line in self.sim(*game, "--states").splitlines()]
        blows = set()
        for state in states:
            kinds = {entity["id"]: entity["kind"] for entity in state["entities"]}
            blows |= {(kinds.get(entity.get("by")), entity.get("blow"))
                      for entity in state["entities"] if entity["type"] == "warning"}
        self.assertEqual(blows, {(None, None), ("spearman", "quick"), ("brute", "unguardable")})
        lit = next(state["ticks"] for state in states if state["cue"])
        self.write("script", f"{lit + 16} none\n1 guard\n12 none\n")
        last = json.loads(self.sim(*game, "--input", "script", "--states").splitlines()[-1])
        self.assertEqual(([event["type"] for event in last["events"]], last["cue"]), (["parry"], False))

    def test_states_show_the_map_as_it_lies_and_what_it_warns_of(self):
        self.write("pit.ini", "[game]\nbase = arena\n[wave 1]\nstages = a\n[stage a]\nmirrors = yes\n"
                   "next = b\nafter = 60\nwarning = 40\nrow_1 = '#...'\nrow_2 = '@...'\n"
                   "[stage b]\nrow_1 = '#~..'\nrow_2 = '....'\n")
        maps = set()
        for seed in range(8):
            lines = self.sim("--rules", "pit.ini", "--seed", str(seed), "--ticks", "60", "--states")
            states = [json.loads(line) for line in lines.splitlines()]
            self.assertEqual([state.get("changes_in") for state in states],
                             [None] * 20 + list(range(40, 0, -1)) + [None])
            self.assertEqual(states[20]["next_map"], states[60]["map"])
            maps.add("/".join(states[60]["map"]))
        self.assertGreater(len(maps), 2)
        self.assertLessEqual(maps, {"#~../....", "..~#/....", "..../#~..", "..../..~#"})

    def test_the_summary_lists_the_rooms_and_stages_that_the_states_showed(self):
        self.write("my.ini", "[game]\nbase = arena\ndrop = waves\nendless_from = 1\nchoice_time = 3\n"
                             "fresh_walk = yes\n[wave 1]\nrooms = own, pond, mill\nspawn = chaser\n"
                             "time = 3\nstages = a\n[room pond]\nkind = pond\nstages = b\n"
                             "[room mill]\nkind = mill\n[stage a]\nrow_1 = '@...'\n"
                             "[stage b]\nrow_1 = '@...~'\n")
        states = [json.loads(line) for line in self.sim(
            "--rules", "my.ini", "--seed", "1", "--wave", "2", "--ticks", "200",
            "--states").splitlines()]
        rooms = {state["wave"]: state for state in states if "entities" in state}.values()
        self.assertEqual(states[-1]["rooms"], [state["room"] for state in rooms])
        self.assertEqual(states[-1]["stages"], ["b" if "~" in state["map"][0] else "a" for state in rooms])
        self.assertEqual(set(zip(states[-1]["rooms"], states[-1]["stages"])),
                         {("fight", "a"), ("pond", "b"), ("mill", "a")})
        for state, after in zip(rooms, list(rooms)[1:]):
            self.assertTrue(state["awaits_direction"])
            self.assertIn(after["room"], [seen["room"] for seen in state["entities"] if seen["type"] == "door"])

    def test_printed_rules_keep_the_rooms_of_a_wave_that_a_difficulty_tunes(self):
        self.write("my.ini", "[game]\nbase = arena\n[wave 2]\nrooms = pond\n[room pond]\nkind = pond\n"
                             "[difficulty hard]\nwave 2.interval = *2\n")
        self.write("printed.ini", self.run_plainly("rules", "--resolved", "my.ini").stdout)
        for rules in "my.ini", "printed.ini":
            summary = self.sim("--rules", rules, "--difficulty", "hard", "--wave", "2", "--ticks", "1")
            self.assertEqual(json.loads(summary).get("rooms"), ["pond"], rules)

    def test_names_from_a_file_are_escaped_in_json(self):
        name = 'a"\\\u00e9\U0001f5e1.ini'
        self.write(name, "[game]\nbase = classic\n")
        self.assertEqual(json.loads(self.sim("--rules", name, "--ticks", "0"))["rules"], name)

    def test_the_screen_has_the_size_that_was_asked_for(self):
        lines = self.sim("--ticks", "300", "--screen", "71x22").splitlines()
        self.assertEqual([len(line) for line in lines], [71] * 22)
        self.assertTrue(lines[-1].endswith(" tick 300"))

    def test_a_bad_script_stops_it_before_any_output(self):
        self.write("script", "5 up\n5 jump\n")
        result = self.run_plainly("sim", "--input", "script", "--trace")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, r'\Akirimai: script:2: unknown button "jump".*\n\Z')

    def test_a_bad_line_on_a_pipe_fails(self):
        game = self.pipe("--input", "-")
        self.assertRegex(game.communicate("1 up\nup\n")[1], r"\Akirimai: standard input:2: .*\n\Z")
        self.assertEqual(game.returncode, 1)

    def test_a_closed_pipe_ends_any_command_quietly(self):
        self.run_plainly("sim", "--ticks", "50", "--record", "a.rec")
        for arguments in ("sim", "sim --states", "sim --trace", "sim --screen 80x24",
                          "sim --asciicast 80x24", "replay a.rec --states", "replay a.rec --verify",
                          "rules journey", "rules", "check arena", "scores --json", "games --json",
                          "--help", "--version"):
            for inherits_ignoring in False, True:
                reader, writer = os.pipe()
                os.close(reader)
                with os.fdopen(writer, "w") as out:
                    result = subprocess.run([KIRIMAI, *arguments.split()], env=self.env, cwd=self.home,
                                            stdout=out, stderr=subprocess.PIPE, check=False,
                                            restore_signals=not inherits_ignoring)
                self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, b""), arguments)

    def test_what_was_played_before_the_pipe_closed_is_recorded(self):
        game = self.pipe("--input", "-", "--states", "--record", "a.rec", cwd=self.home)
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write("7 up\n")
        game.stdin.flush()
        self.assertEqual((game.wait(), game.stderr.read()), (-signal.SIGPIPE, ""))
        self.assertEqual(json.loads(self.run_plainly("replay", "a.rec", "--verify").stdout)["ticks"], 7)

    def test_a_full_disk_is_a_failure(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

        for form in ([], ["--trace"], ["--states"], ["--screen", "80x24"]):
            with open(os.path.join(self.home, "out"), "w", encoding="utf-8") as out:
                game = self.pipe("--ticks", "5", *form, stdout=out, preexec_fn=fill_disk)
            self.assertIn("cannot write", game.stderr.read())
            self.assertEqual(game.wait(), 1)

    def test_running_out_of_memory_is_a_clear_refusal(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

        # AddressSanitizer cannot start under that limit, and has one of its own.
        with open(KIRIMAI, "rb") as program:
            sanitized = b"__asan_init" in program.read()
        self.env["ASAN_OPTIONS"] = "allocator_may_return_null=1:max_allocation_size_mb=20"
        game = self.pipe("--rules", "battle", "--scale", "500", "--ticks", "1",
                         preexec_fn=None if sanitized else limit)
        self.assertIn("kirimai: out of memory at --scale 500", game.stderr.read())
        self.assertEqual(game.wait(), 1)

    def test_a_long_run_shows_progress_on_a_terminal(self):
        # The classic game has no end, so no machine is done with it before the first second.
        self.start("sim", "--rules", "classic", "--ticks", "2147483647").wait_for("of at most 2147483647")


main()
