#!/usr/bin/env python3
"""Plays Kirimai through two pipes: walks at the nearest enemy, and swings when it is close."""
import json
import math
import subprocess

game = subprocess.Popen(["kirimai", "sim", "--input", "-", "--states"],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for line in game.stdout:
    state = json.loads(line)
    if state["outcome"] != "running":
        break
    hero = next(e for e in state["entities"] if e["kind"] == "hero")
    gaps = [(e["x"] - hero["x"], e["y"] - hero["y"])
            for e in state["entities"] if "health" in e and e["team"] != hero["team"]]
    x, y = min(gaps, key=lambda gap: math.hypot(*gap), default=(0, 0))
    if gaps and math.hypot(x, y) < 40:
        buttons = ["attack"]
    else:
        buttons = [name for name, gap in (("right", x), ("left", -x), ("down", y), ("up", -y))
                   if gap > 4]
    print(4, *buttons or ["none"], file=game.stdin, flush=True)
print(state["outcome"], "in wave", state["wave"], "with", state["score"], "points")
