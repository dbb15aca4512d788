"""Resuming, scoring and watching, as a player meets them."""

import glob
import json
import os
import re
import signal

from case import CTRL_C, DOWN, ENTER, ESCAPE, HERE, KIRIMAI, LEFT, RIGHT, UP, Case, main
from emulator import Responder, until
from remote import Sshd

STATE = ".local/state/kirimai"
FIXTURES = os.path.join(HERE, "..", "fixtures")


class Runs(Case):
    def files(self, pattern):
        return glob.glob(os.path.join(self.home, STATE, pattern), recursive=True)

    def saved_ticks(self):
        (path,) = until(lambda: self.files("**/runs/*.rec"))
        return self.summary(path)["ticks"]

    def leave_run(self, *arguments):
        """Stores what sim plays as an unfinished run from the keyboard, and returns its text."""
        self.assertEqual(self.run_plainly("sim", *arguments, "--record", "a.rec").stderr, "")
        text = re.sub("driver .*", "driver keys", self.read("a.rec"))
        self.write(STATE + "/runs/a.rec", text)
        return text

    def count_in(self, game):
        game.wait_for("after a count of 3")
        game.send("p")
        for dots in 10, 8, 0:  # in the 3, in the 1, and after it; a dot is two orange cells
            game.wait_until(lambda: [cell.bg for cell in game.cells()].count("ffaf00") == 2 * dots)


class Resume(Runs):
    def test_every_way_out_keeps_the_run_to_the_tick(self):
        ways = (lambda game: game.send("pq"), lambda game: game.send(CTRL_C),
                lambda game: game.hang_up(), lambda game: game.process.terminate())
        for way in ways:
            game = self.play("--record", "a.rec")
            game.send(RIGHT)
            game.wait_for_frames(7)
            way(game)
            game.wait_for_exit()
            played = self.summary("a.rec")
            self.assertGreaterEqual(played["ticks"], 6)
            (path,) = self.files("runs/*.rec")
            self.assertEqual(self.summary(path), played)
            self.start("play", "--resume", "--step").wait_for(f"tick {played['ticks']}")
            os.remove(path)

    def test_a_kill_loses_under_two_seconds_and_a_half_written_line_is_harmless(self):
        game = self.play()
        game.wait_for_frames(140)
        game.process.kill()
        game.wait_for_exit()
        ticks = self.saved_ticks()
        self.assertGreater(ticks, game.frames() - 30)
        with open(self.files("runs/*.rec")[0], "a", encoding="utf-8") as file:
            file.write(f"{ticks + 1} AAAA x")
        game = self.start()
        game.wait_for("> Continue")
        game.wait_for("field.ini, normal, at 0:")
        game.send(ENTER)
        self.count_in(game)
        self.assert_walks(game, LEFT, (-1, 0))
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        self.assertGreater(self.saved_ticks(), ticks)

    def test_resuming_takes_the_run_from_a_process_that_plays_or_sleeps(self):
        older = self.play()
        until(lambda: self.saved_ticks() > 0)
        for _ in range(2):
            newer = self.start("play", "--resume")
            newer.wait_for("Your run goes on")
            self.assertEqual(older.wait_for_exit(), 0)
            self.assertIn(b"resumed in another terminal", older.output())
            self.assert_restored(older)
            older = newer

    def test_a_game_behind_a_dead_link_leaves_when_its_run_is_taken(self):
        older = self.play(responder=Responder())
        older.wait_for_frames(20)
        older.expects_stall = older.responder.muted = True
        older.wait_for("The link stalled.")
        older.reading = False
        self.start("play", "--resume").wait_for("Your run goes on")
        self.assertEqual(older.wait_for_exit(), 0)

    def test_a_wave_that_now_plays_differently_opens_from_its_start(self):
        text = self.leave_run("--bot", "skilled", "--ticks", "5000")
        wave, start = re.findall(r"checkpoint wave=(\d+) ticks=(\d+)", text)[-1]
        self.assertTrue(1 < int(wave) and int(start) < 5000)
        changed = text[:-2] + ("A" if text[-2] != "A" else "B") + "\n"
        self.write(STATE + "/runs/a.rec", changed)
        game = self.start("play", "--resume")
        game.wait_for(f"This release plays wave {wave} differently")
        game.send("q")
        game.wait_for_exit()
        self.assertEqual(self.saved_ticks(), int(start))
        self.assertTrue(self.read(STATE + "/runs/a.rec.older-1").endswith(changed[-5000:]))

    def test_a_damaged_run_goes_on_from_what_can_be_read(self):
        damaged = self.leave_run("--ticks", "200").replace("\n121 ", "\n\0\0\0")
        self.write(STATE + "/runs/a.rec", damaged)
        self.start("play", "--resume").wait_for("The rest of its file was damaged.")
        self.assertEqual(self.saved_ticks(), 120)
        self.assertEqual(self.read(STATE + "/runs/a.rec.damaged-1"), damaged)

    def test_a_battle_shows_its_progress_and_may_be_left_meanwhile(self):
        with open(os.path.join(FIXTURES, "battle.rec"), encoding="utf-8") as file:
            self.write(STATE + "/runs/a.rec", text := "".join(file.readlines()[:-2]))
        game = self.start("play", "--resume")
        game.wait_for("Catching up")
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)
        checks = re.compile(r"^\d+ \S+ (\S+)$", re.MULTILINE)
        self.assertTrue(checks.findall(self.read(STATE + "/runs/a.rec")) == checks.findall(text))

    def test_the_title_offers_each_run_and_only_the_players_own(self):
        self.write(STATE + "/runs/b.rec", self.leave_run("--rules", "classic", "--ticks", "600"))
        os.utime(self.files("runs/b.rec")[0], (1, 1))
        self.leave_run("--ticks", "120")
        self.start("--guest", "ann").wait_for("> Dojo")
        game = self.start()
        game.wait_for("> Continue")
        game.send(ENTER)
        game.wait_for("> arena, normal, wave 1, at 0:02")
        game.send(DOWN + ENTER)
        game.wait_for("Your run goes on from 0:10")

    def test_a_journey_counts_rooms_where_it_is_offered_and_resumed(self):
        text = self.leave_run("--rules", "journey", "--ticks", "120")
        self.write(STATE + "/runs/a.rec", text[:-2] + ("A" if text[-2] != "A" else "B") + "\n")
        game = self.start()
        game.wait_for("journey, normal, room 1, at 0:02")
        game.send(ENTER)
        game.wait_for("This release plays room 1 differently")

    def test_a_run_outlives_the_ssh_client_being_killed_in_mid_fight(self):
        sshd = self.keep(Sshd(self.home))
        sshd.authorize("ann", 'command="./kirimai --guest ann",restrict,pty')
        client = self.spawn(sshd.ssh("ann"), responder=Responder())
        client.wait_for("> Dojo")
        client.send(DOWN * 4 + ENTER * 2)
        client.wait_for_no("Daily journey")
        client.send(LEFT)
        client.wait_until(lambda: client.send(" ") or self.saved_ticks() > 200)
        client.process.send_signal(signal.SIGKILL)
        client = self.spawn(sshd.ssh("ann"), responder=Responder())
        client.wait_for("> Continue")
        client.send(ENTER)
        client.wait_for("Your run goes on from 0:")
        ticks = self.saved_ticks()
        self.assertGreater(ticks, 200)
        self.count_in(client)
        client.wait_until(lambda: self.saved_ticks() > ticks)


class Scores(Runs):
    def lose(self, *arguments, **options):
        game = self.start("play", "--rules", "ambush.ini", *arguments, **options)
        game.wait_for("Enter again")
        return game

    def test_a_finished_game_is_ranked_marked_if_slower_and_can_be_watched(self):
        self.write(".config/kirimai/players/ann/settings.ini", "[game]\nspeed = 70\n")
        self.lose("--player", "bob").wait_for("1st of 1")
        game = self.lose("--guest", "ann")
        game.wait_for("2nd of 2")
        self.assertEqual([(run["player"], run["speed"], run["edited"]) for run in self.scores()],
                         [("bob", 100, True), ("ann", 70, True)])
        self.assertEqual(self.summary(self.scores()[1]["recording"])["outcome"], "lost")
        game.send(ESCAPE)
        game.wait_for("> Dojo")
        game.send(UP * 3 + ENTER)
        game.wait_for("70%  ann")
        game.send(ENTER)
        game.wait_for("lost 1x")
        game.send(ESCAPE)
        game.wait_for("ambush.ini (edited")

    def test_a_resumed_game_of_the_built_in_rules_enters_their_table(self):
        ticks = json.loads(self.run_plainly("sim", "--difficulty", "hard").stdout)["ticks"]
        self.leave_run("--difficulty", "hard", "--ticks", str(ticks - 1))
        game = self.start("play", "--resume")
        game.wait_for("Your run goes on")
        game.send("p")
        game.wait_for("Enter again")
        self.assertEqual([run["table"] for run in self.scores()], ["arena, hard"])
        self.assertEqual(self.files("runs/*.rec"), [])

    def test_the_last_screen_of_a_resumed_run_counts_the_rooms_before_it_too(self):
        arguments = ("--rules", "journey", "--set", "game.last_wave=3", "--bot", "skilled")
        states = self.run_plainly("sim", *arguments, "--states").stdout.splitlines()
        events = [event for state in states for event in json.loads(state)["events"]]
        parries = sum(event["type"] == "parry" and event["to"] == 0 for event in events)
        kills = [event["name"] for event in events if event["type"] == "kill" and event.get("by") == 0]
        self.assertGreater(parries, 0)
        self.leave_run(*arguments, "--ticks", str(json.loads(states[-1])["ticks"] - 1))
        game = self.start("play", "--resume")
        game.wait_for("Your run goes on")
        game.send("p")
        game.wait_for("Enter again")
        self.assertRegex(game.text(), rf"Kills +{len(kills)}, most often {max(sorted(kills), key=kills.count)}, ")
        self.assertRegex(game.text(), rf"Parries +{parries} made")

    def test_bots_scripts_and_step_store_nothing_but_what_record_names(self):
        self.write("idle", "1 none\n")
        for arguments in ("--bot", "none"), ("--input", "idle"):
            self.lose(*arguments, "--record", "a.rec")
            self.assertEqual(self.summary("a.rec")["outcome"], "lost")
        game = self.start("play", "--rules", "ambush.ini", "--step", "--record", "b.rec")
        game.wait_for("tick 0")
        game.send("." * 100)
        game.wait_for(f"tick {self.summary('a.rec')['ticks']}")
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertEqual(self.summary("b.rec")["outcome"], "lost")
        # A live game has a socket for its watchers, and that is all.
        self.assertEqual([path for path in self.files("**") if os.path.isfile(path)], [])

    def test_with_a_failing_home_the_game_plays_and_says_so_once(self):
        self.write("file", "")
        play = [KIRIMAI, "play", "--rules", "ambush.ini"]
        full = ["/bin/sh", "-c", 'ulimit -f 0 && exec "$@"', "sh"]
        blocked = {"XDG_STATE_HOME": os.path.join(self.home, "file")}
        patient = self.play(env=blocked)
        games = [(self.spawn(play, blocked), "runs or scores: Not a directory"),
                 (self.spawn(["env", "-u", "HOME"] + play), "runs or scores: neither HOME"),
                 (self.spawn(full + play), "runs or scores: File too large"),
                 (self.spawn(play + ["--guest", "ann"], blocked), "saved on this server")]
        for game, notice in games:
            game.wait_for("Enter again")
            self.assertIn(notice, game.lines()[-1])
            game.send("q")
            self.assertEqual(game.wait_for_exit(), 0)
            self.assertNotIn(b"kirimai: ", game.output())
        self.assertNotIn(self.home.encode(), games[-1][0].output())
        patient.wait_for_no("Cannot save")
        patient.send("p" + UP * 2 + ENTER)
        patient.wait_for("> Dojo")
        patient.send(DOWN * 4 + ENTER * 2)
        patient.wait_for("p pause")
        patient.send("pq")
        self.assertEqual(patient.wait_for_exit(), 0)
        self.assertEqual(patient.output().count(b"Cannot save"), 1)

    def test_a_recording_that_cannot_be_written_is_a_failure(self):
        game = self.spawn(["/bin/sh", "-c", 'ulimit -f 0 && exec "$@"', "sh", KIRIMAI, "play",
                           "--rules", "classic", "--record", "a.rec"])
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(b"a.rec: File too large", game.output())


class Replay(Runs):
    def test_pause_steps_speed_and_jumps(self):
        path = os.path.join(FIXTURES, "arena.rec")
        starts = re.findall(r"checkpoint wave=\d+ ticks=(\d+)", self.read(path))
        game = self.start("replay", path)
        game.wait_for("replay 1x  0:01/")
        for keys, shown in ((" \x1b[H", "tick 0 "), ("...,", "tick 2 "), (RIGHT, "tick 302 "),
                            ("]]", f"tick {starts[2]} "), ("[", f"tick {starts[1]} "),
                            ("?", "one tick on or back"), ("?--", "paused 1/4x"),
                            ("+" * 7 + " ", "replay 16x"), ("", "wave 3/"), ("\x1b[F", "won 16x")):
            game.send(keys)
            game.wait_for(shown)
        game.send("q")
        self.assertEqual(game.wait_for_exit(), 0)

    def test_a_wave_that_differs_stops_and_the_next_can_be_watched(self):
        text = self.read(os.path.join(FIXTURES, "arena-lost.rec"))
        self.write("a.rec", re.sub(r"\n(1 \S+) ..", r"\n\1 //", text, count=1)
                   .replace("driver", "player \x1b]0;x\x07\ndriver"))
        game = self.start("replay", "a.rec")
        game.wait_for("differs from tick 1 on")
        game.send("]")
        game.wait_for("wave 2/")
        game.send("?")
        game.wait_for("?]0;x?: arena, hard")


main()
