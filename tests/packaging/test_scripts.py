"""What the scripts do where packages cannot be had. The package tools are stand-ins."""

import os
import shutil
import subprocess

from case import HERE, Case, main, need

SCRIPTS = os.path.join(HERE, "..", "..", "scripts")
NO_RIGHTS = {"id": "echo 1000", "sudo": "exit 1", "apt-get": "exit 100"}
NO_NETWORK = {"id": "echo 0", "apt-get": "exit 100"}


class CannotInstall(Case):
    def run_script(self, stand_ins, *command):
        """Runs it in a checkout with a space in its path, and with only those tools and the basic ones."""
        shutil.rmtree(os.path.join(self.home, "my game"), ignore_errors=True)
        for name in "play", "prepare.sh", "with-sshd":
            with open(os.path.join(SCRIPTS, name), encoding="utf-8") as script:
                # The machine may have an sshd.
                self.write(f"my game/scripts/{name}", script.read().replace("has /usr/sbin/sshd", "false"))
        tools = os.path.join(self.home, "my game/tools")
        for name, text in {"dpkg-query": "exit 1", **stand_ins}.items():
            self.write(f"{tools}/{name}", f"#!/bin/sh\n{text}\n")
            os.chmod(f"{tools}/{name}", 0o755)
        for name in "awk", "cat", "dirname", "env", "grep", "mkdir", "mktemp", "mv", "rm", "sh", "tr":
            os.symlink(need(name), f"{tools}/{name}")
        return subprocess.run([need("sh"), *command], cwd=os.path.join(self.home, "my game"), check=False,
                              env={"PATH": tools, "TMPDIR": self.home}, capture_output=True, encoding="utf-8")

    def test_the_tests_run_without_an_sshd(self):
        no_libraries = {**NO_RIGHTS, "apt-get": ": >openssh-server_1.deb", "dpkg-deb": "echo libwrap0"}
        for stand_ins in NO_RIGHTS, NO_NETWORK, no_libraries:
            result = self.run_script(stand_ins, "scripts/with-sshd", "sh", "-c", 'echo "[$KIRIMAI_SSHD]"; exit 3')
            self.assertEqual((result.returncode, result.stdout), (3, "[]\n"), result.stderr)
            self.assertIn("for lack of: fish", result.stderr)
            self.assertIn("the tests over SSH will be skipped", result.stderr)

    def test_what_the_build_lacks_is_named(self):
        for stand_ins in NO_RIGHTS, NO_NETWORK:
            result = self.run_script(stand_ins, "scripts/play")
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stderr, r"Some packages are missing.*\n  apt-get install gcc .* libncurses-dev\n")


main()
