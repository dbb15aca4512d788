"""The worked examples in docs/ do what they say."""

import glob
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

from case import KIRIMAI, Case, main, need

SOURCE = os.path.abspath(os.environ["srcdir"])


def block(page, language):
    """The first fenced block of that language."""
    with open(f"{SOURCE}/docs/{page}", encoding="utf-8") as file:
        return re.search(rf"^```{language}\n(.*?)^```", file.read(), re.M | re.S)[1]


class Examples(Case):
    def test_the_hydra_shoots_blocks_and_splits(self):
        rules = block("modding.md", "ini")
        self.assertLess(len(rules.splitlines()), 15)
        self.write("hydra.ini", rules)
        states = self.run_plainly("sim", "--rules", "hydra.ini", "--bot", "skilled", "--states",
                                  "--ticks", "3000").stdout.splitlines()
        seen = [entity for line in states for entity in json.loads(line)["entities"]]
        first = {entity["kind"]: entity["id"] for entity in reversed(seen)}
        self.assertTrue(first["hydra"] < first["shot"] < first["archer"])
        self.assertTrue(all(entity["shield"] > 2 for entity in seen if entity["kind"] == "hydra"))

    def test_the_player_plays_through_two_pipes(self):
        self.env["PATH"] = os.path.dirname(KIRIMAI) + os.pathsep + self.env["PATH"]
        said = subprocess.check_output([sys.executable, "-c", block("testing.md", "python")],
                                       env=self.env, text=True)
        self.assertRegex(said, r"^lost in wave [2-9] with [1-9]\d+ points")

    def test_the_new_component_builds_and_heals(self):
        shutil.copytree(f"{SOURCE}/src", f"{self.home}/src")
        subprocess.run(["chmod", "-R", "u+w", self.home], check=True)
        subprocess.run([need("patch"), "-p1", "--batch"], input=block("modding.md", "diff"),
                       text=True, cwd=self.home, check=True)
        sources = [path for folder in ("base", "ecs", "player", "game", "store")
                   for path in glob.glob(f"{self.home}/src/{folder}/**/*.c", recursive=True)]
        subprocess.run([*shlex.split(os.environ.get("CC", "cc")), "-std=c11", "-Isrc", "-o", "rest",
                        "-D_GNU_SOURCE", '-DPKGDATADIR=""', '-DPACKAGE_VERSION=""', f"{SOURCE}/tests/docs/rest.c",
                        f"{os.path.dirname(KIRIMAI)}/generated/built_in_rules.c", *sources, "-lm"],
                       cwd=self.home, check=True)
        for key, health in ("", "1"), ("regrow = 60", "3"):
            self.write("my.ini", f"[game]\nbase = arena\n[actor hero]\n{key}\n")
            said = subprocess.check_output(["./rest", "my.ini"], cwd=self.home, text=True)
            self.assertEqual(said.strip(), health)


main()
