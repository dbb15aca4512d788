"""The recipe that opens a host to visitors, run as written on a configuration of the test's own."""

import os
import re
import shutil
import subprocess

from case import HERE, Case, main
from remote import Sshd

SOURCE = os.path.join(HERE, "..", "..")
# sshd is real, and the commands that would change this machine only leave a note.
STAND_INS = """sudo() { "$@"; }
    sshd() { "$SSHD" -f "$HOME/sshd_config" -h "$HOME/host_key" "$@"; }
    useradd() { mkdir "$HOME/account"; }
    systemctl() { touch "$HOME/reloaded"; }
    """
OPEN = ("allowagentforwarding", "allowstreamlocalforwarding", "allowtcpforwarding", "x11forwarding",
        "permittunnel")


class Recipe(Case):
    def setUp(self):
        super().setUp()
        self.sshd = self.keep(Sshd(self.home))
        self.write("passwd", self.read("passwd") + self.read("passwd").replace("host:", "play:"))
        self.example = shutil.copy(os.path.join(SOURCE, "src/net/sshd_config.example"), self.home)
        self.write("sshd_config", f"Include {self.home}/sshd_config.d/*.conf\nAcceptEnv LANG\n")
        self.write("sshd_config.d/10-lan.conf", "Match Address 127.0.0.0/8\n"
                   + "".join(f"{kind} yes\n" for kind in OPEN) + "ForceCommand none\n")
        self.write("sshd_config.d/zz.conf", "Port 2222\nMaxSessions 7\n")
        os.chown(os.path.join(self.home, "sshd_config.d"), self.sshd.uid, self.sshd.gid)
        with open(os.path.join(SOURCE, "docs/hosting.md"), encoding="utf-8") as page:
            self.visitors = page.read().partition("## On port 22")[2]
        self.recipe = re.search(r"```sh\n(.*?)```", self.visitors, re.DOTALL)[1]

    def shell(self, script):
        env = dict(self.env, **self.sshd.env, SSHD=self.sshd.program)
        return subprocess.run(["sh", "-c", STAND_INS + self.at_home(script)], env=env, check=False,
                              capture_output=True, encoding="utf-8", **self.sshd.become).stdout

    def at_home(self, text):
        return re.sub("/usr/share/doc/kirimai|/etc/ssh", self.home, text)

    def settings_for(self, user):
        printed = self.shell(f"sshd -T -C user={user},addr=127.0.0.1")
        self.assertIn("forcecommand", printed)
        return printed.splitlines()

    def is_reloaded(self):
        return "reloaded" in os.listdir(self.home)

    def test_it_shuts_visitors_in_whatever_else_matches_and_changes_nothing_for_others(self):
        before, main_file = self.settings_for("host"), self.read("sshd_config")
        self.shell(self.recipe)
        self.assertTrue(self.is_reloaded())
        self.assertEqual((self.settings_for("host"), self.read("sshd_config")), (before, main_file))
        for line in [f"{kind} no" for kind in OPEN] + ["forcecommand kirimai --visitor"]:
            self.assertNotIn(line, before)
            self.assertIn(line, self.settings_for("play"))

    def test_with_no_include_line_the_one_that_is_given_lets_in_no_other_file(self):
        self.write("sshd_config", "AcceptEnv LANG\n")
        before = self.settings_for("host")
        self.shell(self.recipe)
        self.assertFalse(self.is_reloaded())
        line = self.at_home(re.search("`(Include .*?)`", self.visitors)[1])
        self.write("sshd_config", f"{line}\nAcceptEnv LANG\n")
        self.assertEqual(self.settings_for("host"), before)
        self.assertIn("forcecommand kirimai --visitor", self.settings_for("play"))

    def test_an_sshd_that_is_too_old_is_left_able_to_start(self):
        self.write(self.example, self.read(self.example) + "NewerThanThisSshd yes\n")
        before = self.settings_for("play")
        self.shell(self.recipe)
        self.assertEqual(self.settings_for("play"), before)

    def test_an_account_that_has_the_name_already_is_not_opened_to_all(self):
        os.mkdir(os.path.join(self.home, "account"))
        before = self.settings_for("play")
        self.shell(self.recipe)
        self.assertEqual(self.settings_for("play"), before)


main()
