"""What `check` says of rules that it accepts and that do nothing."""

import glob
import os
import re

from case import HERE, Case, main

# Each is a file after its first two lines. A line that ends in "#! WORDS" must get a warning with
# those words, and no other line may get one.
ARENA = """
last_wave = 1
[wave 1]
spawn = chaser
[line mute] #! no "text"
on = premise
[line absent] #! never comes
speaker = ogre
text = Hello.
[line common] #! is no boss
speaker = chaser
text = Hello.
[line early] #! not in the last wave
on = ending
speaker = ogre
text = Goodbye.
[line long] #! is cut short
on = story
text = 1 / 2 / 3 / 4 / 5 / 6 / 7 / 8
[line loud] #! in capitals
on = ending
text = DASH it all.
""", """
[deed idle]
at_least = 3 #! no "count"
at_most = 3 #! no "limit"
after = kills #! a swing
[deed streak]
within = streak
count = kills
limit = wounds
at_most = 1 #! ends a streak
rooms = 2 #! a room
enemy = ogre #! a room
[deed win]
within = win
kind = boss #! all the rooms
[deed misspelt] #! no room of its "kind"
kind = bos
[actor ghost] #! never used
[deed haunted] #! never comes
enemy = ghost
[deed unarmed] #! nothing in its "count"
count = parries, deathblows, tip_cuts
[deed armed]
count = parries, kills
[deed riposte] #! comes "after"
within = swing
count = kills
after = parries
[deed instant] #! no ticks
limit = ticks
""", """
last_wave = 2
endless_from = 0
[deed long] #! fewer "rooms"
rooms = 3
""", """
[line named]
speaker = ogre
title = Hello #! only a page
text = Hello.
""", """
last_wave = 1
endless_from = 0
hint = hello #! each wave has its own
leads_to = jorney #! lists none of that name
[actor herro] #! did you mean "hero"
speed = 3
[actor ghost]
like = chaser
attack = jab #! no "reach"
on_swing = arrow #! only a hero
dash = dash #! only a hero
[animation jab]
cut = 5 #! "reach"
[actor statue] #! never used
move = stand
[wave 1]
spawn = ghost
stages = yard
[stage yard]
row_1 = "@."
after = 100 #! no "next"
[wave 2] #! never played
at_once = 1
[upgrade wings] #! never offered
speed = +1
""", """
[wave 1]
stages = yard, lawn
[stage yard]
row_1 = "@.."
mirrors = yes
next = pit, lawn
after = 100
warning = 100
[stage pit]
like = yard
mirrors = yes #! only comes as another's "next"
warning = 101 #! beyond "after"
next = hole, ditch
[stage hole]
like = yard
after = 99 #! beyond "after"
[stage ditch]
row_1 = "..~"
next = yard
after = 60
[stage lawn]
row_1 = "@.."
mirrors = yes
""", """
[upgrade big heart]
improves = heart #! no door has "improves = yes"
[door inn]
offers = 0
optional = yes #! "offers" nothing
""", """
[door forge]
improves = yes #! no upgrade "improves" another
""", """
[wave 1]
spawn = duellist
[wave 2]
like = 1 #! win over "like": title, hint, spawn
icon = B #! no door chooses a room
""", """
[wave 2]
rooms = own, rest
[room rest]
kind = rest
delay = 5 #! nobody comes
door = inn
[room attic] #! never used
[door inn]
weight = 9 #! the "door" of a room
[wave 5]
one_of = chaser
budget = 9 #! no "roster"
""", """
rounds_to_win = 2
seats = 2
[wave 1]
rooms = rest #! no doors open
[room rest]
""", """
[actor duellist]
takes_weapon = yes #! have no weapons
[actor hound]
stands_for = chaser #! has no "takes_weapon"
shows_blade = yes #! has no "reach"
[animation sweep]
swing = last #! "takes_weapon"
reflects = no #! has no "parry"
[animation lunge]
or_shoot = arrow #! has no "swing"
""", """
[weapon axe]
earned_by = timber #! no [deed] of that name
posture = 30 #! has no "broken"
[actor hero]
takes_weapon = yes #! a player steers
[actor sentry]
like = duellist
takes_weapon = yes #! none brings the actor
[group watch]
spawn = sentry
[actor duellist]
takes_weapon = yes
[actor double]
like = duellist
stands_for = duellist #! has no "against"
""", """
[actor hero]
cooldown = 5 #! a player steers
pierces = yes #! for shots
posture_per_heavy = 2 #! no actor has a "posture"
posture_drain = 2 #! has no "posture"
on_swing = 2 dart
[actor dart]
like = arrow
health = 3 #! this is a shot
on_kill = arrow #! this is a shot
sight = 50 #! has no target
team = 3 #! takes the team
[upgrade haste]
cooldown = *0.5 #! a player steers
speed = +1
[actor lurker]
like = chaser
dash = none
move = stand
speed = 2 #! is stand
strafe = 0.5 #! is stand
[wave 1]
spawn = lurker
""", """
[actor model]
health = 2
dash = dash #! only a hero
touch_every = 9
[actor biter]
like = model
touch = 1
[actor dummy]
like = model
knockback = 9 #! "touch"
power = 2 #! neither cuts nor touches
cost = 2 #! "roster"
guard = dash #! only a hero
triggers = idle
[trigger idle]
heal = 1 #! no "on"
[trigger spare] #! never used
[actor gem]
type = pickup
speed = 2 #! neither move nor fight
[wave 1]
spawn = biter, dummy
kinds = 5 #! no "roster"
[group gems]
spawn = gem
"""
CLASSIC = """
[animation burst]
frames = 1
loop = yes
shoot = enemy #! a loop of one frame
next = wait #! never ends
knockback = 3 #! no "cut" or "touch"
range = 9 #! first animation
[actor queen]
idle = burst
announce = 30 #! from the start
mercy = 5 #! no "health"
[group first]
spawn = queen
""", """
width = 300 #! outside the walls
height = 100
wave_heal = 2 #! no waves
streak_most = 3 #! "streak_step"
[deed roomless] #! has no waves
"""


class Warnings(Case):
    def test_what_does_nothing_gets_a_warning_with_its_line_and_nothing_else_does(self):
        for base, body in [("arena", b) for b in ARENA] + [("classic", b) for b in CLASSIC]:
            text = f"[game]\nbase = {base}{body}"
            self.write("my.ini", text)
            result = self.run_plainly("check", "my.ini")
            self.assertEqual((result.returncode, result.stdout), (0, "my.ini: ok\n"), result.stderr)
            wanted = {number: line.split("#! ")[1]
                      for number, line in enumerate(text.splitlines(), 1) if "#! " in line}
            got = [re.fullmatch(r"kirimai: my\.ini:(\d+): warning: (.*)", line).groups()
                   for line in result.stderr.splitlines()]
            self.assertEqual([int(number) for number, _ in got], list(wanted), result.stderr)
            for number, words in got:
                self.assertIn(wanted[int(number)], words)
            played = self.run_plainly("sim", "--rules", "my.ini", "--ticks", "1")
            self.assertEqual((played.returncode, played.stderr), (0, ""))

    def test_a_bad_placeholder_is_a_mistake_with_its_line_but_the_rules_still_load(self):
        for text, cause in (("{trigger statik.chance:%}", 'did you mean "static"'),
                            ("{triger static.chance:%}", 'did you mean "trigger"'),
                            ("{triggers.chanse:%}", 'did you mean "chance"'),
                            ("{trigger static.chance}", ":% for a percentage"),
                            ("{triggers.chance:percent}", ":% for a percentage"),
                            ("{label:n}", "not a number"),
                            ("{times.chance:n}", "names no section"),
                            ("{times:n}" + "x" * 127, "limit of 127 bytes")):
            self.write("my.ini", f"[game]\nbase = journey\n[upgrade static]\ntext = {text}\n")
            result = self.run_plainly("check", "my.ini")
            self.assertEqual((result.returncode, len(result.stderr.splitlines())), (1, 1), result.stderr)
            self.assertIn("my.ini:4: ", result.stderr)
            self.assertIn(cause, result.stderr)
        self.assertEqual(self.run_plainly("sim", "--rules", "my.ini", "--ticks", "1").returncode, 0)
        self.write("my.ini", "[game]\nbase = arena\n[upgrade heart]\ntext = {health} {note: a.b} }{\n")
        self.assertEqual(self.run_plainly("check", "my.ini").returncode, 0)

    def test_an_improvement_must_come_after_what_it_improves(self):
        self.write("my.ini", "[game]\nbase = arena\n[upgrade egg]\nimproves = hen\n[upgrade hen]\nimproves = egg\n")
        self.assertIn("my.ini:4: [upgrade egg]: it must come after [upgrade hen]", self.run_plainly("check", "my.ini").stderr)

    def test_the_rules_that_come_with_the_game_get_none(self):
        paths = glob.glob(os.path.join(HERE, "..", "..", "data", "rules", "*.ini"))
        self.assertIn("horde.ini", map(os.path.basename, paths))
        result = self.run_plainly("check", "journey", *paths)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_base_is_not_blamed_for_what_one_file_leaves_unused(self):
        self.write("zoo.ini", "[game]\nbase = arena\n[actor yak]\nlike = chaser\n")
        self.write("my.ini", "[game]\nbase = zoo.ini\n")
        self.assertEqual(self.run_plainly("check", "my.ini").stderr, "")
        self.assertIn("zoo.ini:3: warning", self.run_plainly("check", "zoo.ini").stderr)


if __name__ == "__main__":
    main()
