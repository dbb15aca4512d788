#include "match/plan.h"

#include "store/rules/mods.h"
#include "store/rules/source.h"
#include "store/rules/value.h"

// What an upgrade needs to be offered is not asked for, so that each can be tried alone.
static bool add_upgrade(Loadout *loadout, const char *name, const Rules *rules, Error *error) {
    int index;
    if (!rules_find_choice(rules, SECTION_UPGRADE, name, &index, error))
        return false;
    const UpgradeRules *upgrade = &rules->upgrades[index];
    if (loadout_with_originals(loadout, rules).times[index] >= upgrade->times)
        return error_set(error, "the upgrade %s can be taken at most %d time%s", upgrade->name,
                         upgrade->times, upgrade->times == 1 ? "" : "s");
    loadout_take(loadout, index, rules);
    return true;
}

bool match_plan_resolve(MatchPlan *plan, const Rules *rules, Error *error) {
    Setup *setup = &plan->setup;
    if (setup->seats == 0)
        setup->seats = rules->game.seats;
    for (int seat = 0; seat < setup_seats(setup); seat++)
        if (plan->seats[seat].weapon &&
            !rules_find_choice(rules, SECTION_WEAPON, plan->seats[seat].weapon,
                               &setup->weapons[seat], error))
            return false;
    if (plan->upgrades.count > 0)
        setup->upgrades = (Loadout){0};
    for (int i = 0; i < plan->upgrades.count; i++)
        if (!add_upgrade(&setup->upgrades, plan->upgrades.items[i], rules, error))
            return false;
    return true;
}

bool match_plan_is_modded(const MatchPlan *plan) {
    return !plan->rules || !rules_are_built_in(plan->rules) ||
           plan->layers.mods.count + plan->layers.sets.count > 0;
}

bool match_plan_has_files(const MatchPlan *plan) {
    const StringList mods = plan->layers.mods;
    bool has_files = plan->rules && !rules_are_piped(plan->rules) &&
                     (!rules_are_built_in(plan->rules) || mods.count > 0);
    for (int i = 0; i < mods.count; i++)
        has_files &= !rules_are_piped(mods.items[i]);
    return has_files;
}

// The script steers the seats before the first bot's.
ScriptLimits match_plan_script_limits(const MatchPlan *plan) {
    ScriptLimits limits = {.has_episodes = plan->has_episodes};
    while (limits.seats < setup_seats(&plan->setup) && !plan->seats[limits.seats].has_bot)
        limits.seats++;
    return limits;
}

SeatHolder match_plan_holder(const MatchPlan *plan, int seat, Driver otherwise) {
    SeatHolder holder = {.driver = otherwise};
    if (plan->seats[seat].has_bot) {
        holder.driver = DRIVER_BOT;
        snprintf(holder.player, sizeof holder.player, "%s", bot_names[plan->seats[seat].bot]);
    } else if (plan->input) {
        holder = (SeatHolder){"script", DRIVER_SCRIPT};
    }
    return holder;
}
