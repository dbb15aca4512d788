"""What is installed refers only to what is installed.

It looks at the files under KIRIMAI_ROOT, such as an unpacked package, or else at `make install`.
"""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from case import HERE, KIRIMAI, main, need

ROOT = os.environ.get("KIRIMAI_ROOT")


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.M)}


def read(file):
    if file.suffix == ".gz":
        return subprocess.check_output([need("gzip"), "-dc", file], encoding="utf-8")
    return file.read_text(encoding="utf-8")


def make(target, root, *variables):
    subprocess.run([need(os.environ.get("MAKE", "make")), "-s", target, f"DESTDIR={root}", *variables],
                   cwd=os.path.dirname(KIRIMAI), env=dict(os.environ, MAKEFLAGS=""), check=True)


def files_in(root):
    return [file for file in Path(root).rglob("*") if file.is_file()]


class Installed(unittest.TestCase):
    variables = ()

    @classmethod
    def setUpClass(cls):
        root = ROOT
        if not root:
            folder = tempfile.TemporaryDirectory(prefix="kirimai-")
            cls.addClassCleanup(folder.cleanup)
            root = folder.name
            make("install", root, *cls.variables)
        cls.root = Path(root)
        cls.files = files_in(root)
        (cls.program,) = (file for file in cls.files
                          if file.stat().st_mode & 0o111 and not file.is_symlink())

    def named(self, pattern):
        return [file for file in self.files if re.search(pattern, str(file))]

    def only(self, pattern):
        (file,) = self.named(pattern)
        return file

    def assert_the_shells_and_sshd_run(self, name):
        for file, line in ((f"{name}.bash", f"complete -F _{name} {name}"),
                           (f"{name}.fish", f"complete -c {name} -f"),
                           (f"_{name}", f"#compdef {name}"),
                           ("sshd_config.example", f"    ForceCommand {name} --visitor")):
            with self.subTest(file):
                installed = self.only(f"/{re.escape(file)}$")
                self.assertEqual(installed.stat().st_mode & 0o777, 0o644)
                self.assertIn(line, read(installed).splitlines())
                self.assertNotIn("kirimai", read(installed).replace(name, ""))


class Layout(Installed):
    def installed_path(self, pattern):
        return f"/{self.only(pattern).relative_to(self.root)}"

    def manuals(self):
        return self.named(r"/man[56]/[^/]*$")

    def test_no_link_is_dead(self):
        links = [(page, link) for page in self.named(r"\.md$")
                 for link in re.findall(r"\]\((?!https?:)([^)]*)\)", prose(page))]
        self.assertGreater(len(links), 20)
        for page, link in links:
            with self.subTest(page=page.name, link=link):
                path, _, anchor = link.partition("#")
                target = page.parent / (path or page.name)
                self.assertTrue(target.is_file())
                if anchor:
                    self.assertIn(anchor, anchors(target))

    def test_every_manual_that_is_named_is_there(self):
        text = "".join(map(read, self.manuals() + self.named(r"\.md$"))).replace("\\-", "-")
        names = set(re.findall(r"\bkirimai(-[a-z]+|) ?\((\d)\)", text))
        self.assertEqual(len(names), len(self.manuals()))
        for suffix, section in names:
            self.assertTrue(self.named(rf"/man{section}/.*kirimai{suffix}.*\.{section}"), suffix)

    def test_every_file_that_is_named_in_the_games_folders_is_there(self):
        paths = {path.rstrip(".") for page in self.manuals() + self.named(r"\.md$")
                 for path in re.findall(r"(?<![\w$~./}])/[\w./+~-]*share/[\w./-]*kirimai[\w./-]*",
                                        read(page).replace("\\-", "-"))}
        for path in paths:
            self.assertTrue((self.root / path[1:].replace("NAME.ini", "horde.ini")).exists(), path)
        text = "".join(map(read, self.manuals() + self.named(r"\.md$"))).replace("\\-", "-")
        for pattern in r"/output\.schema\.json$", r"/sshd_config\.example$":
            self.assertTrue(self.installed_path(pattern) in text, pattern)

    def test_the_manual_names_the_folder_of_mods_that_the_program_reads(self):
        folder = os.path.dirname(self.installed_path(r"/horde\.ini$"))
        self.assertTrue(f"{folder}/NAME.ini" in read(self.only(r"/man5/.*kirimai-rules")), folder)
        said = subprocess.run([self.program, "sim", "--rules", "nothing"], capture_output=True,
                              encoding="utf-8", check=False).stderr
        self.assertIn(folder, said)

    def test_the_news_tell_of_this_version(self):
        version = subprocess.check_output([self.program, "--version"], encoding="utf-8").split()[1]
        self.assertRegex(read(self.only(r"/NEWS\.md$")), rf"(?m)^## {re.escape(version)}\b")

    def test_the_desktop_starts_the_program(self):
        for entry in self.named(r"\.desktop$"):
            self.assertIn(f"\nExec={self.program.name}\n", read(entry))
            self.assertIn(f"<binary>{self.program.name}<", read(self.only(r"\.metainfo\.xml$")))

    def test_the_shells_and_sshd_run_the_program(self):
        self.assert_the_shells_and_sshd_run(self.program.name)

    def test_the_unit_lies_where_systemd_never_looks_and_systemd_accepts_it(self):
        unit = self.only(r"\.service$|/systemd/")
        self.assertEqual(unit.parent, self.only(r"/README\.md$").parent)
        start = f"ExecStart=/{self.program.relative_to(self.root)} serve --open"
        self.assertIn(start, read(unit).splitlines())
        with tempfile.TemporaryDirectory(prefix="kirimai-") as folder:
            staged = Path(folder, unit.name)
            staged.write_text(read(unit).replace("ExecStart=", f"ExecStart={self.root}"), "utf-8")
            verdict = subprocess.run([need("systemd-analyze"), "verify", "--man=no", staged],
                                     capture_output=True, encoding="utf-8", check=False)
        # A key that it does not know gets only a warning.
        self.assertNotIn(unit.name, verdict.stderr)
        self.assertEqual(verdict.returncode, 0, verdict.stderr)

    def test_nothing_configures_sshd(self):
        self.assertEqual(self.named("ssh.*config|/ssh/"), [self.only(r"/sshd_config\.example$")])
        self.assertEqual(self.only(r"/sshd_config\.example$").parent, self.only(r"/README\.md$").parent)


class Prefixed(Installed):
    # What `configure --program-prefix=x-` sets.
    variables = ("program_transform_name=s&^&x-&",)

    def test_the_shells_and_sshd_follow_the_prefix(self):
        self.assertEqual(self.program.name, "x-kirimai")
        self.assert_the_shells_and_sshd_run("x-kirimai")
        self.assertIn("/x-kirimai serve", read(self.only(r"/x-kirimai\.service$")))

    def test_the_recipe_for_systemd_follows_the_prefix(self):
        source = Path(HERE, "..", "..")
        page = subprocess.check_output(["sh", source / "scripts/fit-to-install", "x-kirimai", "/data", "/doc"],
                                       input=read(source / "docs/hosting.md"), encoding="utf-8")
        for words in "cp /doc/x-kirimai.service ", "--now x-kirimai\n", "-u x-kirimai ":
            self.assertIn(words, page)

    def test_uninstalling_leaves_no_file_and_none_of_the_games_folders(self):
        with tempfile.TemporaryDirectory(prefix="kirimai-") as root:
            for target in "install", "uninstall":
                make(target, root, *self.variables)
            # The prefix may have the name in it too, as that of `make distcheck` has.
            folders = [path for name in ("kirimai", "x-kirimai") for path in Path(root).rglob(name)]
            self.assertEqual(files_in(root) + folders, [])


# A package cannot be installed again under another name.
if ROOT:
    del Prefixed

main()
