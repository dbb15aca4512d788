#include "ui/match_plan.h"

#include "base/text.h"

static bool choose_weapon(int *weapon, const char *name, const Rules *rules, Error *error) {
    char offered[256] = "";
    for (*weapon = 0; *weapon < rules->weapon_count; ++*weapon) {
        const char *own = rules->weapons[*weapon].name;
        if (text_equal_any_case(own, name))
            return true;
        const size_t used = strlen(offered);
        snprintf(offered + used, sizeof offered - used, "%s%s", used ? ", " : "", own);
    }
    return *offered ? error_set(error, "%s has no weapon \"%s\"; it has %s", rules->game.name, name,
                                offered)
                    : error_set(error, "%s has no choice of weapon; try --rules journey",
                                rules->game.name);
}

// What an upgrade needs to be offered is not asked for, so that each can be tried alone.
static bool add_upgrade(Loadout *loadout, const char *name, const Rules *rules, Error *error) {
    Suggestion nearest = {.word = name};
    for (int i = 0; i < rules->upgrade_count; i++) {
        const UpgradeRules *upgrade = &rules->upgrades[i];
        if (text_equal_any_case(upgrade->name, name))
            return loadout->times[i]++ < upgrade->times ||
                   error_set(error, "the upgrade %s can be taken at most %d time%s", upgrade->name,
                             upgrade->times, upgrade->times == 1 ? "" : "s");
        suggestion_offer(&nearest, upgrade->name);
    }
    return rules->upgrade_count > 0 ? error_set(error, "%s has no upgrade \"%s\"%s",
                                                rules->game.name, name, nearest.advice)
                                    : error_set(error, "%s has no upgrades", rules->game.name);
}

bool match_plan_resolve(MatchPlan *plan, const Rules *rules, Error *error) {
    Setup *setup = &plan->setup;
    if (setup->seats == 0)
        setup->seats = rules->game.seats;
    for (int seat = 0; seat < setup_seats(setup); seat++)
        if (plan->seats[seat].weapon &&
            !choose_weapon(&setup->weapons[seat], plan->seats[seat].weapon, rules, error))
            return false;
    if (plan->upgrades.count > 0)
        setup->upgrades = (Loadout){0};
    for (int i = 0; i < plan->upgrades.count; i++)
        if (!add_upgrade(&setup->upgrades, plan->upgrades.items[i], rules, error))
            return false;
    return true;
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
