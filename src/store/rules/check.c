#include "store/rules/check.h"

#include <inttypes.h>
#include <string.h>

#include "store/rules/sheet.h"

static void check_game(const Rules *rules, Draft *draft) {
    const GameRules *game = &rules->game;
    if (game->hero == NONE)
        draft_blame(
            draft, SECTION_GAME, "", "hero",
            "there is no hero; name an actor with \"hero = NAME\", build on other rules with "
            "\"base = arena\", or lay this file over a game with --mod");
    else if (rules->actors[game->hero].type != TYPE_FIGHTER)
        draft_blame(draft, SECTION_GAME, "", "hero",
                    "the hero must be a fighter, not a shot, a prop or a pick-up");
    if ((game->width > 0 || game->height > 0) && (game->width < 40 || game->height < 40))
        draft_blame(draft, SECTION_GAME, "", game->width < 40 ? "width" : "height",
                    "width and height must both be 40 or more, or both be 0 for no walls");
    if (rules_are_versus(rules) && game->seats < 2)
        draft_blame(draft, SECTION_GAME, "", "rounds_to_win",
                    "heroes who fight each other need \"seats = 2\" or more");
    else if (rules_are_versus(rules) &&
             (rules_last_wave(rules) == 0 || rules->actors[game->hero].health.most == 0))
        draft_blame(draft, SECTION_GAME, "", "rounds_to_win",
                    "each round is a wave that ends when all heroes but one have fallen, so there "
                    "must be a [wave 1], and the hero needs health");
    const int64_t fighters = rules_most_fighters(rules);
    if (fighters > MAX_FIGHTERS)
        draft_blame(draft, SECTION_GAME, "", "",
                    "the groups and waves put %" PRId64
                    " fighters on the ground, and the limit is %d",
                    fighters, MAX_FIGHTERS);
}

static void check_animation(const AnimationRules *animation, Draft *draft) {
    if (animation->warn && (animation->next == NONE || animation->loop))
        draft_blame(
            draft, SECTION_ANIMATION, animation->name, "warn",
            "\"warn\" announces the animation after this one, so it needs \"next\" and must not "
            "loop");
}

static void check_posture(const ActorRules *actor, const Rules *rules, Draft *draft) {
    if (actor->posture.most == 0 || actor->type != TYPE_FIGHTER || actor->health.most == 0)
        return;
    if (actor->animator.broken == NONE)
        draft_blame(draft, SECTION_ACTOR, actor->name, "posture",
                    "a posture needs \"broken\", the animation in which the fighter reels when it "
                    "breaks");
    else if (rules->animations[actor->animator.broken].safe)
        draft_blame(draft, SECTION_ACTOR, actor->name, "broken",
                    "[animation %s] is \"safe\", so no deathblow could land",
                    rules->animations[actor->animator.broken].name);
}

static void check_actor(const ActorRules *actor, const Rules *rules, Draft *draft) {
    check_posture(actor, rules, draft);
    if (actor->type == TYPE_SHOT && actor->life.ticks == 0)
        draft_blame(draft, SECTION_ACTOR, actor->name, "lifetime", "a shot needs a lifetime");
    for (int phase = 1; phase < MAX_PHASES; phase++)
        if (actor->attack.phases[phase].count > 0 && actor->attack.phases[phase - 1].count == 0)
            draft_blame(draft, SECTION_ACTOR, actor->name, phase == 1 ? "phase_2" : "phase_3",
                        "phase %d has attacks, but the phase before it has none", phase + 1);
}

static void check_upgrade(int id, const Rules *rules, Draft *draft) {
    const UpgradeRules *upgrade = &rules->upgrades[id];
    for (int i = 0; i < upgrade->improves.count; i++)
        if (upgrade->improves.items[i] >= id)
            draft_blame(draft, SECTION_UPGRADE, upgrade->name, "improves",
                        "it must come after [upgrade %s], which it improves",
                        rules->upgrades[upgrade->improves.items[i]].name);
}

static void check_weapon(int id, const Rules *rules, Draft *draft) {
    const WeaponRules *weapon = &rules->weapons[id],
                      *parent = &rules->weapons[rules_parent_weapon(rules, id)];
    if (weapon->school_of.count > 1)
        draft_blame(draft, SECTION_WEAPON, weapon->name, "school_of",
                    "it can be a school of only one weapon");
    else if (weapon->school_of.count > 0 && parent == weapon)
        draft_blame(draft, SECTION_WEAPON, weapon->name, "school_of",
                    "it cannot be a school of itself");
    else if (parent->school_of.count > 0)
        draft_blame(draft, SECTION_WEAPON, weapon->name, "school_of",
                    "[weapon %s] is itself a school; name a weapon that is none", parent->name);
}

static void check_drawing(const DrawingRules *drawing, Draft *draft) {
    const DraftSection *section = draft_find(draft, SECTION_DRAWING, drawing->name);
    bool has_any = false;
    for (size_t i = 0; i < section->values.count; i++) {
        const DraftValue *value = &section->values.items[i];
        if (!strchr(value->text, '\n'))
            continue;
        has_any = true;
        Place place = value->place;
        Error error;
        int row;
        if (sheet_check(value->text, &row, &error))
            continue;
        place.line += row;
        draft_mistake(draft, place, "\"%s\" in %s: %s", value->key->field.name,
                      section_title(SECTION_DRAWING, drawing->name).text, error.message);
    }
    if (!has_any && stock_drawing(drawing->name))
        draft_blame(draft, SECTION_DRAWING, drawing->name, "",
                    "it has no pictures, and replaces the whole stock drawing; start from what "
                    "kirimai rules --drawings '%s' prints",
                    drawing->name);
    else if (!has_any)
        draft_blame(draft, SECTION_DRAWING, drawing->name, "",
                    "it has no pictures; give it \"tiny\", \"small\", \"medium\" or \"large\"");
}

void rules_check(const Rules *rules, Draft *draft) {
    check_game(rules, draft);
    for (int id = 1; id < rules->animation_count; id++)
        check_animation(&rules->animations[id], draft);
    for (int id = 1; id < rules->actor_count; id++)
        check_actor(&rules->actors[id], rules, draft);
    check_waves(rules, draft);
    for (int id = 0; id < rules->upgrade_count; id++)
        check_upgrade(id, rules, draft);
    for (int id = 0; id < rules->weapon_count; id++)
        check_weapon(id, rules, draft);
    for (int id = 0; id < rules->drawing_count; id++)
        check_drawing(&rules->drawings[id], draft);
    check_deeds(rules, draft);
    check_lines(rules, draft);
    check_stages(rules, draft);
    check_spawn_trees(rules, draft);
}
