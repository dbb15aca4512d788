"""A host that is open to anyone, with the example configuration, on a real sshd of the test's own."""

import glob
import os

from case import ENTER, HERE, RIGHT, main
from emulator import Responder, until
from menus import MenuCase, choose
from remote import Sshd

EXAMPLE = os.path.join(HERE, "..", "..", "src", "net", "sshd_config.example")


class OpenHost(Sshd):
    """The accounts that the example names exist only in nss_wrapper's file, as the host's own."""

    def __init__(self, home):
        super().__init__(home)
        for account in "play", "nobody":
            self._write("passwd", f"{account}:x:{self.uid}:{self.gid}::{home}:/bin/sh")
        with open(EXAMPLE, encoding="utf-8") as example:
            self._write("kirimai.conf", example.read())
        self._write("sshd_config", f"""Include {self._path("kirimai.conf")}
            SetEnv PATH={home} KIRIMAI_PUBLIC_DIR={home}/public""")

    def visit(self, key, *arguments):
        if not os.path.exists(self._path(key)):
            self._make_key(key)
        return [word.replace("host@", "play@") for word in self.ssh(key, "-t", *arguments)]


class Visitors(MenuCase):
    def open_host(self):
        self.sshd = self.keep(OpenHost(self.home))

    def visit(self, key, *arguments):
        return self.spawn(self.sshd.visit(key, *arguments), responder=Responder())

    def arrive(self, name, *arguments):
        client = self.visit(name, *arguments)
        client.wait_for("Your nickname")
        client.send(name + ENTER)
        client.wait_for_no("Your nickname")
        return client

    def test_two_visitors_duel_while_a_third_watches(self):
        self.open_host()
        ann = self.arrive("ann")
        choose(ann, "Together")
        choose(ann, "Open a duel")
        ann.wait_for("Waiting for players")
        cat = self.arrive("cat", "watch")
        # A visitor can write no file, so the account's owner watches too, and records what comes.
        self.sshd.authorize("owner")
        owner = self.spawn(self.sshd.ssh("owner", "-t", "kirimai watch --exit --record seen.rec"))
        for watcher in cat, owner:
            watcher.wait_for("Waiting for players")
        bob = self.arrive("bob")
        choose(bob, "Join")
        bob.wait_for("You join ann: duel")
        bob.send(ENTER)
        for client in ann, bob:
            client.wait_for("p pause")
        ann.wait_for("2 watching")
        ann.send(RIGHT)
        goal = ann.frames() + 40
        bob.send(" ")
        ann.hold(" ", lambda: ann.frames() > goal)  # A duel in which nobody moves has no frames.
        bob.send("p")
        choose(bob, "Resign")

        for client, result in (ann, "Victory"), (bob, "Defeat"), (cat, "Victory"):
            client.wait_for(result)
            self.assertRegex(client.text(), r"ann .*the winner")
        self.assertEqual(owner.wait_for_exit(), 0)
        kept = glob.glob(os.path.join(self.home, ".local/state/kirimai/players/*/recordings/*.rec"))
        self.assertEqual(len(kept), 2)
        for path in kept:
            self.assertEqual(self.summary(path), self.summary("seen.rec"))
        self.assertEqual(self.summary("seen.rec")["winner"], 1)
        for client in ann, bob, cat:
            client.send("q")
            self.assertEqual(client.wait_for_exit(), 0)
        until(lambda: not glob.glob(os.path.join(self.home, ".local/state/kirimai/games/*")))

    def test_a_nickname_is_asked_once_and_cannot_pass_for_anothers(self):
        self.open_host()
        self.arrive("lena").wait_for("> Dojo")
        self.visit("lena", "sh").wait_for("> Dojo")
        other = self.visit("other")
        other.wait_for("Your nickname")
        other.send("1ena" + ENTER)
        other.wait_for("is taken")
        other.send("\x7f" * 4 + "quin" + ENTER)
        other.wait_for("> Dojo")

    def test_a_full_host_says_so(self):
        self.write(".config/kirimai/visitors.ini", "games = 1\n")
        for folder in ".config", ".config/kirimai":
            os.chmod(os.path.join(self.home, folder), 0o755)
        self.open_host()
        self.arrive("ann")
        late = self.visit("bob")
        self.assertEqual(late.wait_for_exit(), 1)
        self.assertIn(b"this host is full", late.output())


main()
