"""Inside a real tmux, each test on a socket of its own, and with the answers of tmux and screen."""

import os
import re
import subprocess

from case import CTRL_C, KIRIMAI, RIGHT, Case, kitty, main, need
from emulator import Responder, until


class Tmux(Case):
    def tmux(self, *arguments):
        return subprocess.run(self.command + list(arguments), env=self.env, check=False,
                              capture_output=True, encoding="utf-8").stdout

    def inside(self, arguments, responder, before=""):
        self.write("tmux.conf", "set -g default-shell /bin/sh\n")
        self.command = [need("tmux"), "-S", os.path.join(self.home, "socket"), "-f",
                        os.path.join(self.home, "tmux.conf")]
        self.addCleanup(self.tmux, "kill-server")
        return self.spawn(self.command + ["new-session", f"{before} '{KIRIMAI}' {arguments}"],
                          responder=responder)

    def test_steers_in_the_80_by_23_that_tmux_leaves(self):
        client = self.inside("play --rules field.ini", kitty())
        client.wait_for("steer")
        self.assert_walks(client, RIGHT + " ", (1, 0))

    def test_has_a_cap_by_default(self):
        self.inside("doctor", Responder()).wait_for("64000 bytes a second")

    def test_is_known_when_the_environment_hides_it_as_ssh_does(self):
        client = self.inside("doctor", Responder(), "env -u TMUX TERM=xterm-256color")
        client.wait_for("64000 bytes a second")
        client.wait_for("leave tmux or screen")

    def test_a_dropped_client_does_not_cost_the_hero_its_life(self):
        self.write("long.ini", self.read("ambush.ini").replace("health = 3", "health = 99"))
        client = self.inside("play --rules long.ini", Responder())
        client.wait_for("steer")
        client.hang_up()
        until(lambda: "Paused" in self.tmux("capture-pane", "-p"))


class Answers(Case):
    def assert_gets_no_dcs(self, game):
        game.wait_for_frames(10)
        game.send(CTRL_C)
        game.wait_for_exit()
        self.assertNotRegex(game.output(), rb"\x1bP|\$p")
        self.assert_restored(game)

    def test_what_may_be_tmux_gets_no_dcs(self):
        for attributes, model in ((b"1;2;4", b"84;0;0"), (b"1;2", None), (b"1;2;4", None),
                                  (b"62;4", b"84;0;0"), (b"1;2", b"83;40900;0"),
                                  (None, None), (None, b"0;1;0")):
            for controls in "auto", "steer":
                responder = Responder(attributes=attributes, model=model)
                self.assert_gets_no_dcs(self.play("--controls", controls, responder=responder))

    def test_late_attributes_are_waited_for(self):
        for attributes, is_asked in (b"1;2;4", False), (b"62;22", True), (b"1;0", True):
            game = self.start("doctor", responder=Responder(attributes=None))
            game.wait_until(lambda: game.output().count(b"\x1b[5n") > 2)
            self.assertNotIn(b"\x1bP", game.output())
            game.send(f"\x1b[?{attributes.decode()}c" * game.output().count(b"\x1b[c") + "x")
            game.wait_until(lambda: re.search("press +x", game.text()))
            self.assertEqual(b"\x1bP$qm" in game.output(), is_asked)
            self.assertEqual("64000 bytes a second" in game.text(), not is_asked)

    def test_a_vt100_that_names_another_model_gets_no_cap(self):
        game = self.start("doctor", responder=Responder(attributes=b"1;2", model=b"0;276;0"))
        game.wait_until(lambda: game.output().count(b"\x1b[5n") > 2)
        self.assertIn("For hold controls: kitty", game.text())
        self.assertNotIn(b"\x1bP", game.output())

    def test_screen_is_not_trusted_to_erase_in_colour(self):
        for env, model in (({"STY": "1.x"}, None), ({"TERM": "screen-256color-bce"}, None),
                           ({}, b"83;40900;0")):
            game = self.play(env=env, responder=Responder(model=model))
            game.wait_for_frames(10)
            game.send("p")
            game.wait_for("Paused")
            since_cleared = re.split(rb"\x1b\[H\x1b\[2?J", game.output())[-1]
            self.assertEqual(re.findall(rb"\x1b\[\d*[JKX]", since_cleared), [])
            self.assertNotIn("default", {cell.bg for cell in game.cells()[:-1]})


main()
