"""The manual promises that a release adds fields of JSON only at the end."""

import json

from case import Case, fixture, main


class FieldOrder(Case):
    # The fields of 1.1.0.
    GAME = ("rules seed ticks outcome wave score fighter_ticks hash weapon stages upgrades seats winner "
            "width height map entities buttons foes streak safe_radius time_left events").split()
    ENTITY = ("id kind x y radius name team direction animation frame health max_health reach shield captain "
              "dash_ready speed vx vy weapon parry_window parrying boss solid statuses shape length width "
              "angle ticks_left lead attack_speed type unguardable family heal").split()
    SCORE = ("player rules difficulty seed outcome wave score ticks ended daily edited scale speed table "
             "seats winner weapon recording").split()

    def later_fields(self, objects, released):
        later = set()
        for fields in {tuple(one) for one in objects}:
            first = tuple(field for field in released if field in fields)
            self.assertEqual(fields[:len(first)], first)
            later.update(fields[len(first):])
        return later

    def test_summaries_and_states(self):
        game = "sim --rules journey --assist harm --bot skilled,skilled --wave 5 --ticks 2400".split()
        self.assertEqual(self.later_fields([json.loads(self.succeed(*game, "--tally"))], self.GAME),
                         {"rooms", "assists", "waves", "deeds"})
        states = [json.loads(line) for line in self.succeed(*game, "--states").splitlines()]
        self.assertLessEqual({"rooms", "assists", "cue", "room"}, self.later_fields(states, self.GAME))
        entities = [entity for state in states for entity in state["entities"]]
        self.assertLessEqual({"posture", "blow", "by"}, self.later_fields(entities, self.ENTITY))

    def test_scores(self):
        self.write(".local/state/kirimai/scores-2", fixture("home2-scores"))
        self.assertEqual(self.later_fields(json.loads(self.succeed("scores", "--json")), self.SCORE), {"retuned"})


main()
