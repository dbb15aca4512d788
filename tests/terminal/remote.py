"""A real sshd on loopback, and a link to it that can be slowed, stalled and cut."""

import os
import queue
import shutil
import socket
import subprocess
import threading
import time
import unittest

from case import KIRIMAI, need

NOBODY = 65534


def in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


class Listener:
    """Calls serve() for each connection to a free port."""

    def __init__(self):
        try:
            self.socket = socket.create_server(("127.0.0.1", 0))
            self.port = self.socket.getsockname()[1]
            with socket.create_connection(("127.0.0.1", self.port), timeout=10):
                self.socket.accept()[0].close()
        except OSError as error:
            raise unittest.SkipTest(f"there is no loopback: {error}")
        in_background(self._accept)

    def _accept(self):
        while True:
            try:
                connection, _ = self.socket.accept()
            except OSError:
                return
            self.serve(connection)

    def close(self):
        self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()


class Sshd(Listener):
    """It runs without privileges, and nss_wrapper gives it one account whose home is `home`, so it
    needs no service, system user or login shell. KIRIMAI_SSHD names an sshd that is only unpacked.
    """

    def __init__(self, home):
        self.home = home
        self.sessions = []
        self.program = os.path.abspath(need(os.environ.get("KIRIMAI_SSHD", "sshd")))
        is_root = os.getuid() == 0
        self.uid, self.gid = (NOBODY, NOBODY) if is_root else (os.getuid(), os.getgid())
        self.become = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if is_root else {}
        self.env = {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_PASSWD": self._path("passwd"),
                    "NSS_WRAPPER_GROUP": self._path("group")}
        self._write("passwd", f"host:x:{self.uid}:{self.gid}::{home}:/bin/sh")
        self._write("group", f"host:x:{self.gid}:")
        if subprocess.run([need("id"), "host"], env=self.env, capture_output=True).returncode != 0:
            raise unittest.SkipTest("nss_wrapper is not installed (libnss-wrapper on Debian)")
        self._make_key("host_key")
        self._write("sshd_config", f"""HostKey {self._path("host_key")}
            AuthorizedKeysFile {self._path("authorized_keys")}
            PasswordAuthentication no
            StrictModes no
            PrintMotd no
            PrintLastLog no""")
        # The build folder may be closed to that account.
        self.kirimai = shutil.copy(KIRIMAI, home)
        if is_root:
            self.program = shutil.copy(self.program, home)
            for name in [""] + os.listdir(home):
                os.chown(self._path(name), self.uid, self.gid)
        super().__init__()

    def _path(self, name):
        return os.path.join(self.home, name)

    def _write(self, name, line):
        with open(self._path(name), "a", encoding="utf-8") as file:
            file.write(line + "\n")
        os.chmod(self._path(name), 0o644)

    def _make_key(self, name):
        subprocess.run([need("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-C", name, "-f",
                        self._path(name)], check=True)

    def authorize(self, key, options=""):
        self._make_key(key)
        with open(self._path(key + ".pub"), encoding="utf-8") as public:
            self._write("authorized_keys", f"{options} {public.read()}".strip())

    def serve(self, connection):
        with connection:
            self.sessions.append(subprocess.Popen(
                [self.program, "-i", "-f", self._path("sshd_config"), "-E", self._path("sshd.log")],
                stdin=connection, stdout=connection, env=self.env, **self.become))

    def ssh(self, key, *arguments, port=None):
        """The client's command line."""
        options = ("BatchMode=yes", "IdentitiesOnly=yes", "IdentityAgent=none", "LogLevel=error",
                   "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null")
        return [need("ssh"), "-F", "/dev/null", "-i", self._path(key), "-p", str(port or self.port),
                *(f"-o{option}" for option in options), "host@127.0.0.1", *arguments]

    def close(self):
        super().close()
        for session in self.sessions:
            session.terminate()
            session.wait()


class Relay(Listener):
    """A link whose queue never overflows, which is the worst kind for a game."""

    def __init__(self, port, bits_a_second=float("inf"), round_trip=0.0):
        self.target, self.bits_a_second, self.round_trip = port, bits_a_second, round_trip
        self.flowing = threading.Event()
        self.flowing.set()
        self.ends = []
        self.carried = 0  # bytes
        self.heard = time.monotonic()
        super().__init__()

    def serve(self, connection):
        server = socket.create_connection(("127.0.0.1", self.target))
        self.ends += [connection, server]
        for source, sink in ((connection, server), (server, connection)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            packets = queue.SimpleQueue()
            in_background(self._take, source, packets)
            in_background(self._deliver, packets, sink)

    def silence(self):
        """For how many seconds neither end has sent anything."""
        return time.monotonic() - self.heard

    def _take(self, source, packets):
        free_at, data = 0.0, True
        while data:
            try:
                data = source.recv(1400)
            except OSError:
                data = b""
            self.heard = time.monotonic()
            self.carried += len(data)
            free_at = max(free_at, self.heard) + 8 * len(data) / self.bits_a_second
            packets.put((free_at + self.round_trip / 2, data))

    def _deliver(self, packets, sink):
        try:
            while (packet := packets.get())[1]:
                time.sleep(max(packet[0] - time.monotonic(), 0))
                self.flowing.wait()
                sink.sendall(packet[1])
            sink.shutdown(socket.SHUT_WR)
        except OSError:
            pass

    def close(self):
        super().close()
        self.flowing.set()
        for end in self.ends:
            end.close()
