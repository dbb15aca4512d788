#include "view/hud/speech.h"

// With a fight to watch as well, reading takes twice as long.
static int lingering_ticks(const Speech *speech, const Rules *rules) {
    return 2 * line_reading_ticks(&rules->lines[speech->line]);
}

void speech_advance(Speech *speech, const BossIntro *intro, const Rules *rules) {
    speech->ticks -= speech->ticks > 0;
    speech->is_on_card &= intro->act == ACT_CARD;
    if (intro->act != ACT_CARD || intro->ticks > 0 || speech->lines[intro->actor] == NONE)
        return;
    speech->line = speech->lines[intro->actor];
    speech->lines[intro->actor] = NONE;
    speech->ticks = lingering_ticks(speech, rules);
}

bool speech_is_new(const Speech *speech, const Rules *rules) {
    return speech->line != NONE && speech->ticks == lingering_ticks(speech, rules);
}
