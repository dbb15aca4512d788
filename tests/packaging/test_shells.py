"""Tab in real shells completes the installed game, and offers what each command's --help lists."""

import os
import re

from case import KIRIMAI, Case, main, need

OPTION = re.compile(r"--[a-z][a-z-]*")


class Shell:
    def setUp(self):
        super().setUp()
        self.env["PATH"] += os.pathsep + os.path.dirname(KIRIMAI)
        self.write("my rules.ini", "")
        self.write("my.input", "")
        self.write(".config/kirimai/rules/ogres.ini", "")
        self.write(".config/kirimai/rules/dusk.ini", "")
        self.write(".local/state/kirimai/visitors/Lorna", "")

    def type(self, keys):
        shell = self.spawn([need(self.command[0]), *self.command[1:]], size=(120, 60))
        shell.wait_for("ready>")
        shell.send(keys)
        return shell

    def test_a_word_is_completed(self):
        for typed, completed in (
                ("doc", "doctor"), ("--color never doc", "doctor"), ("rules cl", "classic"),
                ("play --res", "--resume"), ("sim --bot sk", "skilled"), ("--glyphs b", "blocks"),
                ("play --difficulty=h", "=hard"), ("play --seed 1 --rules ba", "battle"),
                (r"play --rules my\ ", r"my\ rules.ini"), (r"check field.ini my\ ", r"my\ rules.ini"),
                ("play --rules og", "ogres"), ("sim --weapon sp", "spear"), ("--look l", "lit"),
                ("play --mod d", "dusk"), ("host ki", "kick"), ("host ban Lor", "Lorna"),
                ("sim --input my.", "my.input"), ("replay --verify my.", "my.input")):
            # What is typed after the Tab shows that the word is no mere suggestion.
            self.type(f"kirimai {typed}\t!").wait_for(f"{completed} !")

    def test_each_command_offers_its_own_options(self):
        commands = re.findall(r"^  kirimai ([a-z]+)", self.run_plainly("--help").stdout, re.M)
        self.assertIn("play", commands)
        for command in commands:
            expected = set(OPTION.findall(self.run_plainly(command, "--help").stdout))
            shell = self.type(f"kirimai {command} --{self.listing}")
            shell.wait_until(lambda: set(OPTION.findall(shell.text())) == expected)


class Bash(Shell, Case):
    command, listing = ["bash"], "\t\t"

    def setUp(self):
        super().setUp()
        self.write(".bashrc", ". /usr/share/bash-completion/bash_completion; PS1='ready> '\n")


class Zsh(Shell, Case):
    command, listing = ["zsh"], "\t"

    def setUp(self):
        super().setUp()
        self.write(".zshrc", "autoload compinit; compinit -u; PS1='ready> '\n")


class Fish(Shell, Case):
    command, listing = ["fish"], "\t\t"

    def setUp(self):
        super().setUp()
        self.write(".config/fish/config.fish", "function fish_prompt; echo 'ready> '; end\n")
        # Without this folder, fish starts a background job that reads every manual page.
        self.write(".local/share/fish/generated_completions/none", "")


main()
