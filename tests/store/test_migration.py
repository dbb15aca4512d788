"""Settings and mods that 1.0 and 1.1 read as UTF-16 or Latin-1, in the user's own folder."""

import os
import pathlib
import re
import subprocess

from case import Case, main

OWN = ".config/kirimai/"
MOD = "# Zoë's\r\n[game]\r\nbase = arena\r\n[wave 1]\r\ntitle = Café\r\n"
SETTINGS = "[keys]\nattack = é ; à gauche\n"
FORMS = (("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff"), ("utf-16-le", ""), ("utf-16-be", ""),
         ("latin-1", ""))


class Migration(Case):
    def put(self, name, content):
        path = pathlib.Path(self.home, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def files(self):
        return {path: path.read_bytes() for path in pathlib.Path(self.home).rglob("*")
                if path.is_file()}

    def test_each_is_converted_once_and_its_original_kept(self):
        cases = []
        for number, (encoding, mark) in enumerate(FORMS):
            for name, text, command in (
                    (f"rules/m{number}.ini", MOD, ("rules", "--resolved", f"m{number}")),
                    (f"players/p{number}/settings.ini", SETTINGS,
                     ("check", "--config", "--player", f"p{number}"))):
                old = (mark + text).encode(encoding)
                cases.append((self.put(OWN + name, old), old, text, command))
        for path, old, text, command in cases:
            self.assertRegex(self.succeed(*command), '"Café"|ini: ok')
            self.assertEqual(path.read_bytes(), text.encode())
            self.assertEqual(path.with_name(path.name + ".original-1").read_bytes(), old)
            before = self.files()
            self.succeed(*command)
            self.assertEqual(self.files(), before)

    def test_mods_in_a_linked_rules_folder_are_converted_by_whatever_path_they_are_reached(self):
        paths = [self.put(f"dotfiles/{name}.ini", MOD.encode("latin-1")) for name in ("base", "b")]
        self.put("dotfiles/more/a.ini", b"[game]\nbase = ../base.ini\n")
        os.makedirs(os.path.join(self.home, OWN))
        os.symlink(paths[0].parent, os.path.join(self.home, OWN, "rules"))
        self.succeed("check", f"{self.home}/{OWN}rules/more/a.ini", "dotfiles/b.ini")
        self.assertEqual([path.read_bytes() for path in paths], [MOD.encode()] * 2)

    def test_a_file_that_is_saved_after_the_conversion_is_refused(self):
        self.put(OWN + "settings.ini", SETTINGS.encode("latin-1"))
        self.succeed("check", "--config")
        path = self.put(OWN + "rules/new.ini", MOD.encode("latin-1"))
        os.utime(path, (path.stat().st_mtime + 1,) * 2)
        self.assertIn("new.ini:5: this is not UTF-8", self.run_plainly("check", "new").stderr)

    def test_a_file_with_other_bytes_only_in_comments_is_left_alone(self):
        self.put(OWN + "rules/m.ini", MOD.replace("Café", "Inn").encode("latin-1"))
        before = self.files()
        self.succeed("check", "m")
        self.assertEqual(self.files(), before)

    def test_what_cannot_be_replaced_still_opens(self):
        path = self.put(OWN + "rules/m.ini", MOD.encode("utf-16"))
        # Root may write anywhere, but nobody can put the original under a longer name.
        path = path.rename(path.with_name("m" * 250 + ".ini"))
        path.parent.chmod(0o500)
        self.addCleanup(path.parent.chmod, 0o700)
        before = self.files()
        self.assertIn('"Café"', self.succeed("rules", "--resolved", str(path)))
        self.assertEqual(self.files(), before)

    def test_a_file_elsewhere_is_refused_with_a_command_that_mends_it(self):
        for encoding in "cp1252", "utf-16":
            self.put("a $b.ini", MOD.replace("Café", "The king’s").encode(encoding))
            before = self.files()
            result = self.run_plainly("check", "a $b.ini")
            self.assertEqual((result.returncode, self.files()), (1, before))
            subprocess.run(re.search("iconv .*", result.stderr)[0], shell=True, cwd=self.home,
                           check=True)
            self.assertIn("The king's", self.succeed("rules", "--resolved", "a $b.ini.utf8"))


if __name__ == "__main__":
    main()
