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
        self.write(STATE + "/players/new/runs/a.rec", text)
        game = self.start("--guest", "new")
        game.wait_until(lambda: not os.path.exists(os.path.join(self.home, STATE,
                                                                "players/new/runs/a.rec")))

    def test_a_new_guest_scores_though_the_shared_file_is_past_16_mib(self):
        old = "".join(score_line(n, f"guest {n // 400}".ljust(64, "x")) for n in range(1, 105000))
        self.assertGreater(len(old), 16 << 20)
        self.write(STATE + "/scores", HEAD + old)
        self.lose_as_guest()
        text = self.read(STATE + "/scores")
        self.assertTrue(old in text)
        self.assertRegex(text[-200:], "\tnew\t.*\t00000000ffffffff\n$")

    def test_a_full_score_file_drops_its_oldest_but_not_the_owners_or_the_best(self):
        old = "".join(score_line(n, f"guest {n // 400}".ljust(64, "x")) for n in range(2, 410000))
        self.assertGreater(len(old), 64 << 20)
        self.write(STATE + "/scores", HEAD + score_line(1, "host", "yes") + old)
        self.lose_as_guest()
        text = self.read(STATE + "/scores")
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

    def test_every_rename_is_followed_by_a_sync_of_its_folder(self):
        log = os.path.join(self.home, "calls")
        game = self.spawn([need("strace"), "-y", "-o", log, "-e", "trace=/^rename,fsync",
                           KIRIMAI, "play", "--rules", "ambush.ini", "--exit"],
                          env={"ASAN_OPTIONS": "detect_leaks=0"})
        game.wait_for_exit()
        calls = [line for line in self.read("calls").splitlines() if line.endswith("= 0")]
        folders = []
        for call, following in zip(calls, calls[1:] + [""]):
            if call.startswith("rename"):
                folder = os.path.dirname(re.findall('"(.*?)"', call)[-1])
                self.assertRegex(following, rf"^fsync\(\d+<{re.escape(folder)}>")
                folders.append(os.path.basename(folder))
        self.assertEqual(folders, ["runs", "kirimai", "recordings"])
        self.assertEqual(len(json.loads(self.run_plainly("scores", "--json").stdout)), 1)


if __name__ == "__main__":
    main()
