"""Shared games, as the players and watchers at their terminals meet them."""

import glob
import os
import re
import signal

from case import ENTER, ESCAPE, LEFT, RIGHT, kitty, main
from emulator import Responder, until
from menus import MenuCase, choose, go_to
from remote import Relay, Sshd

FOCUS_LOST = "\x1b[O"
FIELD = ("--rules", "field.ini", "--seed", "1")


class Together(MenuCase):
    def host(self, *arguments, rules=FIELD, **options):
        game = self.start("play", *rules, "--seats", "2", "--code", "MOSS", "--player", "ann",
                          *arguments, **options)
        game.wait_for("Waiting for players")
        return game

    def pair(self, rules=FIELD, **options):
        ann = self.host("--record", "ann.rec", rules=rules)
        bob = self.start("join", "--player", "bob", "--record", "bob.rec", **options)
        ann.wait_for_no("Waiting for players")
        bob.wait_for_frames(1)
        return ann, bob

    def assert_same_game(self, *paths):
        """Each recording verifies, and all have one hash at the last tick that they all have."""
        ticks = min(self.summary(path)["ticks"] for path in paths)
        self.assertGreater(ticks, 0)
        traces = {self.run_plainly("replay", path, "--trace", "--ticks", str(ticks)).stdout
                  .splitlines()[ticks - 1] for path in paths}
        self.assertEqual(len(traces), 1)

    def assert_goes_on_without_bob(self, ann):
        ann.wait_for("bob is away")
        ann.wait_for_frames(10)

    def test_a_menu_lost_focus_and_a_small_window_stop_nobody(self):
        ann, bob = self.pair(responder=kitty())
        for leave, shown, come_back in (
                (lambda: bob.send("p"), "goes on", lambda: bob.send("p")),
                (lambda: bob.send("?"), "Keys:", lambda: bob.send("x")),
                (lambda: bob.send(FOCUS_LOST), "You are away", lambda: bob.send("x")),
                (lambda: bob.resize(40, 10), "too small", lambda: bob.resize(80, 24))):
            leave()
            bob.wait_for(shown)
            self.assert_goes_on_without_bob(ann)
            come_back()
            bob.wait_for_no(shown)
            ann.wait_for_no("away")
        self.quit(ann, bob)
        self.assert_same_game("ann.rec", "bob.rec")

    def test_a_key_steers_its_own_hero_on_every_screen(self):
        ann, bob = self.pair()

        def columns(game):
            return [line.index("@") for line in game.lines() if "@" in line]

        first, second = ann.wait_until(lambda: len(columns(ann)) == 2 and columns(ann))
        bob.send(LEFT)
        for game in ann, bob:
            game.wait_until(lambda: columns(game)[1] < second - 3)
            self.assertEqual(columns(game)[0], first)

    def test_the_hosts_drawings_reach_a_player_who_lacks_the_file(self):
        self.write("drawn.ini", "[game]\nbase = field.ini\n"
                   "[drawing hat]\nsmall =\n| stand\n| O;=;O\n|   @\n")
        ann = self.host(rules=("--rules", "drawn.ini"))
        os.remove(os.path.join(self.home, "drawn.ini"))
        self.start("join", "--player", "bob").wait_for("O;=;O")
        ann.wait_for("O;=;O")

    def test_a_nested_screen_goes_on_reading_the_game(self):
        ann, bob = self.pair()
        bob.send("p")
        choose(bob, "Settings")
        bob.wait_for("> Controls")
        self.wait_for_ticks(30)
        ticks = self.games()[0]["ticks"]
        self.wait_for_ticks(30)
        self.quit(bob, ann)
        self.assertGreaterEqual(self.summary("bob.rec")["ticks"], ticks)
        self.assert_same_game("ann.rec", "bob.rec")

    def test_one_player_pauses_and_the_other_lifts_it(self):
        ann, bob = self.pair()
        ann.send("p")
        choose(ann, "Pause for everyone")
        bob.wait_for("ann paused the game")
        ticks = self.games()[0]["ticks"]
        ann.wait_for("ann paused the game")
        self.assertEqual(self.games()[0]["ticks"], ticks)
        bob.send(ENTER)
        ann.wait_for_no("paused the game")
        self.wait_for_ticks(5)

    def test_a_player_behind_a_modem_is_cut_off_and_comes_back(self):
        sshd = self.keep(Sshd(self.home))
        sshd.authorize("key")
        relay = self.keep(Relay(sshd.port, 56e3, 0.1))

        def log_in(command, port=None):
            command = f"KIRIMAI_PUBLIC_DIR=public ./kirimai {command}"
            return self.spawn(sshd.ssh("key", "-t", command, port=port), responder=Responder())

        ann = log_in("play --rules field.ini --seats 2 --player ann --record ann.rec")
        ann.wait_for("Waiting for players")
        bob = log_in("join --player bob", relay.port)
        bob.wait_for("pause")
        ann.wait_for_frames(30)
        self.assertNotIn("away", ann.text())
        relay.flowing.clear()
        self.assert_goes_on_without_bob(ann)
        back = log_in("join --player bob --record bob.rec")
        back.wait_for("pause")
        ann.wait_for_no("away")
        relay.flowing.set()
        for game in back, ann:
            game.send("pq")
            self.assertEqual(game.wait_for_exit(), 0)
        self.assert_same_game("ann.rec", "bob.rec")

    def test_a_stopped_player_stops_nobody(self):
        ann, bob = self.pair()
        bob.process.send_signal(signal.SIGSTOP)
        self.assert_goes_on_without_bob(ann)
        bob.process.send_signal(signal.SIGCONT)
        bob.wait_for("You are away")
        bob.send("x")
        ann.wait_for_no("away")
        self.quit(ann, bob)
        self.assert_same_game("ann.rec", "bob.rec")

    def test_a_game_is_scored_once_and_one_key_from_each_plays_again(self):
        ann, bob = self.pair(rules=("--rules", "ambush.ini"))
        for game in ann, bob:
            game.wait_for("Enter again")
        self.assertEqual(self.summary("ann.rec"), self.summary("bob.rec"))
        self.assertEqual(self.run_plainly("scores", "--json").stdout.count('"table"'), 1)
        ann.send(ENTER)
        bob.wait_for("ann wants to go again")
        bob.send(ENTER)
        until(lambda: self.run_plainly("scores", "--json").stdout.count('"table"') == 2)

    def test_a_shared_run_is_kept_and_resumed(self):
        ann, bob = self.pair()
        self.wait_for_ticks(20)
        self.quit(bob, ann)
        ticks = self.summary("ann.rec")["ticks"]
        ann = self.start("--player", "ann")
        choose(ann, "Continue")
        ann.wait_for("bob (not here yet)")
        bob = self.start("join", "--player", "bob")
        until(lambda: self.games()[0]["ticks"] > ticks + 10)
        self.quit(bob, ann)
        (run,) = glob.glob(os.path.join(self.home, ".local/state/kirimai/players/bob/runs/*.rec"))
        self.assertGreater(self.summary(run)["ticks"], ticks)
        self.assert_same_game(run, "ann.rec")

    def test_enter_gives_the_empty_seat_to_a_bot_and_a_watcher_has_any_eyes(self):
        ann = self.host()
        ann.wait_for("kirimai join MOSS")
        ann.send(ENTER)
        cat = self.start("watch", "--player", "cat")
        cat.wait_for("Watching ann")
        ann.wait_for("1 watching")
        cat.send(RIGHT)
        cat.wait_for("Watching a bot")
        cat.send(ESCAPE)
        cat.wait_for("Journey")
        ann.wait_for_no("watching")

    def test_long_names_leave_each_message_whole_on_the_smallest_screen(self):
        def start(name, *arguments):
            return self.start(*arguments, "--player", name * 20, size=(60, 20))

        ann = start("ann", "play", *FIELD, "--seats", "2")
        ann.wait_for("annannannannann... (you)")
        bob = start("bob")
        choose(bob, "Together")
        bob.wait_for("Take a seat in that game.")
        choose(bob, "Join ann")
        ann.wait_for_no("Waiting for players")
        cat = start("cat", "watch")
        cat.wait_for("Watching annannannann...  Left/Right other eyes  Esc leave")
        ann.send("p")
        bob.wait_until(lambda: re.search(r"ann\.\.\. is away, and a bot takes over in \d+ s", bob.text()))
        choose(ann, "Pause for everyone")
        bob.wait_for("ann... paused the game for everyone.")

    def test_leaving_the_waiting_room_leaves_no_game_and_no_run(self):
        ann = self.host()
        ann.send(ESCAPE)
        ann.wait_for("> Dojo")
        until(lambda: not self.games())
        self.assertNotIn("Continue", ann.text())

    def test_a_stepped_tick_waits_for_every_seat(self):
        ann = self.host("--step", "--record", "ann.rec")
        ann.send("d..")
        bob = self.start("join", "--player", "bob", "--step")
        ann.wait_for_no("Waiting for players")
        bob.wait_for("tick 0")
        ann.send("...")
        bob.send("...")
        for game in ann, bob:
            game.wait_for("tick 3")
        self.assertEqual(self.games()[0]["ticks"], 3)
        self.quit(bob, ann)
        states = self.run_plainly("replay", "ann.rec", "--states", "--ticks", "3").stdout
        self.assertEqual(states.count('"buttons":["right"]'), 3)


class Duel(MenuCase):
    def test_the_lobby_sorts_rules_by_their_keys_and_not_by_their_names(self):
        for name, text in (("sudden", "base = duel\nrounds_to_win = 1"), ("journey", "base = duel"),
                           ("broken", "base = duel\nwidht = 3"),
                           ("brawl", "base = arena\nseats = 2\nrounds_to_win = 7")):
            self.write(f".config/kirimai/rules/{name}.ini", f"[game]\n{text}\n")
        game = self.start()
        choose(game, "Together")

        def offers(label):
            def offered():
                return re.search(label + r" +< (\w+) >", game.text())[1]

            game.wait_for(label)
            go_to(game, label)
            seen = []
            while (name := offered()) not in seen:
                seen.append(name)
                game.send(RIGHT)
                game.wait_until(lambda: offered() != name)
            return seen

        self.assertEqual([name for name in offers("Open co-op") if name != "horde"],  # if installed
                         ["arena", "battle", "classic"])
        self.assertEqual(offers("Open a duel"), ["journey", "sudden", "duel", "brawl"])
        game.send(LEFT)
        game.wait_for("First to 7.")
        game.send(LEFT + LEFT + ENTER)
        game.wait_for("Waiting for players")
        game.send(ENTER)
        game.wait_for("first to 1")

    def test_two_friends_meet_from_the_title_choose_weapons_and_the_result_is_kept(self):
        ann = self.start("--player", "ann")
        choose(ann, "Together")
        choose(ann, "Open a duel")
        ann.wait_for("< Katana >")
        ann.send(RIGHT)
        ann.wait_for("< Spear >")
        bob = self.start("--player", "bob")
        choose(bob, "Join ann")
        choose(bob, "Greatsword")
        ann.wait_for("first to 3")
        self.wait_for_ticks(5)
        bob.send("p")
        choose(bob, "Resign")
        ann.wait_for("1 won, 0 lost")
        bob.wait_for("0 won, 1 lost")
        self.assertIn("< Spear >", ann.text())
        self.assertIn("< Greatsword >", bob.text())
        self.assertNotIn("captain", bob.text())
        ann.wait_for("Enter rematch")
        ann.send(ESCAPE)
        choose(ann, "Scores")
        ann.wait_for("Duels between people")
        ann.wait_until(lambda: re.search(r"1 +0 +ann[^\n]*\n.* 0 +1 +bob", ann.text()))


class Commands(MenuCase):
    def test_with_no_game_join_and_watch_say_so_and_fail(self):
        for arguments in ["join"], ["watch"], ["join", "MOSS"], ["watch", "moss"]:
            result = self.run_plainly(*arguments)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, f"no .*to {arguments[0]}")
        self.assertEqual(self.run_plainly("games").stdout, "No live games.\n")

    def test_wrong_usage_is_named(self):
        for arguments, cause in (("play --code MOSS", "--seats 2"), ("play --seats 2 --code a/b", "code"),
                                 ("join --bot none,none", "one seat"), ("watch --bot none", "kirimai play"),
                                 ("--visitor --guest ann", "SSH key"), ("play --visitor", '"kirimai"')):
            result = self.run_plainly(*arguments.split())
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(cause, result.stderr)

    def test_a_public_duel_of_two_bots_is_listed_and_ends_alike_for_all(self):
        quick = ("--set", "game.rounds_to_win=1", "--set", "difficulty normal.hero_health=0.01")
        ann = self.start("play", "--rules", "duel", *quick, "--public", "--code", "MOSS", "--player", "ann",
                         "--bot", "masher", "--exit", "--record", "ann.rec")
        ann.wait_for("Waiting for players")
        cat = self.start("watch", "moss", "--exit", "--record", "cat.rec")
        cat.wait_for("Waiting for players")
        self.assertEqual(len(os.listdir(self.env["KIRIMAI_PUBLIC_DIR"])), 1)
        self.assertEqual(self.games(), [{"code": "MOSS", "rules": "duel", "state": "waiting", "seats": 2,
                                         "players": ["ann"], "watchers": 1, "wave": 1, "ticks": 0,
                                         "finished": False, "other_release": None}])
        self.assertRegex(self.run_plainly("games").stdout, r"MOSS +duel +waiting +2 +1 .* ann")
        bob = self.start("join", "--player", "bob", "--weapon", "spear", "--bot", "masher", "--exit",
                         "--record", "bob.rec")
        self.assertEqual([game.wait_for_exit() for game in (ann, bob, cat)], [0, 0, 0])
        ending = self.summary("ann.rec")
        self.assertEqual([seat["weapon"] for seat in ending["seats"]], ["katana", "spear"])
        self.assertNotEqual(ending["outcome"], "running")
        self.assertEqual([self.summary("bob.rec"), self.summary("cat.rec")], [ending, ending])
        until(lambda: not os.listdir(self.env["KIRIMAI_PUBLIC_DIR"]))

    def test_the_newest_connection_takes_the_seat_and_the_older_one_leaves(self):
        older = self.start("play", *FIELD, "--seats", "2")
        older.wait_for("Waiting for players")
        self.start("join").wait_for("(you)")
        self.assertEqual(older.wait_for_exit(), 0)
        self.assertIn(b"kirimai: ", older.output())


class Lone(MenuCase):
    def test_the_lobby_calls_a_journeys_wave_a_room(self):
        ann = self.start("play", "--rules", "journey", "--weapon", "katana", "--player", "ann")
        ann.wait_for("room 1/")
        cat = self.start("--player", "cat")
        choose(cat, "Together")
        cat.wait_for("journey, room 1")

    def test_a_lone_game_is_watched_from_the_lobby(self):
        ann = self.play("--player", "ann")
        cat = self.start("--player", "cat")
        cat.wait_for("Together: ann")
        choose(cat, "Together")
        choose(cat, "Watch ann")
        cat.wait_for("Watching ann")
        ann.wait_for("1 watching")
        cat.wait_for_frames(10)
        ann.send("pq")
        self.assertEqual(ann.wait_for_exit(), 0)
        cat.wait_for("Esc back")

    def test_live_games_are_listed_oldest_first(self):
        names = ["bob", "cat", "ann"]
        for count, name in enumerate(names, 1):
            self.play("--player", name)
            until(lambda: len(self.games()) == count)
        self.assertEqual([game["players"] for game in self.games()], [[name] for name in names])

    def test_the_setting_refuses_watchers(self):
        self.write(self.settings, "[game]\nwatchable = off\n")
        self.play().wait_for_frames(3)
        self.assertEqual(self.games(), [])

    def test_a_lone_player_is_told_of_a_game_and_joins_from_the_pause(self):
        bob = self.play("--player", "bob")
        ann = self.start("play", *FIELD, "--seats", "2", "--player", "ann")
        bob.wait_for("ann opened a game")
        bob.wait_for_frames(5)
        bob.send("p")
        choose(bob, "Join ann")
        until(lambda: [game["players"] for game in self.games()] == [["ann", "bob"]])
        ann.wait_for_no("Waiting for players")


main()
