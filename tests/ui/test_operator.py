"""What an operator sees and does. Most visitors here are only given what sshd would give them."""

import base64
import glob
import hashlib
import importlib
import importlib.util
import json
import os
import signal
import subprocess

from case import CTRL_C, DOWN, ENTER, HERE, KIRIMAI, kitty, main, need
from emulator import Responder, until
from menus import MenuCase, choose_game, click
from serving import Serving

STATE = ".local/state/kirimai/"
LOG, BANS, MOTD = STATE + "host/log", STATE + "host/bans", ".config/kirimai/motd.txt"


def fingerprint(key):
    return "SHA256:" + base64.b64encode(hashlib.sha256(key.encode()).digest()).decode().rstrip("=")


class Host(MenuCase):
    def login(self, key, command=None):
        self.write(f"{key}.auth", f"publickey ssh-ed25519 {base64.b64encode(key.encode()).decode()}\n")
        env = {"SSH_USER_AUTH": f"{self.home}/{key}.auth", "SSH_CONNECTION": "192.0.2.7 50000 192.0.2.1 22"}
        return dict(env, SSH_ORIGINAL_COMMAND=command) if command else env

    def visit(self, key, command=None, **options):
        return self.start("--visitor", env=self.login(key, command), **options)

    def ask(self, key, command):
        return subprocess.run([KIRIMAI, "--visitor"], env={**self.env, **self.login(key, command)}, cwd=self.home,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False)

    def shows(self, game, text):
        game.wait_for(text)
        return game

    def arrive(self, name, key=None, command=None, then="Together", **options):
        game = self.shows(self.visit(key or name, command, **options), "Your nickname")
        game.send(name + ENTER)
        return self.shows(game, then)

    def leave(self, game):
        game.send(CTRL_C)
        game.wait_for_exit()

    def start_a_run(self, game):
        choose_game(game, "arena")
        game.wait_for("wave 1/")
        game.send("j")  # Until enemies come, only a swing makes frames.
        game.wait_for_frames(5)
        return game

    def host(self, *arguments):
        result = self.run_plainly("host", *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def assert_fails(self, result, text, status=1):
        self.assertEqual((result.returncode, result.stdout), (status, ""))
        self.assertIn(text, result.stderr)

    def assert_ended(self, game, text):
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(text.encode(), game.output())

    def who(self):
        return json.loads(self.host("who", "--json"))

    def log(self):
        lines = [line.split("\t") for line in self.read(LOG).splitlines()]
        self.assertEqual({len(line) for line in lines}, {6})
        return lines

    def events(self):
        return [(event, name, detail) for _, event, name, _, _, detail in self.log()]

    def write_bytes(self, path, content):
        self.write(path, "")
        with open(os.path.join(self.home, path), "wb") as file:
            file.write(content)

    def files(self, pattern):
        return glob.glob(os.path.join(self.home, pattern))


class Order(Host):
    def test_who_lists_visitors_guests_and_those_at_the_prompt(self):
        self.assertEqual(self.who(), [])
        self.assertIn("No guest or visitor", self.host("who"))
        self.start_a_run(self.arrive("Ann"))
        self.shows(self.visit("new"), "Your nickname")
        self.shows(self.start("--guest", "Gil B"), "Together")
        until(lambda: [one["activity"] for one in self.who()] == ["alone", "arriving", "menus"], self.who)
        who = self.who()
        self.assertEqual([(one["kind"], one["nickname"], one["fingerprint"], one["address"]) for one in who],
                         [("visitor", "Ann", fingerprint("Ann"), "192.0.2.7"),
                          ("visitor", None, fingerprint("new"), "192.0.2.7"), ("guest", "Gil B", None, None)])
        self.assertEqual(self.host("who").splitlines()[1].split(),
                         ["Ann", fingerprint("Ann"), "192.0.2.7", "playing", "arena"])
        if not importlib.util.find_spec("jsonschema"):
            self.skipTest("the Python module jsonschema is not installed")
        with open(os.path.join(HERE, "../../data/schema/who.schema.json"), encoding="utf-8") as file:
            schema = json.load(file)
        schema["items"]["additionalProperties"] = False
        importlib.import_module("jsonschema").validate(who, schema)

    def test_a_kick_ends_every_session_of_one_visitor_and_keeps_the_run(self):
        playing, bob = self.start_a_run(self.arrive("Ann")), self.arrive("bob")
        stopped = self.shows(self.visit("Ann"), "Together")
        stopped.process.send_signal(signal.SIGSTOP)
        self.assertEqual(self.host("kick", "ann"), "Ended 2 sessions of Ann.\n")
        self.assertEqual([one["nickname"] for one in self.who()], ["bob"])
        for game in playing, stopped:
            self.assert_ended(game, "operator has ended this session")
            self.assert_restored(game)
        self.assertIsNone(bob.process.poll())
        self.shows(self.visit("Ann"), "Continue")
        self.assertEqual(self.events().count(("left", "Ann", "kicked")), 2)

    def test_a_guest_is_kicked_by_name_and_a_nameless_visitor_banned_by_key(self):
        guest = self.shows(self.start("--guest", "gil"), "Together")
        nameless = self.shows(self.visit("new"), "Your nickname")
        self.host("kick", "gil")
        self.assert_ended(guest, "operator has ended this session")
        self.host("ban", fingerprint("new"))
        self.assert_ended(nameless, "banned")
        self.assert_ended(self.visit("new"), "banned")
        self.assert_ended(self.start("--guest", "gil", env=self.login("new")), "banned")
        self.host("unban", fingerprint("new"))
        self.shows(self.visit("new"), "Your nickname")

    def test_a_guest_is_not_taken_for_a_visitor_in_other_capitals(self):
        visitor, guest = self.arrive("ann"), self.shows(self.start("--guest", "Ann"), "Together")
        for action in "ban", "forget":
            self.assert_fails(self.run_plainly("host", action, "Ann"), "is a guest")
        self.host("kick", "Ann")
        self.assert_ended(guest, "operator has ended this session")
        self.assertIsNone(visitor.process.poll())

    def test_a_ban_on_a_key_covers_its_certificates(self):
        def keygen(*arguments):
            return subprocess.check_output([need("ssh-keygen"), "-q", *arguments], cwd=self.home, text=True)

        for kind, bits in ("ed25519", "256"), ("ecdsa", "384"), ("rsa", "1024"):
            keygen("-t", kind, "-b", bits, "-N", "", "-f", kind)
            keygen("-s", "ed25519", "-I", "gil", f"{kind}.pub")
            self.host("ban", keygen("-lf", f"{kind}.pub").split()[1])
            self.write("auth", "publickey " + self.read(f"{kind}-cert.pub"))
            self.assert_ended(self.start("--guest", "gil", env={"SSH_USER_AUTH": f"{self.home}/auth"}), "banned")

    def test_a_certificate_too_long_to_be_held_against_the_bans_is_refused(self):
        env = {"SSH_USER_AUTH": f"{self.home}/auth"}
        for length in 4096, 100000:
            self.write("auth", "publickey ssh-rsa-cert-v01@openssh.com ".ljust(length, "A") + "\n")
            for arguments in ("--guest", "gil"), ("--visitor",):
                self.assert_ended(self.start(*arguments, env=env), "longer than the limit")
                self.assertEqual(self.log()[-1][1], "refused")
        self.write("auth", "publickey ssh-rsa-cert-v01@openssh.com ".ljust(4095, "A") + "\n")
        self.shows(self.start("--guest", "gil", env=env), "Together")

    def test_a_ban_outlives_expiry_and_forgetting_and_can_be_lifted(self):
        for name in "ann", "bob":
            game = self.start_a_run(self.arrive(name))
            self.host("ban", name)
            self.assert_ended(game, "banned")
        self.assertIn("already", self.host("ban", "bob"))
        self.host("forget", "bob")
        os.utime(os.path.join(self.home, STATE, "visitors/ann"), (0, 0))
        newcomer = self.arrive("ann", key="other")
        for name in "ann", "bob":
            self.assert_ended(self.visit(name), "this key is banned")
            self.assertEqual(self.log()[-1][1:], ["refused", name, fingerprint(name), "192.0.2.7", "banned"])
        self.assertIsNone(newcomer.process.poll())
        self.host("ban", "ann")
        self.host("forget", "ann")
        self.assert_fails(self.run_plainly("host", "unban", "ann"), fingerprint("other"))
        self.host("unban", fingerprint("other"))
        for name in "ann", "bob":
            self.assertIn(fingerprint(name), self.host("unban", name))
            self.shows(self.visit(name), "Your nickname")

    def test_bans_may_be_written_by_hand_and_a_mistake_lets_nobody_in(self):
        self.leave(self.arrive("ann"))
        self.write_bytes(BANS, f"\ufeff# spam\r\n\r\n  {fingerprint('eve')}  ".encode())
        self.host("ban", "ann")
        self.host("unban", "ann")
        self.assertIn("# spam", self.read(BANS))
        self.assert_fails(self.ask("eve", "scores"), "banned")
        self.write(BANS, "\neve\n")
        result = self.ask("ann", "scores")
        self.assert_fails(result, "cannot read its list of bans")
        self.assertNotIn(self.home, result.stderr)
        self.assertIn("bans:2: a ban begins with a fingerprint", self.log()[-1][5])
        self.assert_fails(self.run_plainly("host", "ban", "ann"), "bans:2: ")
        self.assertEqual(self.read(BANS), "\neve\n")

    def test_mistakes_are_named(self):
        self.leave(self.arrive("annie"))
        self.write(STATE + "players/gil/profile", "")
        for arguments, text in [(("kick", "annie"), "annie is not connected"), (("unban", "annie"), "is not banned"),
                                (("ban", "anni"), 'did you mean "annie"'), (("kick", "zed"), 'nickname "zed"'),
                                (("forget", "zed"), 'nickname "zed"'), (("forget", "gil"), "is a guest"),
                                (("forget", "../annie"), "cannot be a name"), (("ban", "SHA256:x"), "no fingerprint"),
                                (("say", " "), ""), (("say", "long " * 200), "240")]:
            self.assert_fails(self.run_plainly("host", *arguments), text)
        for arguments, text in [((), "who, kick"), (("kik", "a"), 'did you mean "kick"'), (("ban",), "NICKNAME"),
                                (("say",), "TEXT"), (("who", "a"), "unexpected"), (("ban", "a", "b"), "unexpected"),
                                (("kick", "a", "--json"), "--json")]:
            self.assert_fails(self.run_plainly("host", *arguments), text, status=2)

    def test_a_fourth_connection_replaces_the_oldest_also_on_a_full_host(self):
        self.write(".config/kirimai/visitors.ini", "games = 3\n")
        games = [self.start_a_run(self.arrive("ann"))]
        games += [self.shows(self.visit("ann"), "Together") for _ in range(2)]
        self.assert_fails(self.ask("ann", "sh"), "needs a terminal")
        self.assertEqual(len(self.who()), 3)
        games.append(self.shows(self.visit("ann"), "Continue"))
        self.assert_ended(games[0], "a newer one has replaced this")
        self.assertEqual([game.process.poll() for game in games[1:]], [None] * 3)
        self.assertIn(("left", "ann", "replaced"), self.events())

    def test_a_key_has_three_connections_at_the_prompt_however_fast_they_come(self):
        other = self.shows(self.visit("other"), "Your nickname")
        games = [self.start("--visitor", env=env) for env in [self.login("new")] * 7]
        until(lambda: sum(game.process.poll() is None for game in games) == 3)
        for game in games:
            until(lambda: game.process.poll() is not None or "Your nickname" in game.text())
            if game.process.poll() is not None:
                self.assert_ended(game, "a newer one has replaced this")
        self.assertEqual((len(self.who()), other.process.poll()), (4, None))

    def test_what_the_operator_says_stays_text(self):
        ann = self.arrive("ann")
        self.assertEqual(self.host("say", "Back\x1b[2J", "at\tnoon\n%s"), "Told 1 session.\n")
        ann.wait_for("Back?[2J at?noon?%s")
        self.assertEqual(self.events()[-1], ("said", "-", "Back?[2J at?noon?%s"))


class Log(Host):
    def test_each_arrival_departure_and_refusal_is_one_line(self):
        self.write(".config/kirimai/visitors.ini", "games = 1\n")
        ann = self.arrive("ann")
        self.assert_ended(self.visit("bob"), "full")
        ann.send("q")
        ann.wait_for_exit()
        for end in "hang_up", "close":
            game = self.shows(self.visit("ann"), "Together")
            (game.hang_up if end == "hang_up" else game.process.kill)()
            game.process.wait()
        self.assertEqual(self.who(), [])
        self.assertEqual([(event, name, detail[:17]) for event, name, detail in self.events()], [
            ("arrived", "-", "menu"), ("named", "ann", "-"), ("refused", "-", "this host is full"),
            ("left", "ann", "quit"), ("arrived", "ann", "menu"), ("left", "ann", "the terminal hung"),
            ("arrived", "ann", "menu"), ("left", "ann", "its process was k")])
        self.assertEqual(self.files(STATE + "host/sessions/*"), [])

    def test_a_full_log_makes_room_and_earlier_sessions_write_to_the_new_one(self):
        ann = self.arrive("ann")
        full = self.read(LOG) + "x" * (1 << 20) + "\n"
        self.write(LOG, full)
        self.ask("web", "scores")
        self.leave(ann)
        self.assertEqual(self.read(LOG + ".1"), full)
        self.assertEqual(self.events(), [("arrived", "-", "scores"), ("left", "-", "done"), ("left", "ann", "quit")])


class MessageOfTheDay(Host):
    def greeted(self, content, **options):
        self.write_bytes(MOTD, content)
        return self.shows(self.start("--guest", "gil", **options), "Message of the day")

    def test_it_reads_the_same_however_it_was_saved(self):
        def box(content):
            game = self.greeted(content.encode())
            lines = game.lines()
            top, bottom = (next(row for row, line in enumerate(lines) if text in line)
                           for text in ("Message of the day", "Enter go on"))
            self.leave(game)
            return [line[17:63] for line in lines[top:bottom]]

        clean = box("Welcome to the café, one and all, and to # 1\n\nBe      kind.\n")
        self.assertIn("Be      kind.", "".join(clean))
        self.assertEqual(box("\ufeff\r\nWelcome to the café, one and all, and to # 1  \r\n\t\r\nBe\tkind. "), clean)

    def test_it_stays_text_and_is_shown_once(self):
        self.write(MOTD, "Hello \x1b]0;owned\x07 %s\n")
        game = self.arrive("ann", then="Hello ?]0;owned? %s")
        game.send(ENTER)
        game.wait_for("Together")
        game.send("q")
        game.wait_for_exit()
        self.assertNotIn(b"\x1b]0;owned", game.output())
        self.assertNotIn(b"Hello", game.output().rpartition(b"?1049l")[2])
        self.shows(self.start(), "Together")

    def test_a_long_one_scrolls_and_a_wide_one_wraps(self):
        self.write(".config/kirimai/players/gil/settings.ini", "[game]\ncontrols = mouse\n")
        wide = " ".join(["seventy"] * 8) + " columns"
        text = "\n".join([wide, "═" * 70] + [f"line {number}" for number in range(60)])
        game = self.greeted(text.encode())
        game.wait_for(wide)
        game.resize(60, 20)
        game.wait_for_no(wide)
        game.wait_for("seventy columns")
        game.send(DOWN * 70)
        game.wait_for("line 59")
        click(game, "Enter go on")
        game.wait_for("Together")

    def test_one_that_cannot_be_read_is_logged_and_keeps_nobody_out(self):
        for content, cause in ("hi".encode("utf-16"), "iconv -f UTF-16"), (b"# caf\xe9", "not UTF-8"), (b"x" * 5000, "4 KiB"):
            self.write_bytes(MOTD, content)
            self.leave(self.shows(self.start("--guest", "gil"), "Together"))
            self.assertIn(cause, self.log()[-2][5])


class Nicknames(Host):
    def test_capitals_are_kept_whether_typed_or_pasted(self):
        for name, keys, responder in (("McFly", "McFly", Responder()), ("Ann_B", "\x1b[200~ Ann_B\r\n\x1b[201~", kitty())):
            game = self.shows(self.visit(name, responder=responder), "Your nickname")
            game.send(keys)
            game.wait_for(name)
            game.send(ENTER)
            game.wait_for_no("Your nickname")
        self.assertEqual([one["nickname"] for one in self.who()], ["McFly", "Ann_B"])

    def test_a_visitor_of_1_1_keeps_a_name_that_is_now_a_label(self):
        self.login("old")
        self.write(STATE + "visitors/p2", self.read("old.auth"))
        with open(os.path.join(HERE, "../fixtures/host-vera-run.rec"), encoding="utf-8") as file:
            self.write(STATE + "players/p2/runs/old.rec", file.read())
        self.shows(self.visit("old"), "Continue")
        self.assertEqual(self.who()[0]["nickname"], "p2")
        self.host("forget", "p2")
        self.assertEqual(self.files(STATE + "players/*"), [])


class Scores(Host):
    def setUp(self):
        """Ann has lost a game alone, and one with Bob."""
        super().setUp()
        self.write(".config/kirimai/rules/ambush.ini", self.read("ambush.ini"))
        ann = self.arrive("ann")
        choose_game(ann, "ambush")
        until(lambda: self.files(STATE + "players/*/recordings/*.rec"))
        self.leave(ann)
        self.write(".config/kirimai/players/ann+visitor/settings.ini", "")
        bob = self.start("play", "--guest", "bob", "--rules", "ambush", "--seats", "2")
        bob.wait_for("Waiting for players")
        ann = self.visit("ann", "join")
        until(lambda: len(self.files(STATE + "players/*/recordings/*.rec")) == 3)
        for game in ann, bob:
            self.leave(game)

    def scores(self):
        return json.loads(self.ask("web", "scores").stdout)

    def test_scores_and_recordings_need_no_terminal_and_no_nickname(self):
        self.write(".config/kirimai/visitors.ini", "games = 0\n")
        text = self.ask("web", "scores").stdout
        self.assertNotIn("/", text)
        self.assertEqual([score["player"] for score in json.loads(text)], ["ann", "bob, ann"])
        for score in json.loads(text):
            self.write("got.rec", self.ask("web", "recording " + score["id"]).stdout)
            self.assertEqual(self.summary("got.rec")["ticks"], score["ticks"])
        self.assertEqual(self.files(STATE + "visitors/*"), [os.path.join(self.home, STATE, "visitors/ann")])

        lone = json.loads(text)[0]["id"]
        folder = os.path.join(self.home, STATE, "players/ann+visitor/recordings")
        os.rename(f"{folder}/{lone}.rec", f"{folder}/{'a' * 16}.rec")
        self.assertIsNone(self.scores()[0]["recording"])
        for command, cause in ((f"recording {lone}", "no longer kept"), ("recording " + "a" * 16, "no game in the scores"),
                               ("recording", "needs an ID"), ("recording ../../host/bans", "needs an ID"),
                               ("scores; touch ran", "the commands are"), ("host unban ann", "the commands are")):
            self.assert_fails(self.ask("web", command), cause)
        self.assertEqual(self.files("ran"), [])

    def test_forgetting_takes_a_visitors_files_and_scores_and_nobody_elses(self):
        ann = self.shows(self.visit("ann"), "Together")
        self.assertIn("Removed 1 score", self.host("forget", "ann"))
        self.assert_ended(ann, "removed this nickname")
        self.assertEqual(self.files(STATE + "*/ann*") + self.files(".config/kirimai/players/ann*"), [])
        [score] = self.scores()
        self.assertEqual(score["player"], "bob, (gone)")
        self.write("got.rec", self.ask("web", "recording " + score["recording"]).stdout)
        self.assertEqual(self.summary("got.rec")["ticks"], score["ticks"])
        self.assertNotIn("Continue", self.arrive("ann", key="another").text())

    def test_a_game_that_is_scored_later_does_not_bring_a_forgotten_name_back(self):
        name = self.scores()[1]["id"] + ".rec"
        for player in "ann+visitor", "bob":
            folder = os.path.join(self.home, STATE, "players", player)
            os.rename(f"{folder}/recordings/{name}", f"{folder}/runs/{name}")
        os.remove(os.path.join(self.home, STATE, "scoreboard/scores-3"))
        self.host("forget", "ann")
        self.start("--guest", "bob")
        self.assertEqual([score["player"] for score in until(self.scores)], ["bob, (gone)"])


class OverSsh(Host):
    def test_a_visitor_of_serve_is_seen_kicked_and_banned(self):
        host = self.keep(Serving(self))
        host.write(".config/kirimai/rules/ambush.ini", self.read("ambush.ini"))
        ann = host.arrive("Ann")
        choose_game(ann, "ambush")
        until(lambda: glob.glob(host.state + "/players/*/recordings/*.rec"))
        [seen] = json.loads(host.run("host", "who", "--json").stdout)
        printed = subprocess.check_output(["ssh-keygen", "-lf", host.key("Ann") + ".pub"], text=True).split()[1]
        self.assertEqual((seen["nickname"], seen["fingerprint"], seen["address"]), ("Ann", printed, "127.0.0.1"))
        host.run("host", "kick", "Ann")
        self.assert_ended(ann, "operator has ended this session")

        [score] = json.loads(host.ask("Ann", "scores").stdout)
        self.write("got.rec", host.ask("Ann", "recording", score["id"]).stdout)
        self.assertEqual(self.summary("got.rec")["ticks"], score["ticks"])
        host.run("host", "ban", "Ann")
        for command in "scores", "recording " + score["id"]:
            self.assert_fails(host.ask("Ann", command), "banned")


main()
