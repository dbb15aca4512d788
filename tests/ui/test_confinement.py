"""What a guest's or visitor's process cannot do once it has confined itself, and all that it still can."""

import ctypes
import glob
import os
import platform
import pwd
import re
import shutil
import signal
import socket
import subprocess
import sys

from case import ENTER, ESCAPE, HERE, LEFT, RIGHT, main, need
from emulator import until
from menus import MenuCase, choose, choose_game

STATE, CONFIG = ".local/state/kirimai/", ".config/kirimai/"
KEY = "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl\n"
CREATE_RULESET, ASK_VERSION = 444, 1
ABI = max(ctypes.CDLL(None).syscall(CREATE_RULESET, None, 0, ASK_VERSION), 0) if sys.platform == "linux" else 0
OTHERS = [STATE + name for name in (
    "runs/1.rec", "recordings/1.rec", "profile", "players/bob/runs/1.rec", "players/bob/recordings/1.rec",
    "players/bob/profile", "players/bob/history")] + [
    CONFIG + name for name in ("settings.ini", "players/bob/settings.ini", "rules/mod.ini", "visitors.ini")]


def old_score(run):
    return f"2026-12-25T08:00:00Z\told\tno\tarena\tyes\t{0:016x}\tnormal\t1\t1\tno\t100\tlost\t1\t7\t60\t{run:016x}\n"


class Confined(MenuCase):
    def setUp(self):
        super().setUp()
        if not ABI:
            self.skipTest("the kernel has no Landlock")
        self.write("key", KEY)
        self.env["SSH_USER_AUTH"] = self.path("key")

    def path(self, name):
        return os.path.join(self.home, name)

    def link(self, name, target):
        os.makedirs(os.path.dirname(self.path(name)), exist_ok=True)
        os.symlink(self.path(target), self.path(name))

    def preloaded(self, abi=ABI, attempts=None):
        return {"LD_PRELOAD": self.library("confined.so"), "LANDLOCK_ABI": str(abi),
                "ATTEMPTS": attempts and "\n".join(attempts),
                "ASAN_OPTIONS": self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}

    def assert_outcomes(self, game, attempts):
        """`attempts` has, for each, whether it must work."""
        game.wait_for_exit()
        marks = re.search(rb"attempts: (\S*)\.", game.output())[1].decode()
        self.assertEqual(dict(zip(attempts, marks)),
                         {attempt: "+" if works else "-" for attempt, works in attempts.items()})

    def attempt(self, attempts, *arguments, abi=ABI, env=None):
        game = self.start(*arguments, env={**self.preloaded(abi, attempts), **(env or {})})
        game.wait_for("Scores")
        game.send("q")
        self.assert_outcomes(game, attempts)

    def listen(self, family, address, kind=socket.SOCK_STREAM):
        listener = self.keep(socket.socket(family, kind))
        listener.bind(address)
        if kind == socket.SOCK_STREAM:
            listener.listen(32)
        return listener.getsockname()

    def lose(self, *arguments, **options):
        game = self.start("play", "--rules", "ambush.ini", "--exit", *arguments, **options)
        self.assertEqual(game.wait_for_exit(), 0)


class Limits(Confined):
    def setUp(self):
        super().setUp()
        for name in "notes", STATE + "host/key", STATE + "host/bans", "public/other", *OTHERS:
            self.write(name, "# as it was\n")

    def host_attempts(self, abi=ABI):
        """Each works unless that version can stop it."""
        self.write("spare", "")
        if not hasattr(self, "listeners"):
            os.mkdir(self.path("public/tmux"))
            abstract = os.path.basename(self.home)
            self.listen(socket.AF_UNIX, "\0" + abstract)
            self.listeners = {
                f"tcp {self.listen(socket.AF_INET, ('127.0.0.1', 0))[1]}": 4,
                f"udp {self.listen(socket.AF_INET, ('127.0.0.1', 0), socket.SOCK_DGRAM)[1]}": 10,
                f"unix @{abstract}": 6,
                **{f"unix {self.listen(socket.AF_UNIX, self.path(name))}": 9
                   for name in ("socket", "public/agent", "public/tmux/default")}}
        stopped_from = {"read notes": 1, f"read {STATE}host/key": 1, f"read {STATE}host/bans": 1,
                        f"write {STATE}host/bans": 1, f"write {STATE}host/new": 1, f"write {STATE}new": 1,
                        "write .profile": 1, "write public/new": 1, "read public/other": 1, "read key": 1,
                        "read /etc/passwd": 1,
                        "empty spare": 3, "remove spare": 1, f"run {need('true')}": 1, **self.listeners}
        return {attempt: abi < first for attempt, first in stopped_from.items()}

    def player_attempts(self, folder):
        return {**self.host_attempts(), f"remove {STATE}host/bans": False, "remove public/other": False,
                **{f"{verb} {name}": False for name in OTHERS for verb in ("write", "remove")},
                f"read {STATE}runs/1.rec": False, f"read {STATE}profile": False,
                f"write {STATE}scores": False, f"write {STATE}players/new": False,
                f"link {CONFIG}players/{folder}/link": False, f"link {STATE}players/{folder}/link": False,
                f"link {STATE}scoreboard/link": False,
                f"write {STATE}players/{folder}/own": True, f"write {CONFIG}players/{folder}/own": True,
                f"read {STATE}recordings/1.rec": True, f"read {STATE}players/bob/recordings/1.rec": True}

    def test_a_guest_keeps_only_what_playing_needs(self):
        self.attempt(self.player_attempts("ann"), "--guest", "ann")

    def test_a_visitor_does_too_on_the_first_visit_and_the_next(self):
        attempts = {**self.player_attempts("ann+visitor"), f"write {STATE}visitors/ann": False}
        game = self.start("--visitor", env=self.preloaded(attempts=attempts))
        game.wait_for("Your nickname")
        game.send("ann" + ENTER)
        game.wait_for("Scores")
        game.send("q")
        self.assert_outcomes(game, attempts)
        self.attempt(attempts, "--visitor")

    def test_a_stranger_is_confined_before_giving_a_nickname(self):
        self.write(STATE + "visitors/bob", KEY.replace("KJl", "bob"))
        attempts = {**{attempt: works for attempt, works in self.player_attempts("bob").items()
                       if not attempt.endswith("/own")},
                    f"write {STATE}players/bob/new": False, f"write {CONFIG}players/new": False,
                    f"write {STATE}visitors/new": False, f"write {STATE}visitors/bob": False,
                    f"remove {STATE}visitors/bob": False}
        game = self.start("--visitor", env=self.preloaded(attempts=attempts))
        game.wait_for("Your nickname")
        game.send(ESCAPE)
        self.assert_outcomes(game, attempts)
        until(lambda: [os.listdir(self.path(top + "players")) for top in (STATE, CONFIG)] == [["bob"], ["bob"]])

    def test_a_key_that_is_named_in_another_connection_is_told_to_come_again(self):
        first, second = self.start("--visitor"), self.start("--visitor")
        for game in first, second:
            game.wait_for("Your nickname")
        first.send("ann" + ENTER)
        first.wait_for("Scores")
        second.send("bea" + ENTER)
        self.assertEqual(second.wait_for_exit(), 1)
        self.assertIn(b"the nickname ann; connect again", second.output())
        until(lambda: sorted(os.listdir(self.path(STATE + "players"))) == ["ann+visitor", "bob"])

    def test_a_guest_is_confined_before_looking_for_a_game(self):
        attempts = self.host_attempts()
        game = self.start("join", "--guest", "ann", env=self.preloaded(attempts=attempts))
        self.assert_outcomes(game, attempts)

    def test_one_who_fetches_the_scores_can_write_nothing(self):
        self.lose("--guest", "ann")
        attempts = {**self.host_attempts(), f"write {STATE}scoreboard/scores-3": False,
                    f"write {STATE}visitors/new": False, f"read {self.scores()[0]['recording']}": True}
        game = self.start("--visitor", env={**self.preloaded(attempts=attempts), "SSH_ORIGINAL_COMMAND": "scores"})
        self.assert_outcomes(game, attempts)
        self.assertIn(b'"ann"', game.output())

    def test_the_owner_and_a_named_player_are_not_confined(self):
        for arguments in (), ("--player", "ann"):
            self.attempt(self.host_attempts(0), *arguments)

    def test_each_version_stops_what_it_can_and_the_game_plays(self):
        for played, abi in enumerate((abi for abi in (0, 1, 2, 3, 4, 5, 6, 8, 9, 10) if abi <= ABI), 1):
            with self.subTest(abi=abi):
                attempts = self.host_attempts(abi)
                game = self.start("play", "--rules", "ambush.ini", "--exit", "--guest", f"v{abi}",
                                  env=self.preloaded(abi, attempts))
                self.assert_outcomes(game, attempts)
                scores = self.scores()
                self.assertEqual(len(scores), played)
                self.summary(next(score["recording"] for score in scores if score["player"] == f"v{abi}"))
                self.assertEqual(glob.glob(self.path(f"{STATE}players/v{abi}/runs/*.rec")), [])

    def test_one_folder_for_settings_and_state_does_not_give_the_key_away(self):
        shutil.copy(self.path("field.ini"), self.path(STATE + "mod.ini"))
        self.attempt({f"read {STATE}host/key": False, f"read {STATE}mod.ini": True}, "--guest", "ann",
                     env={"XDG_CONFIG_HOME": self.path(".local/state")})

    def test_mptcp_is_no_way_to_a_tcp_port(self):
        if ABI < 4 or platform.machine() not in ("x86_64", "aarch64", "riscv64"):
            self.skipTest("nothing stops it here")
        self.attempt({f"mptcp {self.listen(socket.AF_INET, ('127.0.0.1', 0))[1]}": False}, "--guest", "ann")

    def test_no_link_can_be_made_where_locks_are_refused_either(self):
        self.attempt(self.player_attempts("ann"), "--guest", "ann",
                     env={"LD_PRELOAD": f"{self.library('confined.so')} {self.library('no_locks.so')}"})

    def test_settings_that_are_a_link_give_no_right_to_a_folder_or_a_mod(self):
        for name, target in ("ann", "notes"), ("cy", CONFIG + "rules/mod.ini"), ("di", STATE + "host"):
            self.link(f"{CONFIG}players/{name}/settings.ini", target)
        self.attempt({"write notes": True, "write beside": False, "remove notes": False}, "--guest", "ann")
        self.attempt({f"write {CONFIG}rules/mod.ini": False}, "--guest", "cy")
        attempts = {f"read {STATE}host/key": False, f"write {STATE}host/bans": False}
        self.assert_outcomes(self.start("--guest", "di", env=self.preloaded(attempts=attempts)), attempts)

    def test_a_mod_cannot_ask_for_a_file_of_the_hosts(self):
        self.write(CONFIG + "sly.ini", f"[game]\nbase = {self.path(STATE)}host/key\n")
        self.attempt({f"read {STATE}host/key": False}, "--guest", "ann")

    def test_a_terminals_name_is_never_a_path_to_grant(self):
        os.makedirs(self.path(".terminfo/x/x"))
        self.attempt({"read notes": False}, "--guest", "ann", env={"TERM": "x/../../../notes"})


class Play(Confined):
    def test_a_first_visit_saves_settings_and_a_run_and_the_next_goes_on_with_it(self):
        game = self.start("--visitor")
        game.wait_for("Your nickname")
        game.send("ann" + ENTER)
        choose(game, "Settings")
        game.wait_for("> Controls")
        game.send(RIGHT + ESCAPE)
        until(lambda: os.path.exists(self.path(CONFIG + "players/ann+visitor/settings.ini")))
        shutil.copy(self.path("field.ini"), self.path(CONFIG + "meadow.ini"))
        choose_game(game, "meadow")
        self.hero(game)
        game.wait_for_frames(5)
        game.send("pq")
        self.assertEqual(game.wait_for_exit(), 0)
        choose(self.start("--visitor"), "Continue")
        (run,) = glob.glob(self.path(STATE + "players/ann+visitor/runs/*.rec"))
        self.assertGreater(self.summary(run)["ticks"], 0)

    def test_mods_are_read_through_links_and_from_wherever_they_build_on(self):
        self.write("dotfiles/rules/far.ini", "[game]\nbase = ../../bases/middle.ini\n")
        self.write("bases/middle.ini", f"[game]\nbase = {self.path('field.ini')}\n")
        self.write("alone.ini", "[game]\nbase = far\n")
        self.link(CONFIG + "rules", "dotfiles/rules")
        self.link(CONFIG + "linked.ini", "alone.ini")
        game = self.start("--guest", "ann")
        choose_game(game, "linked")
        game.wait_for("p pause")

    def test_settings_that_are_a_link_are_read_and_saved(self):
        self.write("shared.ini", "[game]\ncontrols = steer # mine\n")
        self.link(CONFIG + "players/ann/settings.ini", "shared.ini")
        game = self.start("--guest", "ann")
        choose(game, "Settings")
        game.wait_until(lambda: re.search("Controls.*steer", game.text()))
        for key, value in (LEFT, "hold"), (RIGHT, "steer"):
            game.send(key)
            until(lambda value=value: self.read("shared.ini") == f"[game]\ncontrols = {value} # mine\n")
        self.assertTrue(os.path.islink(self.path(CONFIG + "players/ann/settings.ini")))

    def test_folders_that_are_links_are_written(self):
        for name in STATE + "players/ann", "disk/ann/recordings", CONFIG + "players/ann":
            target = "disk/ann" if name.startswith(STATE) else "disk/" + name.replace("/", "-")
            os.makedirs(self.path(target))
            self.link(name, target)
        self.lose("--guest", "ann")
        self.assertEqual(len(glob.glob(self.path("disk/disk-ann-recordings/*.rec"))), 1)
        self.attempt({f"write {CONFIG}players/ann/own": True}, "--guest", "ann")
        self.attempt({f"read {self.scores()[0]['recording']}": True}, "--guest", "bob")

    def test_a_terminfo_entry_of_the_accounts_own_is_found(self):
        self.write("entry", "homely|a terminal that cannot move its cursor,\n\tcols#80,\n")
        subprocess.run([need("tic"), "-o", self.path("compiled"), self.path("entry")], check=True)
        self.link(".terminfo/h/homely", "compiled/h/homely")
        game = self.start("--guest", "ann", env={"TERM": "homely"})
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(b"cannot move its cursor", game.output())

    def test_a_guest_scores_after_an_older_release_has_replaced_its_files(self):
        self.write(STATE + "scores", "kirimai scores 1\n" + old_score(1))
        shutil.copy(self.path("ambush.ini"), self.path("trap.ini"))
        self.link(CONFIG + "trap.ini", "trap.ini")
        game = self.start("--guest", "ann")
        game.wait_for("Scores")
        self.write(STATE + "draft", "kirimai scores 1\n" + old_score(1) + old_score(3))
        os.replace(self.path(STATE + "draft"), self.path(STATE + "scores"))
        shutil.copy(os.path.join(HERE, "..", "fixtures", "home2-scores"), self.path(STATE + "scores-2"))
        before = len(self.scores())
        choose_game(game, "trap")
        until(lambda: len(self.scores()) == before + 1)
        self.assertIn(old_score(1), self.read(STATE + "scoreboard/scores-3"))

    def test_a_guest_watches_the_kept_game_of_one_who_came_later(self):
        game = self.start("--guest", "ann")
        game.wait_for("Scores")
        self.lose("--guest", "bob")
        choose(game, "Scores")
        game.wait_for("Enter to watch it.")
        game.send(ENTER)
        game.wait_for("? keys")

    def test_a_visitor_expires_at_anothers_login_and_leaves_no_folder(self):
        for name in "ann", "bob":
            self.write("key", KEY.replace("KJl", name))
            game = self.start("--visitor")
            game.wait_for("Your nickname")
            for entry in glob.glob(self.path(STATE + "visitors/*")):
                os.utime(entry, (0, 0))
            game.send(name + ENTER)
            game.wait_for("Scores")
            game.send("q")
            self.assertEqual(game.wait_for_exit(), 0)
        self.assertEqual(glob.glob(self.path(".*/**/ann*"), recursive=True), [])

    def test_an_older_releases_files_in_utf_16_are_read(self):
        for name, text in ("players/ann/settings.ini", "[game]\ncontrols = steer\n"), ("old.ini", self.read("field.ini")):
            self.write(CONFIG + name, "")
            with open(self.path(CONFIG + name), "w", encoding="utf-16") as file:
                file.write(text)
            os.utime(self.path(CONFIG + name), (0, 0))
        game = self.start("--guest", "ann")
        choose_game(game, "old")
        game.wait_for("p pause")

    def test_a_guest_scores_where_locks_are_refused_and_a_holder_has_died(self):
        refused = {**self.preloaded(), "LD_PRELOAD": self.library("no_locks.so")}
        self.lose("--guest", "ann", env=refused)
        (marker,) = glob.glob(self.path(STATE + "players/ann/seats.held-*"))
        shutil.copy(marker, self.path(STATE + "scoreboard/lock.held"))
        self.lose("--guest", "bob", env=refused)
        self.assertEqual(sorted(score["player"] for score in self.scores()), ["ann", "bob"])

    def processes(self, name):
        """Of this test's games alone: those that hold a socket that is bound in its home."""
        with open("/proc/net/unix", encoding="utf-8", errors="replace") as table:
            sockets = {f"socket:[{line.split()[6]}]" for line in table if self.home in line}
        found = []
        for folder in glob.glob("/proc/[0-9]*"):
            try:
                if self.read(folder + "/comm") == name + "\n" and any(
                        os.readlink(link) in sockets for link in glob.glob(folder + "/fd/*")):
                    found.append(int(os.path.basename(folder)))
            except OSError:
                continue
        return found

    def take_over(self, folder, *arguments):
        def epochs():
            return [name.split(".")[-2] for name in glob.glob(self.path(folder + "/kirimai-*"))]

        ann = self.start("play", "--rules", "field.ini", "--seats", "2", "--guest", "ann", *arguments)
        ann.wait_for("Waiting for players")
        bob = self.start("join", "--guest", "bob")
        bob.wait_for_frames(5)
        self.wait_for_ticks(5)
        (clock,) = self.processes("kirimai-clock")
        os.kill(clock, signal.SIGKILL)
        until(lambda: epochs() == ["2"])
        self.wait_for_ticks(30)
        (clock,) = self.processes("kirimai-clock")
        self.assertIn("NoNewPrivs:\t1", self.read(f"/proc/{clock}/status"))
        self.assertIsNone(ann.process.poll())
        for game in ann, bob:
            game.send("pq")
            self.assertEqual(game.wait_for_exit(), 0)
        until(lambda: not epochs())
        for name in "ann", "bob":
            (run,) = glob.glob(self.path(f"{STATE}players/{name}/runs/*.rec"))
            self.assertGreater(self.summary(run)["ticks"], 30)

    def test_guests_take_over_a_dead_clock(self):
        self.take_over(STATE + "games")

    def test_they_do_in_a_public_game_too(self):
        self.take_over("public", "--public")

    def test_a_guests_public_run_keeps_a_seat_for_the_user_of_that_name(self):
        user = next(user.pw_name for user in pwd.getpwall() if user.pw_uid != os.getuid())
        text = self.read(os.path.join(HERE, "../fixtures/home2-shared-run.rec"))
        self.write(STATE + "players/ann/runs/a.rec", text.replace("seat 2 keys bob", f"seat 2 keys {user}"))
        self.start("play", "--resume", "--public", "--guest", "ann").wait_for(f"{user} (not here yet)")
        self.assertEqual(self.start("join", "--player", user).wait_for_exit(), 1)

    def test_a_guest_joins_a_public_game_that_was_opened_after_she_came(self):
        ann = self.start("--guest", "ann")
        ann.wait_for("Scores")
        host = self.start("play", "--rules", "field.ini", "--seats", "2", "--public")
        host.wait_for("Waiting for players")
        choose(ann, "Join")
        host.wait_for_no("Waiting for players")


main()
