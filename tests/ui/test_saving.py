"""No run or score is lost: to other games, to another copy of the run, or to a failing disk."""

import contextlib
import glob
import os
import pwd
import re
import resource
import shutil
import socket
import threading

from case import DOWN, ENTER, ESCAPE, HERE, KIRIMAI, main
from emulator import until
from menus import MenuCase, choose, choose_game

STATE = ".local/state/kirimai"
DELETE, END = "\x1b[3~", "\x1b[F"
RUN = "00000000000000a1"


class Saving(MenuCase):
    def setUp(self):
        super().setUp()
        shutil.copy(os.path.join(HERE, "..", "ui", "vigil.ini"), self.home)

    def files(self, pattern):
        return glob.glob(os.path.join(self.home, STATE, pattern))

    def lengths(self, player):
        return sorted(self.summary(path)["ticks"]
                      for path in self.files(f"players/{player}/runs/*.rec"))

    def recorded(self, script, *arguments):
        """What sim plays from the script, as if ann, bob, cy and dee had been at the keys."""
        self.write("script", script)
        result = self.run_plainly("sim", *arguments, "--input", "script", "--record", "a.rec")
        self.assertEqual(result.stderr, "")
        return (self.read("a.rec").replace("seat 1 script script", "seat 1 keys ann")
                .replace("seat 2 script script", "seat 2 keys bob")
                .replace("seat 3 script script", "seat 3 keys cy")
                .replace("seat 4 script script", "seat 4 keys dee"))

    def keep_run(self, player, text, run=RUN):
        self.write(f"{STATE}/players/{player}/runs/{run}.rec",
                   text.replace("driver script", f"run {run}\nplayer {player}\ndriver keys"))

    def keep_runs(self, player, count):
        text = self.recorded("60 none\n", "--rules", "field.ini")
        for number in range(1, count + 1):
            self.keep_run(player, text, f"{number:016x}")

    def go_on(self, player):
        return self.start("play", "--resume", "--player", player)


class Runs(Saving):
    def test_new_games_push_no_run_out(self):
        self.keep_runs("ann", 5)
        for _ in range(2):
            game = self.play("--player", "ann")
            game.wait_for_frames(5)
            self.quit(game)
        self.assertEqual(len(self.lengths("ann")), 7)

    def test_continue_lists_a_thousand_and_deletes_the_one_that_is_named(self):
        self.keep_runs("ann", 1000)
        self.keep_run("ann", self.recorded("600 none\n", "--rules", "classic"), "f" * 16)
        os.utime(self.files("players/ann/runs/f*.rec")[0], (1, 1))
        game = self.start("--player", "ann")
        choose(game, "Continue")
        game.wait_for("Del delete")
        game.send(END)
        game.wait_for("> classic")
        game.send(DELETE)
        choose(game, "Keep it")
        game.wait_for("> classic")
        game.send(DELETE)
        choose(game, "Delete it")
        game.wait_for("> field.ini")
        self.assertEqual(len(self.files("players/ann/runs/*.rec")), 1000)
        self.assertEqual(self.files("players/ann/runs/f*.rec"), [])

    def test_the_only_run_is_deleted_from_the_title(self):
        self.keep_runs("ann", 1)
        game = self.start("--player", "ann")
        game.wait_for("Del deletes it")
        game.send(DELETE)
        choose(game, "Delete it")
        game.wait_for("> Dojo")
        self.assertEqual(self.lengths("ann"), [])

    def test_a_guest_at_the_limit_chooses_which_to_give_up(self):
        self.keep_runs("ann", 5)
        for path in self.files("players/ann/runs/*.rec"):
            os.utime(path, (int(path[-5]), int(path[-5])))
        game = self.start("--guest", "ann")
        choose_game(game, "arena")
        game.wait_for("Give up a run")
        game.send(ESCAPE)
        game.wait_for("> More games")
        self.assertEqual(len(self.lengths("ann")), 5)
        choose_game(game, "arena")
        game.wait_for("Give up a run")
        game.send(DOWN + ENTER)
        choose(game, "Delete it")
        game.wait_for_no("Delete it")
        self.assertEqual(sorted(path[-5] for path in self.files("players/ann/runs/00000000*.rec")),
                         list("1235"))

    def test_a_guest_at_the_limit_gives_up_nothing_for_a_game_that_keeps_no_run(self):
        self.keep_runs("ann", 5)
        for seats, shown in ("1", "Step 1"), ("2", "Waiting for players"):
            game = self.start("play", "--rules", "dojo", "--guest", "ann", "--seats", seats)
            game.wait_for(shown)
            game.close()
        self.assertEqual(len(self.lengths("ann")), 5)

    def test_a_restored_run_that_ends_again_leaves_the_first_score_its_recording(self):
        for way in "left", "right":
            self.keep_run("ann", self.recorded(f"240 {way}\n", "--rules", "vigil.ini"))
            game = self.go_on("ann")
            choose(game, "Resume")
            game.wait_for("Enter again")
            self.quit(game)
        hashes = {self.summary(score["recording"])["hash"] for score in self.scores()}
        self.assertEqual(len(hashes), 2)

    def test_a_backup_that_is_put_over_a_live_run_takes_nothing_from_it(self):
        for player, put in ("ann", shutil.copy), ("bob", os.replace):
            for is_paused in False, True:
                shutil.rmtree(os.path.join(self.home, STATE), ignore_errors=True)
                self.keep_run("backup", self.recorded("60 none\n", "--rules", "field.ini"))
                self.keep_run(player, self.recorded("600 none\n", "--rules", "field.ini"))
                game = self.go_on(player)
                game.wait_for("Resume")
                if not is_paused:
                    game.send(ENTER)
                    self.wait_for_ticks(1)
                put(*self.files("players/backup/runs/*.rec"),
                    *self.files(f"players/{player}/runs/*.rec"))
                if not is_paused:
                    game.wait_for("saved anew")
                self.quit(game)
                backup, played = self.lengths(player)
                self.assertEqual(backup, 60)
                self.assertGreaterEqual(played, 600)

    def test_a_file_that_is_no_recording_hides_no_run(self):
        self.keep_runs("ann", 1)
        for name in "notes.rec", f"._{RUN}.rec":
            self.write(f"{STATE}/players/ann/runs/{name}", "Not a game.\n")
        self.go_on("ann").wait_for("Your run goes on")

    def test_a_finished_game_that_is_put_among_the_runs_scores_and_stays_there(self):
        self.keep_run("ann", self.recorded("600 none\n", "--rules", "vigil.ini"))
        (path,) = self.files("players/ann/runs/*.rec")
        os.rename(path, path.replace(RUN, "my first win"))
        self.start("--player", "ann").wait_for("> Journey")
        (score,) = self.scores()
        self.assertEqual(self.summary(score["recording"])["outcome"], "won")
        self.assertTrue(self.files("players/ann/runs/my first win.rec"))


class Copies(Saving):
    def drop_out(self, rules, bobs, anns):
        """Bob left after so many ticks, and ann played on."""
        for player, ticks in ("bob", bobs), ("ann", anns):
            self.keep_run(player, self.recorded(f"{ticks} left | none\n", "--rules", rules,
                                                "--seats", "2"))

    def test_the_game_goes_on_from_the_longer_copy_whoever_comes_first(self):
        for command in ("play", "--resume"), ("join",):
            self.drop_out("field.ini", 120, 1260)
            bob = self.go_on("bob")
            bob.wait_for("ann (not here yet)")
            ann = self.start(*command, "--player", "ann")
            until(lambda: any(game["ticks"] > 1270 for game in self.games()))
            bob.wait_for("pause")
            bob.wait_for_frames(5)
            self.quit(ann, bob)
            for player in "ann", "bob":
                (ticks,) = self.lengths(player)
                self.assertGreater(ticks, 1260)

    def test_one_who_finishes_alone_leaves_the_other_a_run_that_scores_too(self):
        self.drop_out("vigil.ini", 240, 270)
        for count, player in enumerate(("bob", "ann"), 1):
            self.assertEqual(self.lengths("ann"), [270])
            game = self.go_on(player)
            game.wait_for("not here yet")
            game.send(ENTER)
            game.wait_for("Enter again")
            self.quit(game)
            self.assertEqual(len(self.scores()), count)

    def test_four_who_continue_at_once_go_on_from_the_longest_copy(self):
        copies = {"ann": 120, "bob": 600, "cy": 900, "dee": 1260}
        for command in ("play", "--resume"), ("join",):
            for player, ticks in copies.items():
                self.keep_run(player, self.recorded(f"{ticks} left | none | none | none\n",
                                                    "--rules", "field.ini", "--seats", "4"))
            games = [self.go_on("ann")]
            games[0].wait_for("not here yet")
            games += [self.start(*command, "--player", player) for player in list(copies)[1:]]
            until(lambda: any(game["state"] == "playing" for game in self.games()))
            self.assertGreaterEqual(self.games()[0]["ticks"], 1260)
            self.quit(*games)

    def test_one_who_took_a_bots_seat_brings_the_longer_copy_by_join(self):
        for player, ticks, third in ("ann", 120, "bot"), ("cy", 1260, "keys cy"):
            text = self.recorded(f"{ticks} left | none | none\n", "--rules", "field.ini",
                                 "--seats", "3")
            self.keep_run(player, text.replace("seat 3 keys cy", f"seat 3 {third}"))
        self.go_on("ann").wait_for("bob (not here yet)")
        self.start("join", self.games()[0]["code"], "--player", "cy").wait_for("cy (you)")
        until(lambda: [game["ticks"] for game in self.games()] == [1260])

    def test_a_backup_that_is_put_over_a_live_copy_gives_way_even_before_a_kill(self):
        self.drop_out("field.ini", 120, 1260)
        ann = self.go_on("ann")
        ann.wait_for("not here yet")
        ann.send(ENTER)
        self.wait_for_ticks(30)
        shutil.copy(*self.files("players/bob/runs/*.rec"), *self.files("players/ann/runs/*.rec"))
        ann.wait_for("saved anew")
        ann.process.kill()
        (ticks,) = self.lengths("ann")
        self.assertGreater(ticks, 1260)

    def test_a_run_that_the_others_have_finished_is_not_resumed(self):
        self.drop_out("vigil.ini", 240, 270)
        bob = self.start("--player", "bob")
        bob.wait_for("> Continue")
        ann = self.go_on("ann")
        ann.wait_for("not here yet")
        ann.send(ENTER)
        ann.wait_for("Enter again")
        self.quit(ann)
        (path,) = self.files("players/bob/runs/*.rec")
        copy = self.read(path)
        bob.send(ENTER)
        bob.wait_for("> Dojo")
        self.write(path, copy)
        self.assertIn("no unfinished run",
                      self.run_plainly("play", "--resume", "--player", "bob").stderr)

    def test_a_game_that_has_gone_another_way_leaves_the_other_player_a_run_of_their_own(self):
        self.drop_out("field.ini", 120, 1260)
        bob = self.go_on("bob")
        bob.wait_for("ann (not here yet)")
        bob.send(ENTER)
        self.wait_for_ticks(10)
        ann = self.go_on("ann")
        ann.wait_for("this run is your own")
        self.assertEqual(len(self.games()), 2)
        self.quit(ann, bob)
        self.assertEqual(self.lengths("ann"), [1260])
        self.assertEqual(self.files(f"players/ann/runs/{RUN}.rec"), [])

    def test_two_continues_at_once_open_one_game(self):
        self.drop_out("field.ini", 120, 120)
        for game in self.go_on("ann"), self.go_on("bob"):
            game.wait_for("pause")
        until(lambda: [game["players"] for game in self.games()] == [["ann", "bob"]])

    def test_a_run_that_another_release_is_playing_is_not_opened_again(self):
        self.drop_out("field.ini", 120, 120)
        os.makedirs(os.path.join(self.home, STATE, "games"), 0o700)
        host = self.keep(socket.socket(socket.AF_UNIX))
        host.bind(os.path.join(self.home, STATE, "games", "kirimai-moss.1"))
        host.listen()
        self.addCleanup(host.shutdown, socket.SHUT_RDWR)

        def answer_as_1_1():
            listing = b"@game %d 1 1 0 0 0 0 0 0 1 120 2 MOSS field.ini\n" % int(RUN, 16)
            with contextlib.suppress(OSError):
                while True:
                    with host.accept()[0] as peer, contextlib.suppress(BrokenPipeError):
                        is_own = peer.recv(200).startswith(b"@kirimai 1 1.1.0\n")
                        peer.send(b"@kirimai 1 1.1.0\n" + (listing if is_own else b"@bye 1 no\n"))

        threading.Thread(target=answer_as_1_1, daemon=True).start()
        game = self.go_on("ann")
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(b"this run is still being played", game.output())
        self.assertEqual(self.lengths("ann"), [120])

    def test_a_public_run_is_resumed_in_public(self):
        public = self.env["KIRIMAI_PUBLIC_DIR"]
        ann = self.start("play", "--rules", "field.ini", "--seats", "2", "--public",
                         "--player", "ann")
        ann.wait_for("Waiting for players")
        ann.send(ENTER)
        self.wait_for_ticks(10)
        self.quit(ann)
        self.go_on("ann").wait_for("pause")
        self.assertEqual(len(os.listdir(public)), 1)

    def test_a_run_of_1_1_is_resumed_in_public_if_another_user_played_in_it(self):
        with open(os.path.join(HERE, "../fixtures/home2-shared-run.rec"), encoding="utf-8") as file:
            text = file.read()
        user = next(user.pw_name for user in pwd.getpwall() if user.pw_uid != os.getuid())
        for name, is_guest_here, sockets in (user, False, 1), (user, True, 0), ("no one", False, 0):
            shutil.rmtree(os.path.join(self.home, STATE), ignore_errors=True)
            self.write(f"{STATE}/players/ann/runs/a.rec",
                       text.replace("seat 2 keys bob", f"seat 2 keys {name}"))
            if is_guest_here:
                self.keep_run(name, "")
            game = self.go_on("ann")
            until(self.games)
            self.assertEqual(len(os.listdir(self.env["KIRIMAI_PUBLIC_DIR"])), sockets)
            self.quit(game)

    def test_the_longer_copy_of_a_run_that_waits_in_public_makes_it_no_less_public(self):
        self.drop_out("field.ini", 120, 1260)
        bob = self.start("play", "--resume", "--public", "--player", "bob")
        bob.wait_for("ann (not here yet)")
        ann = self.go_on("ann")
        until(lambda: any(game["ticks"] > 1270 for game in self.games()))
        self.quit(ann, bob)
        self.go_on("ann").wait_for("All on this host")

    def test_a_seat_that_a_named_bot_had_is_kept_for_nobody_of_that_name(self):
        text = self.recorded("120 left | none\n", "--rules", "field.ini", "--seats", "2")
        self.keep_run("ann", text.replace("seat 2 keys bob", "seat 2 bot skilled"))
        self.go_on("ann")
        self.assertEqual(until(self.games)[0]["players"], ["ann"])

    def test_a_private_run_can_be_resumed_in_public(self):
        self.drop_out("field.ini", 120, 120)
        self.start("play", "--resume", "--public", "--player", "ann").wait_for("All on this host")
        self.assertEqual(len(os.listdir(self.env["KIRIMAI_PUBLIC_DIR"])), 1)


class Disks(Saving):
    def start_on_full_disk(self, *arguments):
        return self.spawn(["/bin/sh", "-c", 'ulimit -S -f 0 && exec "$@"', "sh", KIRIMAI,
                           *arguments])

    def make_room(self, game):
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE,
                         resource.getrlimit(resource.RLIMIT_FSIZE))

    def test_duels_that_end_on_a_full_disk_score_once_there_is_room(self):
        ann = self.start_on_full_disk("play", "--rules", "duel", "--player", "ann")
        ann.wait_for("Waiting for players")
        bob = self.start_on_full_disk("join", "--player", "bob")
        for _ in range(2):
            until(lambda: self.games()[0]["state"] == "playing")
            self.wait_for_ticks(5)
            bob.send("p")
            choose(bob, "Resign")
            for game in ann, bob:
                game.wait_for("Enter rematch")
                self.assertIn("Cannot save", game.text())
            self.assertEqual(self.scores(), [])
            for game in ann, bob:
                game.send(ENTER)
        self.make_room(ann)
        ann.wait_for("All is saved now")
        self.assertRegex(self.run_plainly("scores").stdout, r"\b2 +0 +ann")

    def test_a_run_that_was_left_on_a_full_disk_goes_on_from_where_it_was_left(self):
        self.keep_run("ann", self.recorded("50 none\n", "--rules", "field.ini"))
        game = self.start_on_full_disk("play", "--resume", "--player", "ann")
        choose(game, "Resume")
        self.wait_for_ticks(20)
        game.send("p")
        choose(game, "Title menu")
        choose(game, "Continue")
        game.wait_for("Your run goes on from")
        self.assertNotIn("from 0:00", game.text())
        self.make_room(game)
        game.wait_for("All is saved now")
        game.send(ENTER)
        self.wait_for_ticks(1)
        self.quit(game)
        (ticks,) = self.lengths("ann")
        self.assertGreater(ticks, 70)

    def test_a_paused_run_is_saved_once_there_is_room_and_outlives_a_kill(self):
        game = self.start_on_full_disk("play", "--rules", "field.ini", "--player", "ann")
        game.wait_for("Cannot save")
        game.wait_for_frames(5)
        game.send("p")
        game.wait_for("Paused")
        self.make_room(game)
        game.wait_for("All is saved now")
        game.process.kill()
        self.assertGreater(self.lengths("ann")[0], 0)

    def test_a_home_that_refuses_locks_keeps_runs_scores_and_settings(self):
        self.env.update(LD_PRELOAD=self.library("no_locks.so"),
                        ASAN_OPTIONS=self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0")
        games = [self.start("play", "--rules", "ambush.ini", option, name)
                 for option, name in (("--player", "ann"), ("--player", "bob"), ("--guest", "cy"))]
        for game in games:
            game.wait_for("Enter again")
            self.assertIsNone(re.search(b"Cannot save|Nothing can", game.output()))
        self.assertEqual(sorted(score["player"] for score in self.scores()), ["ann", "bob", "cy"])
        self.quit(*games)
        game = self.play("--player", "dee")
        game.wait_for_frames(5)
        game.send("p")
        choose(game, "Settings")
        choose(game, "Controls")
        until(lambda: os.path.exists(self.settings.replace("settings", "players/dee/settings")))
        self.quit(game)
        self.assertEqual(len(self.lengths("dee")), 1)


main()
