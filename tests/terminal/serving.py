"""A real `kirimai serve` on loopback, run by an unprivileged account whose home has a space in it.

    host = self.keep(Serving(self))       # or Serving(self, keys=["ann"]), to let in only those
    ann = host.arrive("ann")              # an Emulator of ssh, past the nickname prompt
    host.visit("ann", "watch")            # the same, at once
    host.ask("ann", "scores")             # ssh with no terminal, run to its end
    host.run("host", "who")               # a command of the account itself, run to its end
    host.start("watch")                   # the same, on a terminal
"""

import os
import re
import shutil
import socket
import subprocess
import unittest

from case import ENTER, KIRIMAI, need
from emulator import PATIENCE, Responder, until
from remote import NOBODY


def free_port():
    try:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            return probe.getsockname()[1]
    except OSError as error:
        raise unittest.SkipTest(f"there is no loopback: {error}")


class Account:
    """The user "host", who exists only for nss_wrapper. Under root it is really `nobody`.

    KIRIMAI_SSHD names an sshd that is only unpacked. The clients' keys lie outside the home.
    """

    def __init__(self, case, home="my home", shell="/bin/sh"):
        self.case = case
        self.home = os.path.join(case.home, home)
        self.state = self.path(".local/state/kirimai")
        self.port = free_port()
        self.is_root = os.getuid() == 0
        self.uid, self.gid = (NOBODY, NOBODY) if self.is_root else (os.getuid(), os.getgid())
        os.chmod(case.home, 0o755)
        for folder in "bin", "public":
            os.makedirs(self.path(folder))
        # The build folder may be closed to that account.
        self.kirimai = shutil.copy(KIRIMAI, self.path("bin"))
        self.tools = os.path.join(case.home, "tools")
        os.makedirs(self.tools, exist_ok=True)
        os.chmod(self.tools, 0o755)
        self._provide_sshd()
        self.write("passwd", f"host:x:{self.uid}:{self.gid}::{self.home}:{shell}\n")
        self.write("group", f"host:x:{self.gid}:\n")
        self.env = dict(case.env, HOME=self.home, LOGNAME="host", LD_PRELOAD="libnss_wrapper.so",
                        KIRIMAI_PUBLIC_DIR=self.path("public"), PATH=f"{self.tools}:{case.env['PATH']}",
                        NSS_WRAPPER_PASSWD=self.path("passwd"), NSS_WRAPPER_GROUP=self.path("group"))
        # AddressSanitizer would otherwise refuse how nss_wrapper loads libc, and insist on coming first.
        self.env["NSS_WRAPPER_DISABLE_DEEPBIND"] = "1"
        self.env["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        if subprocess.run([need("id"), "host"], env=self.env, capture_output=True).returncode != 0:
            raise unittest.SkipTest("nss_wrapper is not installed (libnss-wrapper on Debian)")

    def _provide_sshd(self):
        sshd = os.path.abspath(need(os.environ.get("KIRIMAI_SSHD", "sshd")))
        here = os.path.join(self.tools, "sshd")
        if os.path.lexists(here):
            return
        # A copy may not find its libraries, so one is made only of what the account cannot reach.
        if subprocess.run(self.become(need("test"), "-x", sshd), check=False).returncode == 0:
            os.symlink(sshd, here)
        else:
            shutil.copy(sshd, here)

    def path(self, name):
        return os.path.join(self.home, name)

    def write(self, name, content):
        """Makes a file of the account's from text or bytes, and returns its path."""
        os.makedirs(os.path.dirname(self.path(name)), exist_ok=True)
        with open(self.path(name), "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
        for folder, _, files in os.walk(self.home) if self.is_root else ():
            for path in [folder] + [os.path.join(folder, name) for name in files]:
                if os.path.exists(path):
                    os.lchown(path, self.uid, self.gid)
        return self.path(name)

    def become(self, *command):
        """The command line that runs this one as the account, in the same process."""
        ids = [f"--reuid={self.uid}", f"--regid={self.gid}", "--clear-groups"]
        return [need("setpriv"), *ids, *command] if self.is_root else list(command)

    def run(self, *arguments):
        return subprocess.run(self.become(self.kirimai, *arguments), env=self.env, cwd=self.home,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                              timeout=PATIENCE, check=False)

    def start(self, *arguments, **options):
        return self.case.spawn(self.become(self.kirimai, *arguments), env=self.env, **options)

    def listen(self):
        return "--listen", f"127.0.0.1:{self.port}"

    def key(self, name):
        """The path of a client's private key, which is made when it is first asked for."""
        path = os.path.join(self.case.home, f"key-{name}")
        if not os.path.exists(path):
            subprocess.run([need("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", path],
                           check=True)
        return path

    def public_key(self, name):
        with open(self.key(name) + ".pub", encoding="utf-8") as file:
            return file.read()

    def ssh(self, key, *arguments):
        """The client's command line. The arguments are options, and then any command."""
        options = ("BatchMode=yes", "IdentitiesOnly=yes", "IdentityAgent=none", "LogLevel=error",
                   "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "SendEnv=LC_ALL",
                   "KexAlgorithms=curve25519-sha256")  # The default costs several times as much.
        return [need("ssh"), "-F", "/dev/null", "-i", self.key(key), "-p", str(self.port),
                "host@127.0.0.1", *arguments[:count_options(arguments)],
                *(f"-o{option}" for option in options), *arguments[count_options(arguments):]]

    def ask(self, key, *arguments):
        return subprocess.run(self.ssh(key, *arguments), env=self.case.env, cwd=self.case.home,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                              timeout=PATIENCE, check=False)

    def visit(self, key, *arguments, **options):
        return self.case.spawn(self.ssh(key, "-t", *arguments), **{"responder": Responder(), **options})

    def arrive(self, name, *arguments, **options):
        client = self.visit(name, *arguments, **options)
        client.wait_for("Your nickname")
        client.send(name + ENTER)
        client.wait_for_no("Your nickname")
        return client


def count_options(arguments):
    """Each option is one word. They go before the defaults, because ssh keeps the first value."""
    return next((i for i, word in enumerate(arguments) if word == "--" or word[0] != "-"), len(arguments))


class Serving(Account):
    """With `is_started=False`, a test can make the account's files first, and then call serve()."""

    def __init__(self, case, keys=None, is_started=True, **options):
        super().__init__(case, **options)
        self.server = None
        if keys:
            self.write("friends.pub", "".join(map(self.public_key, keys)))
        if is_started:
            self.serve(*(("--keys", "friends.pub") if keys else ("--open",)))

    def serve(self, *arguments):
        """`server` is then its terminal, and `invitation` what it printed once it listened."""
        self.server = self.start("serve", *arguments, *self.listen(), size=(200, 50))
        until(lambda: "stops the host" in self.said() or self.server.process.poll() is not None,
              self.said)
        self.invitation = self.said()
        assert self.server.process.poll() is None, self.invitation

    def said(self):
        return re.sub("[\r\0]", "", self.server.output().decode())

    def close(self):
        if self.server:
            self.server.process.terminate()
            self.server.process.wait(PATIENCE)
