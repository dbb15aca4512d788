"""What the program does to a home: as root, with a large score file, and when it renames."""

import json
import os
import re

from case import CTRL_C, KIRIMAI, Case, main, need

STATE = ".local/state/kirimai"
HEAD = "kirimai scores 1\n"
NOBODY = 65534


def score_line(number, player, owner="no"):
    return (f"2026-12-25T08:00:00Z\t{player}\t{owner}\tarena\tyes\t{0:016x}\tnormal\t1\t1\tno\t100"
            f"\tlost\t1\t{number % 1000}\t60\t{number:016x}\n")


class Homes(Case):
    def lose_as_guest(self):
        played = self.run_plainly("sim", "--rules", "ambush.ini", "--record", "a.rec")
        self.assertEqual(played.stderr, "")
        text = self.read("a.rec").replace("driver step", "driver keys\nrun 00000000ffffffff")
        run = STATE + "/players/new/runs/00000000ffffffff.rec"
        self.write(run, text)
        game = self.start("--guest", "new")
        game.wait_until(lambda: not os.path.exists(os.path.join(self.home, run)))

    def test_a_new_guest_scores_though_the_shared_file_is_past_16_mib(self):
        old = "".join(score_line(n, f"guest {n // 400}".ljust(64, "x")) for n in range(1, 105000))
        self.assertGreater(len(old), 16 << 20)
        self.write(STATE + "/scores", HEAD + old)
        self.lose_as_guest()
        text = self.read(STATE + "/scoreboard/scores-3")
        self.assertTrue(old in text)
        self.assertRegex(text[-200:], "\tnew\t.*\t00000000ffffffff\n$")

    def test_a_full_score_file_drops_its_oldest_but_not_the_owners_or_the_best(self):
        old = "".join(score_line(n, f"guest {n // 400}".ljust(64, "x")) for n in range(2, 410000))
        self.assertGreater(len(old), 64 << 20)
        self.write(STATE + "/scores", HEAD + score_line(1, "host", "yes") + old)
        self.lose_as_guest()
        text = self.read(STATE + "/scoreboard/scores-3")
        self.assertLessEqual(len(text), 64 << 20)
        kept = [f"\t{number:016x}\n" in text for number in (1, 2, 999, 409999, 0xffffffff)]
        self.assertEqual(kept, [True, False, True, True, True])

    def everything(self):
        return sorted(os.path.join(folder, name) for folder, folders, files in os.walk(self.home)
                      for name in folders + files)

    def test_root_creates_nothing_in_another_users_home(self):
        # Anyone else is refused by the file system, and their own home is theirs to write in.
        is_root = os.geteuid() == 0
        if is_root:
            os.chown(self.home, NOBODY, NOBODY)
        for folder in ".", STATE:
            os.makedirs(os.path.join(self.home, folder), exist_ok=True)
            before = self.everything()
            game = self.play()
            if is_root:
                game.wait_for("root creates nothing")
            game.wait_for_frames(3)
            game.send(CTRL_C)
            game.wait_for_exit()
            self.assertEqual(self.everything() == before, is_root)

    def play_traced(self, *arguments):
        return self.spawn([need("strace"), "-y", "-o", os.path.join(self.home, "calls"),
                           "-e", "trace=/^rename,fsync", KIRIMAI, "play", *arguments],
                          env={"ASAN_OPTIONS": "detect_leaks=0"})

    def calls(self):
        """Each rename and sync so far, with its last path from the state folder on."""
        text = re.sub(r"[0-9a-f]{16}\.rec", "RUN", self.read("calls"))
        found = re.findall(r'^(rename|fsync).*/state/(.*?)[">].*= 0$', text, re.M)
        return [" ".join(call) for call in found]

    def test_nothing_is_synced_before_the_first_frame_and_a_run_is_when_it_is_left(self):
        game = self.play_traced("--rules", "field.ini")
        self.hero(game)
        game.wait_for_frames(3)
        self.assertNotIn("fsync", self.read("calls"))
        game.send("pq")
        game.wait_for_exit()
        self.assertEqual(self.calls(), ["rename kirimai/runs/RUN", "fsync kirimai/runs/RUN",
                                        "fsync kirimai/runs"])

    def test_a_finished_run_is_on_the_disk_before_its_score_and_both_before_it_moves(self):
        self.play_traced("--rules", "ambush.ini", "--exit").wait_for_exit()
        self.assertEqual(self.calls(), [
            "rename kirimai/runs/RUN", "fsync kirimai/runs/RUN", "fsync kirimai/runs",
            "fsync kirimai/scoreboard/scores-3.kirimai-draft", "rename kirimai/scoreboard/scores-3",
            "fsync kirimai/scoreboard",
            "fsync kirimai",  # for the new folder
            "rename kirimai/recordings/RUN", "fsync kirimai/recordings", "fsync kirimai/runs"])
        self.assertEqual(len(json.loads(self.run_plainly("scores", "--json").stdout)), 1)


if __name__ == "__main__":
    main()
