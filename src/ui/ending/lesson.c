#include "ui/ending/lesson.h"

#include <inttypes.h>

#include "match/answer.h"
#include "ui/wording.h"

static void add_answer(Menu *menu, const char *answer, int width) {
    const int first = menu->count;
    menu_add_wrapped(menu, "Answer", answer, width);
    for (int row = first; row < menu->count; row++)
        menu->rows[row].is_stressed = true;
}

// What felled the hero, and the answer to it. In a duel that is a rival, who needs no naming.
static void add_death(Menu *menu, const Match *match, const char *killer, int width) {
    const World *world = &match->game.world;
    const Rules *rules = world->rules;
    const Wound wound = match->tally.seats[match->plan.viewer].last_wound;
    Words words, maker;
    words_format(&words, "%s", wound.source ? words_for_enemy(rules, wound.source).text : killer);
    words_format(&maker, "from %s", words_for_enemy(rules, wound.maker).text);
    if (wound.maker != NONE && wound.maker != rules->game.hero)
        words_add_item(&words, maker.text);
    if (wound.source != rules->game.hero || !rules_are_versus(rules))
        menu_add_wrapped(menu, "Felled by", words.text, width);
    add_answer(menu, answer_to(wound, world_hero_rules(world, match->plan.viewer), rules), width);
}

// "14 in 9 hits: spearman 8, arrow 4, others 2", in at most two rows.
static Words words_for_damage(const SeatTally *tally, int hits, const Rules *rules) {
    enum { MOST_SOURCES = 4, MOST_LENGTH = 56 };
    const Counts counts = tally_damage(tally, rules), *damage = &counts;
    int64_t rest = 0;
    for (int i = 0; i < damage->count; i++)
        rest += damage->items[i].number;
    Words words, sources = {""}, item;
    words_format(&words, "%" PRId64 " in %d hit%s", rest, hits, hits == 1 ? "" : "s");
    for (int i = 0; i < int_min(damage->count, MOST_SOURCES); i++) {
        const char *name = damage->items[i].name;
        const bool is_rival =
            rules_are_versus(rules) && strcmp(name, rules->actors[rules->game.hero].name) == 0;
        words_format(&item, "%s %" PRId64, is_rival ? "rivals" : name, damage->items[i].number);
        if (i > 0 && strlen(words.text) + strlen(sources.text) + strlen(item.text) > MOST_LENGTH)
            break;
        words_add_item(&sources, item.text);
        rest -= damage->items[i].number;
    }
    words_format(&item, "others %" PRId64, rest);
    if (rest > 0)
        words_add_item(&sources, item.text);
    words_format(&words, "%s: %s", words.text, sources.text);
    return damage->count > 0 ? words : (Words){"none"};
}

// A tendency is twice as many one way as the other.
static Words words_for_parries(const SeatTally *tally) {
    const int64_t early = tally->early, late = tally->late;
    Words words;
    words_format(&words, "%" PRId64 " made, %" PRId64 " missed%s", tally->parries, early + late,
                 early + late == 0   ? ""
                 : late == 0         ? ": too early"
                 : early == 0        ? ": too late"
                 : early >= 2 * late ? ": mostly early"
                 : late >= 2 * early ? ": mostly late"
                                     : ": early and late");
    return words;
}

void menu_add_lesson(Menu *menu, const Match *match, const Summary *summary, const SeatTally *tally,
                     int width) {
    const Rules *rules = match->recording.rules;
    if (summary->killer)
        add_death(menu, match, summary->killer, width);
    else if (summary->outcome == OUTCOME_LOST && rules->game.lose_by_captains &&
             !rules_are_versus(rules) && summary->health > 0)
        add_answer(menu, "The battle is lost with your last captain, so stay near them.", width);
    if (tally)
        menu_add_wrapped(menu, "Damage", words_for_damage(tally, summary->hits_taken, rules).text,
                         width);
    else
        menu_add(menu, "Damage", "%d hit%s", summary->hits_taken,
                 summary->hits_taken == 1 ? "" : "s");
    if (tally && rules_buttons(rules) & BUTTON_GUARD)
        menu_add(menu, "Parries", "%s", words_for_parries(tally).text);
}
