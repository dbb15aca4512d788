// The mistakes of a [deed], and what keeps one from being done under its rules.
#include <string.h>

#include "store/rules/check.h"

static void check_deed(const DeedRules *deed, Draft *draft) {
    const bool is_streak = deed->within == WITHIN_STREAK;
    if (deed->within <= WITHIN_STREAK && !deed->count)
        draft_blame(draft, SECTION_DEED, deed->name, "within", "a %s needs a \"count\"",
                    is_streak ? "streak" : "swing");
    else if (deed->count && !(deed->count & ~deed->limit) &&
             (is_streak || deed->at_least > deed->at_most))
        draft_blame(draft, SECTION_DEED, deed->name, "limit",
                    "all that it counts is in its \"limit\" too, so nobody could do it");
}

void check_deeds(const Rules *rules, Draft *draft) {
    for (int id = 0; id < rules->deed_count; id++)
        check_deed(&rules->deeds[id], draft);
}

// The measures that no hero of these rules can add to, as far as that is plain.
static int absent_measures(const Rules *rules, const Usage *usage) {
    const Role *hero = &usage->roles[rules->game.hero];
    bool has_tip = false;
    for (int id = NONE + 1; id < rules->animation_count; id++)
        has_tip |= hero->plays[id] && rules->animations[id].tip != 1;
    return !has_tip << MEASURE_TIP_CUTS | !rules->derived.postures << MEASURE_DEATHBLOWS |
           !hero->parries << MEASURE_PARRIES |
           (hero->actor.dash.animation == NONE) << MEASURE_DASHES;
}

static bool has_room_for(const DeedRules *deed, const Rules *rules) {
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        if ((!*deed->kind || strcmp(deed->kind, wave->kind) == 0) &&
            (deed->within != WITHIN_ROOM || !wave_is_quiet(wave)))
            return true;
    return false;
}

static bool has_enemy_for(const DeedRules *deed, const Usage *usage) {
    for (int i = 0; i < deed->enemies.count; i++)
        if (usage->is_used[SECTION_ACTOR][deed->enemies.items[i]])
            return true;
    return deed->enemies.count == 0;
}

const char *deed_obstacle(const DeedRules *deed, const Rules *rules, const Usage *usage) {
    const bool is_of_room = deed->within == WITHIN_ROOM;
    const int waves = rules_last_wave(rules), possible = ~absent_measures(rules, usage);
    if (rules_are_versus(rules))
        return "heroes who fight each other do no deeds";
    if (is_of_room && waves == 0)
        return "it is \"within\" a room, and the game has no waves";
    if ((is_of_room || (*deed->kind && deed->within != WITHIN_WIN)) && !has_room_for(deed, rules))
        return "no room of its \"kind\" has a fight";
    if (is_of_room && !has_enemy_for(deed, usage))
        return "its \"enemy\" never comes";
    if (is_of_room && deed->rooms > waves && rules->game.endless_from == 0)
        return "the game has fewer \"rooms\" than it asks for";
    if (deed->count && !(deed->count & possible))
        return "the hero can do nothing in its \"count\"";
    if (deed->within == WITHIN_SWING && deed->after && !(deed->after & possible))
        return "the hero can do nothing that it comes \"after\"";
    if (deed->limit & 1 << MEASURE_TICKS && (deed->within == WITHIN_STREAK || deed->at_most == 0))
        return "its \"limit\" allows no ticks";
    return NULL;
}
