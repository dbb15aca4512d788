#include "match/record.h"

#include "store/fs/files.h"
#include "store/rules/assists.h"
#include "store/rules/source.h"

SeatHolder match_holder(const Match *match, int seat) {
    return recording_has_begun(&match->recording)
               ? recording_holder(&match->recording, seat, match->game.ticks)
               : match_plan_holder(&match->plan, seat, DRIVER_KEYS);
}

bool match_begin_recording(Match *match, bool is_stepped, Error *error) {
    const MatchPlan *plan = &match->plan;
    const Driver keys = is_stepped ? DRIVER_STEP : DRIVER_KEYS;
    RecordingHeader header = {.program = PACKAGE_VERSION,
                              .rules_digest = plan->unassisted_digest,
                              .built_in = !match_plan_is_modded(plan),
                              .daily = plan->daily,
                              .driver = match_plan_holder(plan, plan->viewer, keys).driver};
    memcpy(header.mods, plan->mods_label, sizeof header.mods);
    NumberText room;
    if (plan->assists)
        text_copy_printable(header.assists, sizeof header.assists,
                            field_format(&assists_field, NOTATION_RECORD, &plan->assists, &room));
    if (!recording_begin(&match->recording, header, &match->game, error))
        return false;
    // A seat that is given to nobody is the header's player's.
    const int seats = match->game.world.seats.count;
    for (int seat = 0; seats > 1 && seat < seats; seat++) {
        const SeatHolder holder = match_plan_holder(plan, seat, keys);
        if (holder.driver != keys && !recording_seat(&match->recording, seat, holder, error))
            return false;
    }
    return true;
}

static bool is_file_of_rules(const char *path, const char *name) {
    Path file;
    return rules_find_file(&file, name) && file_is_same(path, file.text);
}

static bool reads_file(const MatchPlan *plan, const char *path) {
    bool reads =
        file_is_same(path, plan->input) || (plan->rules && is_file_of_rules(path, plan->rules));
    for (int i = 0; i < plan->layers.mods.count; i++)
        reads |= is_file_of_rules(path, plan->layers.mods.items[i]);
    return reads;
}

bool match_open_record_file(Match *match, Error *error) {
    const MatchPlan *plan = &match->plan;
    if (!plan->record)
        return true;
    if (reads_file(plan, plan->record))
        return error_at(error, plan->record, 0,
                        "the game reads this file, so --record will not write over it");
    return recording_file_open(&match->file, plan->record, &match->recording, error);
}

void match_flush_record_file(Match *match) {
    if (!recording_file_flush(&match->file, &match->recording, &match->unwritten))
        recording_file_close(&match->file);
}

void match_record_tick(Match *match) {
    Recording *recording = &match->recording;
    if (!recording_has_begun(recording))
        return;
    if (recording_add_input(recording, &match->game, match->input, &match->unrecorded)) {
        if (recording_is_due(recording, &match->file.written))
            match_flush_record_file(match);
    } else if (match->file.is_open) {
        match->unwritten = match->unrecorded;
        match_flush_record_file(match);
        recording_file_close(&match->file);
    }
}
