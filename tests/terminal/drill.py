"""One enemy of the journey alone against a hero who cannot die, in a room too small for long walks."""

import json
import re
import subprocess

from case import KIRIMAI

WEAPONS = ["katana", "spear", "knives", "greatsword"]
RULES = """[game]
base = journey
[weapon {weapon}]
health = 999
[actor {enemy}]
announce = 1
entrance = none
cooldown = 10
[stage cell]
row_1  = "###################"
row_2  = "###################"
row_3  = "#####.........#####"
row_4  = "#####.........#####"
row_5  = "#####....@....#####"
row_6  = "#####.........#####"
row_7  = "#####.........#####"
row_8  = "#####.........#####"
row_9  = "###################"
row_10 = "###################"
[wave 1]
stages = cell
spawn = {enemy}
roster = {enemy}
budget = 1
at_once = 1
delay = 1
"""


def enemies():
    """All that the journey's rooms can bring."""
    rules = subprocess.run([KIRIMAI, "rules", "journey"], capture_output=True, text=True, check=True)
    fights = re.findall(r"^\[(?:wave|room|squad) .*\n(?:(?!\[).*\n)*", rules.stdout, re.MULTILINE)
    lists = re.findall(r"^(?:spawn|roster|one_of) = (.*)", "".join(fights), re.MULTILINE)
    names = {name.lstrip("0123456789 ") for found in lists for name in found.split(",")}
    return sorted(names - {"none"})


def count_blows(recording):
    """On how many ticks the hero parried, and on how many a blow that it could have parried got by."""
    lines = subprocess.run([KIRIMAI, "replay", recording, "--states"], capture_output=True,
                           text=True, check=True).stdout.splitlines()
    parried = missed = 0
    for before, line in zip(lines, lines[1:]):
        if '"events":[]' in line:
            continue
        blows = [event for event in json.loads(line)["events"] if event.get("to") == 0
                 and event["type"] != "kill" and event.get("harm", "cut") in ("cut", "touch")]
        unguardable = {entity["id"] for entity in json.loads(before)["entities"]
                       if entity.get("unguardable")}
        if any(blow["type"] == "parry" for blow in blows):
            parried += 1
        elif blows and not any(blow["by"] in unguardable for blow in blows):
            missed += 1
    return parried, missed
