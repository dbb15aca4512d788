// What a Match is opened from: the command line and the menus each make one.
#ifndef KIRIMAI_MATCH_PLAN_H
#define KIRIMAI_MATCH_PLAN_H

#include "bots/bot.h"
#include "store/recording/recording.h"
#include "store/recording/script.h"
#include "store/rules/layers.h"

// Who takes one seat. With no bot, it follows the script, or else the keys if it is the viewer's.
typedef struct {
    bool has_bot;
    BotKind bot;
    const char *weapon; // a name, or NULL for the one in the Setup
} SeatPlan;

// The game that is to be played. It names things, since the rules have not been read yet.
typedef struct {
    const char *rules; // a name or a path, or NULL if only a recording has them
    Layers layers;     // over the rules
    // The Match fills this in, from the mods or a recording.
    char mods_label[sizeof((RecordingHeader){0}).mods];
    int assists;                // over those; rules with no name have them already
    uint64_t unassisted_digest; // of the rules under the assists; the Match fills it in
    Setup setup;                // with 0 seats for as many as the rules say
    SeatPlan seats[MAX_SEATS];
    StringList upgrades; // the names of those that the heroes start with
    int viewer;          // the seat that the keys steer, and that is drawn or printed
    const char *input;   // a script's path, or NULL
    bool has_episodes;   // the script may reset, save and load
    bool daily, is_practice;
    const char *record; // where to write a recording, or NULL
} MatchPlan;

// Fills in the Setup: the number of seats, and the places in these rules of what the plan names.
bool match_plan_resolve(MatchPlan *plan, const Rules *rules, Error *error);
// Whether its rules are other than built-in ones as they come.
bool match_plan_is_modded(const MatchPlan *plan);
// Whether its rules are read from files, which a modder may be editing. A pipe is no file.
bool match_plan_has_files(const MatchPlan *plan);
// What its script may hold, once it is resolved.
ScriptLimits match_plan_script_limits(const MatchPlan *plan);
// Who is to steer a seat. With no bot and no script, that is nobody by name, with this driver.
SeatHolder match_plan_holder(const MatchPlan *plan, int seat, Driver otherwise);

#endif
