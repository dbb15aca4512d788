"""Starting and stopping `kirimai serve`."""

import contextlib
import glob
import json
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess

from case import CTRL_C, ENTER, HERE, KIRIMAI, Case, helper, main, need
from emulator import until
from menus import choose
from remote import Sshd
from serving import Account, Serving, free_port


def family_of(pid):
    """The process and all that came of it."""
    parents = {}
    for path in glob.glob("/proc/[0-9]*/stat"):
        with contextlib.suppress(OSError), open(path, encoding="latin-1") as file:
            parents[int(path.split("/")[2])] = int(file.read().rpartition(")")[2].split()[1])
    family = [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return family


def is_listened_on(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Refusing(Case):
    def assert_refused(self, account, arguments, *parts, status=1):
        result = account.run("serve", *arguments, *account.listen())
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        for part in parts:
            self.assertIn(part, result.stderr)
        return result.stderr

    def replace_sshd(self, account, script):
        real = os.path.join(account.tools, "real-sshd")
        os.rename(os.path.join(account.tools, "sshd"), real)
        self.write("tools/sshd", f'#!/bin/sh\n{script}\nexec {shlex.quote(real)} "$@"\n')
        os.chmod(os.path.join(account.tools, "sshd"), 0o755)

    def test_it_needs_just_one_of_the_two_options(self):
        account = Account(self)
        self.assert_refused(account, [], "needs --keys FILE", "or --open", status=2)
        self.assert_refused(account, ["--open", "--keys", "x"], "give one of them", status=2)

    def test_root_is_refused_before_anything_is_made(self):
        root = [] if os.getuid() == 0 else [need("unshare"), "--map-root-user"]
        if subprocess.run([*root, need("true")], capture_output=True, check=False).returncode != 0:
            self.skipTest("without user namespaces, an ordinary user cannot pass for root")
        game = self.spawn([*root, KIRIMAI, "serve", "--open", "--listen", f"127.0.0.1:{free_port()}"])
        self.assertEqual(game.wait_for_exit(), 1)
        self.assertIn(b"does not run as root", game.output())
        self.assertFalse(os.path.exists(os.path.join(self.home, ".local")))

    def test_a_missing_part_of_openssh_names_the_package(self):
        account = Account(self)
        account.env["PATH"] = account.tools
        self.assert_refused(account, ["--open"], "OpenSSH's ssh-keygen", "openssh-server")
        if not shutil.which("sshd", path="/usr/local/sbin:/usr/sbin:/sbin"):
            os.remove(os.path.join(account.tools, "sshd"))
            self.assert_refused(account, ["--open"], "OpenSSH's sshd", "openssh-server")

    def test_a_port_in_use_suggests_another(self):
        account = Account(self)
        with socket.create_server(("127.0.0.1", account.port)):
            self.assert_refused(account, ["--open"], f"port {account.port} is in use",
                                "--listen 127.0.0.1:2222")

    def test_an_account_without_a_working_shell_is_told_how_to_get_one(self):
        for number, shell in enumerate((need("false"), need("true"), "/no/such/shell")):
            with self.subTest(shell):
                account = Account(self, home=f"home {number}", shell=shell)
                self.assert_refused(account, ["--open"], shell, "usermod --shell /bin/sh host")

    def test_terminals_that_sshd_could_not_hand_over_are_told_at_once(self):
        host = self.keep(Serving(self, is_started=False))
        host.write("group", f"host:x:{host.gid}:\ntty:x:54321:\n")
        host.serve("--open")
        until(lambda: "remount,gid=54321" in host.said(), host.said)
        self.assertEqual(host.ask("ann", "scores").returncode, 0)

    def test_a_bad_key_file_names_its_line_and_is_never_quoted(self):
        account = Account(self)
        good, private = account.public_key("ann"), self.read(account.key("ann"))
        kind, blob, _ = good.split()
        for content, message in (
                (private, ":1: this is a private key"),
                ("PuTTY-User-Key-File-3: ssh-ed25519\n", ":1: this is a private key"),
                ("---- BEGIN SSH2 PUBLIC KEY ----\n", "ssh-keygen -i -f"),
                (f'{good}command="a b",pty {good}', ":2: options"),
                (f"cert-authority {good}", ":1: options"),
                (f"{good}\n# bob\n{kind} {blob[:-8]}\n{good}", ":4: the key is damaged"),
                (f"ssh-rsa {blob}\n", ":1: the key is damaged"),
                (f"{kind}\n{blob}\n", ":1: the key is damaged"),
                (f"{kind}-cert-v01@openssh.com {blob}\n", ":1: this is a certificate"),
                (f"{blob}\n", ":1: this is not a public key"),
                ("# nobody yet\n", ": there is no key in it"),
                (good.encode("utf-16"), "iconv -f UTF-16"),
                (good * 20000, "larger than the limit")):
            with self.subTest(message):
                account.write("bad.pub", content)
                said = self.assert_refused(account, ["--keys", "bad.pub"], "kirimai: bad.pub", message)
                self.assertNotRegex(said, "[A-Za-z0-9+/]{30}")
        self.assert_refused(account, ["--keys", "none.pub"], "none.pub: No such file")

    def test_a_path_that_sshd_would_misread_is_refused(self):
        account = Account(self)
        for name in "a[1]", "a\nAllowTcpForwarding yes":
            account.env["XDG_STATE_HOME"] = account.path(name)
            self.assert_refused(account, ["--open"], "set XDG_STATE_HOME")
        del account.env["XDG_STATE_HOME"]
        account.env["XDG_CONFIG_HOME"] = account.path("a\nAllowTcpForwarding yes")
        self.assert_refused(account, ["--open"], "control character")

    def test_a_damaged_host_key_is_kept(self):
        account = Account(self)
        key = account.write(".local/state/kirimai/host/host_key", "damaged")
        self.assert_refused(account, ["--open"], key, "the host key is damaged")
        self.assertEqual(self.read(key), "damaged")

    def test_limits_that_would_turn_every_visitor_away_are_told_at_once(self):
        account = Account(self)
        account.write(".config/kirimai/visitors.ini", "games = many\n")
        self.assert_refused(account, ["--open"], "visitors.ini:1")

    def test_a_message_of_the_day_that_cannot_be_shown_is_told_at_once(self):
        account = Account(self)
        account.write(".config/kirimai/motd.txt", "Welcome".encode("utf-16"))
        self.assert_refused(account, ["--open"], "motd.txt")

    def test_an_sshd_that_does_not_start_is_quoted(self):
        account = Account(self)
        self.replace_sshd(account, "echo no such cipher >&2; exit 1")
        self.assert_refused(account, ["--open"], "sshd: no such cipher", "did not start")

    def test_an_sshd_without_the_newer_options_still_serves(self):
        host = Serving(self, is_started=False)
        self.replace_sshd(host, 'case "$*" in *Unused* | *Penalty*) exit 1 ;; esac')
        host.serve("--open")
        host.arrive("ann")


class Starting(Case):
    def ssh_config(self, host, text=""):
        self.write("ssh_config", f"""{text}
            Host *
            IdentityFile {host.key("ann")}
            IdentityAgent none
            UserKnownHostsFile {self.home}/known_hosts
            GlobalKnownHostsFile /dev/null""")
        return [need("ssh"), "-F", os.path.join(self.home, "ssh_config")]

    def test_the_printed_line_reaches_the_game_and_ssh_shows_the_printed_fingerprint(self):
        host = self.keep(Serving(self, keys=["ann"]))
        (line,) = re.findall("^ +ssh (.*)", host.invitation, re.M)
        (fingerprint,) = re.findall(r"SHA256:\S{43}", host.invitation)
        ann = self.spawn(self.ssh_config(host) + shlex.split(line), size=(120, 30))
        ann.wait_for("yes/no")
        self.assertIn(fingerprint, ann.text())
        ann.send("yes" + ENTER)
        ann.wait_for("Your nickname")
        host.close()
        host.serve("--open")
        self.assertIn(fingerprint, host.invitation)

    def test_it_says_what_confines_visitors_on_this_kernel(self):
        host = self.keep(Serving(self, is_started=False))
        os.chmod(shutil.copy(helper("confined.so"), host.tools), 0o755)
        host.env.update(LD_PRELOAD=f"libnss_wrapper.so {host.tools}/confined.so", LANDLOCK_ABI="0")
        host.serve("--open")
        self.assertIn("Visitors are not confined", host.invitation)

    def test_key_files_are_read_as_people_save_them_and_comments_are_dropped(self):
        host = self.keep(Serving(self, is_started=False))
        ann, bob, cat, eve = (host.public_key(name).strip() for name in ("ann", "bob", "cat", "eve"))
        host.write("windows.pub", f'\ufeff{ann} "{eve} \r\n\r\n# {eve}\r\n\t{bob}  ')
        host.write("other.pub", cat)
        host.serve("--keys", "windows.pub", "--keys", "other.pub")
        self.assertIn("Open to 3 keys", host.invitation)
        for name in "ann", "bob", "cat":
            host.visit(name).wait_for("Your nickname")
        self.assertIn("Permission denied", host.ask("eve").stderr)
        self.assertNotIn(eve.split()[1], self.read(f"{host.state}/host/authorized_keys"))

    def test_folders_reach_the_game_whatever_their_names_hold(self):
        odd = "it's \"é\" %h $HOME ${HOME} `id` #;&~"
        host = self.keep(Serving(self, is_started=False, home=odd))
        host.env.update(XDG_STATE_HOME=host.path("state " + odd), LC_ALL="C",
                        XDG_CONFIG_HOME=host.path("config \\ *" + odd))
        host.write(host.env["XDG_CONFIG_HOME"] + "/kirimai/visitors.ini", "games = 1\n")
        host.write("friends.pub", host.public_key("ann") + host.public_key("bob"))
        host.serve("--keys", "friends.pub")
        host.arrive("ann")
        self.assertIn("ann", os.listdir(host.env["XDG_STATE_HOME"] + "/kirimai/visitors"))
        host.visit("bob").wait_for("this host is full")
        self.assertFalse(os.path.exists(host.state))

    def assert_start_up_file_is_not_read(self, shell, name):
        host = self.keep(Serving(self, is_started=False, home="it's \"my\" $home", shell=need(shell)))
        host.write(name, "echo Good morning\nexec /bin/sh\n")
        host.env["XDG_CONFIG_HOME"] = host.path(".config")
        host.serve("--open")
        scores = host.ask("ann", "scores")
        self.assertEqual((scores.stdout, scores.stderr), ("[]\n", ""))
        host.visit("ann").wait_for("Your nickname")

    def test_bashrc_gives_a_visitor_no_shell(self):
        self.assert_start_up_file_is_not_read("bash", ".bashrc")

    def test_zshenv_gives_a_visitor_no_shell(self):
        self.assert_start_up_file_is_not_read("zsh", ".zshenv")

    def test_config_fish_gives_a_visitor_no_shell(self):
        self.assert_start_up_file_is_not_read("fish", ".config/fish/config.fish")

    def test_a_second_serve_leaves_the_first_as_it_was(self):
        host = self.keep(Serving(self, keys=["ann"]))
        second = host.run("serve", "--open", "--listen", f"127.0.0.1:{free_port()}")
        self.assertEqual(second.returncode, 1)
        self.assertIn("already running", second.stderr)
        self.assertIn("Permission denied", host.ask("eve").stderr)
        host.arrive("ann")

    def test_the_documented_relay_brings_a_friend_in(self):
        host = self.keep(Serving(self, keys=["ann"]))
        os.mkdir(os.path.join(self.home, "relay"))
        relay, port = self.keep(Sshd(os.path.join(self.home, "relay"))), free_port()
        self.write("relay/authorized_keys", host.public_key("ann"))
        os.chmod(os.path.join(self.home, "relay/authorized_keys"), 0o644)
        ssh = self.ssh_config(host, "StrictHostKeyChecking no\nExitOnForwardFailure yes\n"
                                    f"Host relay\nHostName 127.0.0.1\nPort {relay.port}")
        page = self.read(os.path.join(HERE, "../../docs/hosting.md")).partition("**A relay.**")[2]
        # Here the relay and the host are one machine, so their ports must differ.
        page = page.replace(":2222", f":{host.port}").replace("2222", str(port))
        lines = re.findall("^ssh ([^#]*)", re.sub(r"(you|friend)@", "host@", page), re.M)
        tunnel = self.spawn(ssh + lines[0].split())
        tunnel.wait_until(lambda: is_listened_on(port))
        self.spawn(ssh + lines[1].split()).wait_for("Your nickname")


class Stopping(Case):
    def assert_nothing_is_left(self, host, family):
        self.assertEqual([pid for pid in family if os.path.exists(f"/proc/{pid}")], [])
        self.assertFalse(is_listened_on(host.port))
        self.assertEqual([name for folder, _, names in os.walk(host.home) for name in names
                          if not os.path.isfile(os.path.join(folder, name))], [])

    def wait_for_play(self, host, client):
        """Until the one game of the host has gone on for a while."""
        def ticks():
            (game,) = json.loads(host.run("games", "--json").stdout)
            return game["ticks"]

        goal = ticks() + 30
        client.wait_until(lambda: ticks() >= goal)

    def start_coop(self, host, join):
        """Returns the terminals of a visitor and of whoever joins her, once they play."""
        ann = host.arrive("ann")
        for label in "Together", "Open co-op":
            choose(ann, label)
        ann.wait_for("Press any key")
        ann.send("z")  # Enter would pass for the one that opened the page.
        ann.wait_for("Waiting for players")
        other = join()
        for client in ann, other:
            client.wait_for("room 1/20")
            client.wait_for_no("Waiting for players")
        self.wait_for_play(host, ann)
        return ann, other

    def test_ctrl_c_keeps_a_shared_run_and_leaves_no_process_or_socket(self):
        host = self.keep(Serving(self))
        ann, bob = self.start_coop(host, lambda: host.arrive("bob", "join"))
        with socket.create_connection(("127.0.0.1", host.port)) as stranger:
            self.assertIn(b"SSH-2.0", stranger.recv(100))
            family = family_of(host.server.process.pid)
            self.assertGreater(len(family), 8)
            host.server.send(CTRL_C)
            self.assertEqual(host.server.wait_for_exit(), 0)
        self.assert_nothing_is_left(host, family)
        for client in ann, bob:
            client.wait_for_exit()
            self.assertIn(b"the host has stopped", client.output())
            self.assertGreater(client.output().rfind(b"?1049l"), client.output().rfind(b"?1049h"))
        self.assertEqual(len(glob.glob(glob.escape(host.state) + "/players/*/runs/*.rec")), 2)
        host.serve("--open")
        host.visit("bob").wait_for("Continue")

    def test_sigterm_a_closed_terminal_and_the_death_of_sshd_end_everything(self):
        host = self.keep(Serving(self, is_started=False))
        for end, status in ((lambda: host.server.process.terminate(), 0),
                            (lambda: host.server.hang_up(), 0),
                            (lambda: os.kill(family[1], signal.SIGKILL), 1)):
            host.serve("--open")
            client = host.visit("ann")
            client.wait_for("Your nickname")
            family = family_of(host.server.process.pid)
            end()
            self.assertEqual(host.server.wait_for_exit(), status)
            self.assert_nothing_is_left(host, family)
        self.assertIn("it has stopped", host.said())

    def test_the_host_plays_on_and_so_does_a_guest_who_came_another_way(self):
        host = self.keep(Serving(self))
        guest = host.start("--guest", "gil")
        guest.wait_for("Together")
        ann, owner = self.start_coop(host, lambda: host.start("join"))
        host.close()
        ann.wait_for("the host has stopped")
        owner.wait_for_frames(30)
        self.assertIn("journey", host.run("games").stdout)
        self.assertEqual([owner.process.poll(), guest.process.poll()], [None, None])

    def test_a_serve_that_is_killed_frees_its_port(self):
        host = self.keep(Serving(self))
        host.server.process.kill()
        until(lambda: not is_listened_on(host.port))
        host.serve("--open")


main()
