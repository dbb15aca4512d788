"""What a real `kirimai serve` refuses. Each trial is also run on a server that allows the thing, to
show that it would notice. Whatever is forwarded leads to a listener of the test's own.
"""

import os
import shlex
import shutil
import socket
import subprocess

from case import Case, helper, main, need
from emulator import PATIENCE, until
from remote import in_background
from serving import Serving, free_port

GREETING = b"reached"
X11_FIRST_PORT = 6000
FORWARDING = {"local TCP", "remote TCP", "local socket", "remote socket", "X11", "agent"}
ALLOWING = ("AllowTcpForwarding=yes", "AllowStreamLocalForwarding=yes", "X11Forwarding=yes",
            "AllowAgentForwarding=yes")


def greet(listener):
    try:
        while True:
            with listener.accept()[0] as connection:
                connection.sendall(GREETING)
    except OSError:
        pass


def is_greeted(address):
    with socket.socket(socket.AF_UNIX if isinstance(address, str) else socket.AF_INET) as client:
        client.settimeout(PATIENCE)
        try:
            client.connect(address)
            return client.recv(100) == GREETING
        except (ConnectionError, FileNotFoundError):
            return False


class Refusals(Case):
    def script(self, name, text):
        self.write(name, f"#!/bin/sh\n{text}\n")
        os.chmod(os.path.join(self.home, name), 0o755)
        return os.path.join(self.home, name)

    def setUp(self):
        super().setUp()
        # The account's shell notes what sshd has given it.
        shell = self.script("shell", 'env >environment; exec /bin/sh "$@"')
        self.host = self.keep(Serving(self, keys=["ann"], is_started=False, shell=shell))
        self.sshd = os.path.join(self.host.tools, "real-sshd")
        os.rename(os.path.join(self.host.tools, "sshd"), self.sshd)

    def serve(self, *overruled, access=("--keys", "friends.pub")):
        """sshd's command line overrules the configuration that serve writes."""
        self.host.close()
        words = shlex.join([self.sshd, *(f"-o{option}" for option in overruled)])
        self.script("tools/sshd", f'exec {words} "$@"')
        self.host.serve(*access)

    def listen(self, family, address):
        listener = self.keep(socket.create_server(address, family=family))
        self.addCleanup(listener.shutdown, socket.SHUT_RDWR)
        in_background(greet, listener)
        return listener.getsockname()

    def variables(self):
        return {line.partition("=")[0] for line in self.read(self.host.path("environment")).splitlines()}

    def forwarded(self, name):
        """The kinds that work for a visitor who asks for all of them."""
        port = self.listen(socket.AF_INET, ("127.0.0.1", 0))[1]
        target, agent, near_socket, near_tcp = (f"{self.home}/{name}-{i}" for i in range(4))
        far_socket, far_port = self.host.path(f"public/{name}"), free_port()
        os.chmod(self.listen(socket.AF_UNIX, target), 0o777)
        self.spawn([need("ssh-agent"), "-D", "-a", agent]).wait_until(lambda: os.path.exists(agent))
        client = self.host.visit(
            "ann", f"-L{near_tcp}:127.0.0.1:{port}", f"-L{near_socket}:{target}",
            f"-R127.0.0.1:{far_port}:127.0.0.1:{port}", f"-R{far_socket}:{target}",
            "-A", f"-oIdentityAgent={agent}", "-Y", "-oXAuthLocation=/no/xauth",
            env={"DISPLAY": f"127.0.0.1:{port - X11_FIRST_PORT}"})
        client.wait_for("Your nickname")
        works = {"local TCP": is_greeted(near_tcp), "remote TCP": is_greeted(("127.0.0.1", far_port)),
                 "local socket": is_greeted(near_socket), "remote socket": is_greeted(far_socket),
                 "X11": "DISPLAY" in self.variables(), "agent": "SSH_AUTH_SOCK" in self.variables()}
        self.assertIsNone(client.process.poll())
        return {kind for kind in FORWARDING if works[kind]}

    def test_nothing_is_forwarded(self):
        xauth = "XAuthLocation=" + need("xauth")  # Without it, sshd refuses X11 whatever it is told.
        self.serve(xauth)
        self.assertEqual(self.forwarded("keys"), set())
        self.serve(xauth, access=["--open"])
        self.assertEqual(self.forwarded("open"), set())
        self.serve(xauth, "DisableForwarding=no")
        self.assertEqual(self.forwarded("by-name"), set())
        self.serve(xauth, "DisableForwarding=no", *ALLOWING)
        self.assertEqual(self.forwarded("allowed"), FORWARDING)

    def test_an_unlisted_key_is_refused_even_if_it_may_log_in_to_the_account(self):
        self.host.write(".ssh/authorized_keys", self.host.public_key("eve"))
        self.serve()
        self.assertIn("Permission denied", self.host.ask("eve").stderr)
        self.host.visit("ann").wait_for("Your nickname")
        self.serve(access=["--open"])
        self.host.visit("eve").wait_for("Your nickname")

    def test_each_refusal_by_sshd_is_a_line_in_the_log_with_the_true_address(self):
        self.serve()
        log = f"{self.host.state}/host/log"
        self.assertIn(log, self.host.invitation)
        self.host.ask("eve")
        subprocess.run([word.replace("host@", "root@") for word in self.host.ssh("ann")],
                       env=self.env, capture_output=True, timeout=PATIENCE, check=False)
        self.host.close()
        lines = self.read(log).splitlines()
        self.assertEqual(len(lines), 2, lines)
        for why in "no key that may come", "wrong user name":
            self.assertRegex("\n".join(lines), rf"refused.*127\.0\.0\.1.*{why}")

    def test_a_banned_key_is_refused_though_it_is_listed(self):
        self.serve()
        self.host.arrive("ann")
        self.assertEqual(self.host.run("host", "ban", "ann").stderr, "")
        banned = self.host.visit("ann")
        self.assertEqual(banned.wait_for_exit(), 1)
        self.assertIn(b"banned", banned.output())
        self.assertNotIn(b"Dojo", banned.output())
        self.assertEqual(self.host.ask("ann", "scores").stdout, "")
        self.assertEqual(self.host.run("host", "unban", "ann").stderr, "")
        self.host.visit("ann").wait_for("Dojo")
        self.assertEqual(self.host.ask("ann", "scores").stdout, "[]\n")

    def test_no_password_is_asked_for(self):
        def offered():
            said = self.host.ask("ann", "-oPubkeyAuthentication=no").stderr
            return said.partition("Permission denied ")[2].strip()

        for access in ["--keys", "friends.pub"], ["--open"]:
            self.serve(access=access)
            self.assertEqual(offered(), "(publickey).")
        self.serve("AuthenticationMethods=any", "PasswordAuthentication=yes")
        self.assertEqual(offered(), "(publickey,password).")

    def test_there_is_no_sftp(self):
        def fetch():
            ssh = self.host.ssh("ann")
            options = [word for word in ssh if word.startswith("-o")]
            return subprocess.run(
                [need("sftp"), "-S", ssh[0], "-F", "/dev/null", "-i", self.host.key("ann"), *options,
                 "-P", str(self.host.port), f"host@127.0.0.1:{self.home}/shell", "fetched"], env=self.env,
                cwd=self.home, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False)

        self.serve()
        self.assertIn("subsystem request failed", fetch().stderr)
        self.assertNotIn("fetched", os.listdir(self.home))
        self.serve("ForceCommand=none", "Subsystem=sftp internal-sftp")
        fetch()
        self.assertEqual(self.read("fetched"), self.read("shell"))

    def test_no_command_or_variable_of_a_visitor_has_effect(self):
        commands = ("touch ran", "join; touch ran", "watch $(touch ran)", "scores >ran",
                    "recording `touch ran`", "join\ntouch ran", "bin/kirimai sim --ticks 1 --record ran")

        def effects(command):
            self.host.ask("ann", "-oSetEnv=WANTED=1", command)
            found = {"ran", "WANTED"} & {*os.listdir(self.host.home), *self.variables()}
            for name in found - {"WANTED"}:
                os.remove(self.host.path(name))
            return found

        self.serve()
        self.assertEqual([effects(command) for command in commands], [set()] * len(commands))
        for command in "touch ran", "sim --ticks 1 --record ran", "--record ran":
            self.host.visit("ann", "--", command).wait_for("Your nickname")
        self.assertNotIn("ran", os.listdir(self.host.home))
        self.serve("ForceCommand=none", "AcceptEnv=WANTED")
        for command in commands:
            self.assertEqual(effects(command), {"ran", "WANTED"}, command)

    def test_a_visitors_process_reaches_no_file_of_the_host_unless_the_kernel_lacks_landlock(self):
        files = f"{self.host.state}/host"
        self.host.write(f"{files}/bans", "")
        attempts = [f"read {files}/host_key", "read friends.pub", f"write {files}/bans",
                    f"write {files}/authorized_keys", f"write {files}/sshd_config", f"run {need('true')}"]
        library = shutil.copy(helper("confined.so"), self.host.tools)
        os.chmod(library, 0o755)
        self.serve()
        if "not confined" in self.host.invitation:
            self.skipTest("the kernel has no Landlock")
        self.host.arrive("ann")
        for kernel, outcome in ([], b"------"), (["LANDLOCK_ABI=0"], b"++++++"):
            variables = [*kernel, f"LD_PRELOAD={library}", "ATTEMPTS=" + "\n".join(attempts),
                         "ASAN_OPTIONS=" + self.host.env["ASAN_OPTIONS"]]
            self.script("shell", f'exec env {shlex.join(variables)} /bin/sh "$@"')
            ann = self.host.visit("ann")
            ann.wait_for("Scores")
            ann.send("q")
            self.assertEqual(ann.wait_for_exit(), 0)
            self.assertIn(b"attempts: %s." % outcome, ann.output())

    def test_a_connection_that_runs_no_game_is_dropped(self):
        self.serve()
        self.assertEqual(self.host.ask("ann", "-N").returncode, 255)
        until(lambda: "inactive connection" in self.host.said(), self.host.said)


main()
