#include "ui/wording.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "settings/settings.h"
#include "store/rules/stand_ins.h"

void words_format(Words *words, const char *format, ...) {
    char whole[sizeof words->text + UTF8_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    text_copy_printable(words->text, sizeof words->text, whole);
}

void words_add_item(Words *words, const char *item) {
    words_format(words, "%s%s%s", words->text, words->text[0] ? ", " : "", item);
}

Words words_cut(Words words, int length) {
    if ((int)utf8_length(words.text) <= length)
        return words;
    const char *end = words.text;
    for (int kept = 0; kept < length - 3; kept++)
        utf8_next(&end);
    words_format(&words, "%.*s...", (int)(end - words.text), words.text);
    return words;
}

const char *message_without_folder(const char *message) {
    const size_t length = strcspn(message, ":");
    const char *slash = message[length] ? memrchr(message, '/', length) : NULL;
    return slash ? slash + 1 : message;
}

Words words_for_time(int64_t ticks) {
    const int64_t seconds = ticks / TICKS_PER_SECOND;
    Words words;
    snprintf(words.text, sizeof words.text, "%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
    return words;
}

Words words_for_run(const RunSummary *run, int width) {
    enum { LEAST_OF_NAME = 10 };
    if (run->trouble.message[0])
        return (Words){"A run that cannot be opened"};
    char wave[24] = "";
    if (run->wave > 0)
        snprintf(wave, sizeof wave, ", %s %d", run->wave_noun, run->wave);
    Words name, rest;
    words_format(&name, "%s%s", run->header.daily ? "daily " : "",
                 score_rules_name(&run->header).text);
    words_format(&rest, "%s, %s%s, at %s%s", setup_seats(&run->header.setup) > 1 ? " together" : "",
                 run->header.difficulty, wave, words_for_time(run->ticks).text,
                 run->is_in_play ? ", open elsewhere" : "");
    name = words_cut(name, int_max(width - (int)utf8_length(rest.text), LEAST_OF_NAME));
    words_format(&name, "%s%s", name.text, rest.text);
    return words_cut(name, width);
}

Words words_for_run_in_brief(const RunSummary *run) {
    Words words = {"an unfinished run"};
    if (!run->trouble.message[0])
        words_format(&words, "%s, at %s", score_rules_name(&run->header).text,
                     words_for_time(run->ticks).text);
    return words;
}

Words words_for_daily(const char *rules) {
    Words words;
    words_format(&words, "The same %s for everyone, until midnight UTC.", rules);
    return words;
}

Words words_for_enemy(const Rules *rules, int actor) {
    actor = actor_original(actor, rules);
    const ActorRules *own = &rules->actors[actor];
    bool has_own_title = own->look.title[0];
    for (int id = 0; id < actor; id++)
        has_own_title &= strcmp(rules->actors[id].look.title, own->look.title) != 0;
    Words words;
    text_copy_printable(words.text, sizeof words.text, has_own_title ? own->look.title : own->name);
    return words;
}

const char *weapon_label(const WeaponRules *weapon) {
    return weapon->label[0] ? weapon->label : weapon->name;
}

Words words_for_setup(const Rules *rules, const Setup *setup, int seat) {
    Words words = {""};
    words_add_item(&words, rules->difficulty.name);
    if (rules->weapon_count > 0)
        words_add_item(&words, rules->weapons[setup->weapons[seat]].name);
    return words;
}

Words words_for_ordinal(size_t number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const size_t last = number % 10, tens = number / 10 % 10;
    Words words;
    words_format(&words, "%zu%s", number,
                 endings[last < COUNT_OF(endings) && tens != 1 ? last : 0]);
    return words;
}

Words words_for_rule(const DifficultyRules *difficulty) {
    Words words;
    words_format(&words, "%s%s%s", difficulty->label,
                 difficulty->label[0] && difficulty->text[0] ? ": " : "", difficulty->text);
    return words;
}

Words words_for_best_wins(const Profile *profile, const Rules *rules) {
    int best[MAX_WEAPONS];
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        best[weapon] = profile_best_rank(profile, rules->game.name, rules, weapon);
    Words words = {""}, win;
    for (int rank = rules->difficulty_count - 1; rank >= 0; rank--)
        for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
            if (best[weapon] != rank)
                continue;
            words_format(&win, "%s on %s", rules->weapons[weapon].name,
                         rules->difficulties[rank].name);
            words_add_item(&words, win.text);
        }
    return words;
}

Words words_for_mode(const LobbyState *game) {
    Words words;
    words_format(&words, "%s%s", game->rules, game->is_lone || game->is_duel ? "" : " co-op");
    return words;
}

Words words_for_all_players(const LobbyState *game) {
    Words words = {""};
    for (int i = 0; i < game->seat_count; i++)
        if (seat_has_player(&game->seats[i]))
            words_add_item(&words, game->seats[i].name);
    return words;
}

Words words_for_players(const LobbyState *game) {
    return words_cut(words_for_all_players(game), 16);
}

Words words_for_game(const LobbyState *game) {
    const Words mode = words_for_mode(game);
    Words words;
    if (game->state == GAME_WAITING)
        words_format(&words, "%s, waiting for %d", mode.text,
                     game->seat_count - lobby_count_connected(game));
    else if (game->state == GAME_OVER)
        words_format(&words, "%s, just ended", mode.text);
    else if (game->wave > 0)
        words_format(&words, "%s, %s %d", mode.text, wave_noun(game->is_duel, game->has_stages),
                     game->wave);
    else
        words_format(&words, "%s, at %s", mode.text, words_for_time(game->ticks).text);
    return words;
}

Words words_for_crowd(const LobbyState *games, size_t count) {
    int waiting = 0, playing = 0;
    for (size_t i = 0; i < count; i++) {
        const LobbyState *game = &games[i];
        waiting += game->state == GAME_WAITING ? lobby_count_connected(game) : 0;
        playing += game->state == GAME_PLAYING ? lobby_count_connected(game) : 0;
    }
    Words words;
    words_format(&words, "%d waiting, %d playing", waiting, playing);
    return words;
}

static Words with_assists(Words columns, const char *assists, AssistsColumn column) {
    Words words = columns;
    if (column != ASSISTS_NONE)
        words_format(&words, "%s %-*s", columns.text, (int)column,
                     strlen(assists) > column ? "both" : assists);
    return words;
}

Words words_for_score_columns(AssistsColumn column) {
    return with_assists((Words){"  #     score wave end    time speed"}, "assist", column);
}

Words words_for_score(const ScoreEntry *entry, size_t rank, AssistsColumn column) {
    const Ending *ending = &entry->ending;
    char wave[16] = "-", speed[16] = "";
    if (ending->wave > 0)
        snprintf(wave, sizeof wave, "%d", ending->wave);
    if (entry->header.speed < FULL_SPEED)
        snprintf(speed, sizeof speed, "%d%%", entry->header.speed);
    Words words;
    snprintf(words.text, sizeof words.text, "%3zu %9" PRId64 " %4s %-4s %6.24s %5s", rank,
             ending->score, wave, outcome_names[ending->outcome],
             words_for_time(ending->ticks).text, speed);
    return with_assists(words, entry->header.assists, column);
}
