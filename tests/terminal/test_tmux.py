"""Inside a real tmux, each test on a socket of its own."""

import os
import subprocess

from case import KIRIMAI, RIGHT, Case, kitty, main, need
from emulator import Responder, until


class Tmux(Case):
    def tmux(self, *arguments):
        return subprocess.run(self.command + list(arguments), env=self.env, check=False,
                              capture_output=True, encoding="utf-8").stdout

    def inside(self, arguments, responder):
        self.write("tmux.conf", "set -g default-shell /bin/sh\n")
        self.command = [need("tmux"), "-S", os.path.join(self.home, "socket"), "-f",
                        os.path.join(self.home, "tmux.conf")]
        self.addCleanup(self.tmux, "kill-server")
        return self.spawn(self.command + ["new-session", f"'{KIRIMAI}' {arguments}"],
                          responder=responder)

    def test_steers_in_the_80_by_23_that_tmux_leaves(self):
        client = self.inside("play --rules field.ini", kitty())
        client.wait_for("steer")
        self.assert_walks(client, RIGHT + " ", (1, 0))

    def test_has_a_cap_by_default(self):
        self.inside("doctor", Responder()).wait_for("64000 bytes a second")

    def test_a_dropped_client_does_not_cost_the_hero_its_life(self):
        self.write("long.ini", self.read("ambush.ini").replace("health = 3", "health = 99"))
        client = self.inside("play --rules long.ini", Responder())
        client.wait_for("steer")
        client.hang_up()
        until(lambda: "Paused" in self.tmux("capture-pane", "-p"))


main()
