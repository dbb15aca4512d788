// kirimai host: what an operator does about the guests and visitors of this account.
#include "cli/commands/commands.h"
#include "cli/output/who.h"
#include "cli/report.h"
#include "net/presence.h"
#include "store/guests/visitor.h"
#include "store/host/bans.h"
#include "store/host/forget.h"
#include "store/host/log.h"
#include "store/host/logins.h"
#include "store/host/register.h"

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static const char *name_or_key(const Caller *caller) {
    return caller->name[0] ? caller->name : caller->key.text;
}

// The operand is a nickname, or the fingerprint of someone who may have none.
static bool read_operand(Caller *caller, const char *operand, Error *error) {
    *caller = (Caller){0};
    if (strchr(operand, ':'))
        return fingerprint_parse(&caller->key, operand) ||
               error_set(error,
                         "\"%.70s\" is no fingerprint: one is SHA256: and 43 characters, as "
                         "\"kirimai host who\" prints it",
                         operand);
    text_copy_printable(caller->name, sizeof caller->name, operand);
    return player_check_name(operand, error);
}

static bool is_guest(const char *name) {
    const Player guest = player_beside_visitors(name, true);
    return player_has_files(&guest);
}

// Letter case does not count, but a guest who is spelt just so is not the visitor.
static bool find_visitor(Caller *caller, Suggestion *nearest) {
    Caller found = *caller;
    if (!register_find(&found, nearest) ||
        (caller->name[0] && strcmp(found.name, caller->name) != 0 && is_guest(caller->name)))
        return false;
    *caller = found;
    return true;
}

static bool refuse_stranger(const Caller *caller, const Suggestion *nearest, Error *error) {
    if (caller->key.text[0])
        return error_set(error, "no visitor has the key %s", caller->key.text);
    if (is_guest(caller->name))
        return error_set(error,
                         "%s is a guest or a --player, not a visitor: to keep a guest out, remove "
                         "their line from authorized_keys; their files are in players/",
                         caller->name);
    return error_set(error, "no visitor has the nickname \"%s\"%s", caller->name, nearest->advice);
}

// A visitor's sessions go by the key, since one of them may still be at the nickname prompt. A
// guest whose name a visitor has is NAME@guest.
static bool is_session_of(const Login *login, const Caller *caller) {
    return caller->key.text[0] ? fingerprint_is_same(&login->caller.key, &caller->key)
                               : strcmp(login->caller.name, caller->name) == 0;
}

static bool end_sessions(const Caller *caller, Dismissal why, size_t *count, Error *error) {
    Logins logins;
    const bool listed = logins_list(&logins, error);
    *count = 0;
    for (size_t i = 0; i < logins.count; i++)
        if (is_session_of(&logins.items[i], caller))
            logins.items[(*count)++] = logins.items[i];
    logins.count = *count;
    const bool ended = listed && logins_dismiss(&logins, why, error);
    logins_fini(&logins);
    return ended;
}

static bool kick(Caller *caller, Error *error) {
    Suggestion nearest = {.word = caller->name};
    const bool is_visitor = find_visitor(caller, &nearest);
    size_t count;
    if (!end_sessions(caller, DISMISSAL_KICKED, &count, error))
        return false;
    if (count == 0)
        return is_visitor || caller->key.text[0] || is_guest(caller->name)
                   ? error_set(error, "%s is not connected", name_or_key(caller))
                   : refuse_stranger(caller, &nearest, error);
    printf("Ended %zu session%s of %s.\n", count, plural(count), name_or_key(caller));
    return true;
}

static bool ban(Caller *caller, Error *error) {
    Suggestion nearest = {.word = caller->name};
    Bans bans;
    size_t count;
    if (!find_visitor(caller, &nearest) && !caller->key.text[0])
        return refuse_stranger(caller, &nearest, error);
    const bool loaded = bans_load(&bans, error), is_new = !bans_find(&bans, &caller->key);
    bans_fini(&bans);
    if (!loaded || (is_new && !bans_add(caller, error)))
        return false;
    if (is_new)
        host_log(LOG_BANNED, caller, "");
    if (!end_sessions(caller, DISMISSAL_BANNED, &count, error))
        return false;
    printf("%s %s%s%s, and ended %zu session%s.\n", is_new ? "Banned" : "Had already banned",
           caller->name, caller->name[0] ? " " : "", caller->key.text, count, plural(count));
    return true;
}

// The name's present holder comes first. Without a ban of theirs, it is the name that a key had
// when it was banned, and which may since have expired, or gone to another.
static bool find_ban(const Bans *bans, Caller *caller, Error *error) {
    Caller holder = *caller;
    register_find(&holder, NULL);
    const Caller *found = bans_find(bans, &holder.key);
    Suggestion nearest = {.word = caller->name};
    char keys[sizeof error->cause / 2] = "";
    size_t count = found ? 1 : 0;
    const bool goes_by_name = !found && caller->name[0];
    for (size_t i = 0; goes_by_name && i < bans->count; i++) {
        suggestion_offer(&nearest, bans->items[i].name);
        if (!text_equal_any_case(bans->items[i].name, caller->name))
            continue;
        found = &bans->items[i];
        text_add_item(keys, sizeof keys, ", ", found->key.text);
        count++;
    }
    if (!found)
        return error_set(error, "%s is not banned%s", name_or_key(caller), nearest.advice);
    if (count > 1)
        return error_set(error, "%zu banned keys have had the name %s; give one of them: %s", count,
                         caller->name, keys);
    *caller = *found;
    return true;
}

static bool unban(Caller *caller, Error *error) {
    Bans bans;
    const bool lifted = bans_load(&bans, error) && find_ban(&bans, caller, error) &&
                        bans_remove(&caller->key, error);
    bans_fini(&bans);
    if (!lifted)
        return false;
    host_log(LOG_UNBANNED, caller, "");
    printf("Lifted the ban on %s%s%s.\n", caller->name, caller->name[0] ? " " : "",
           caller->key.text);
    return true;
}

static bool forget(Caller *caller, Error *error) {
    Suggestion nearest = {.word = caller->name};
    Forgotten gone;
    size_t count;
    if (!find_visitor(caller, &nearest))
        return refuse_stranger(caller, &nearest, error);
    if (!end_sessions(caller, DISMISSAL_FORGOTTEN, &count, error) ||
        !visitor_forget(caller->name, &gone, error))
        return false;
    host_log(LOG_FORGOTTEN, caller, "");
    if (gone.shared_folders)
        printf("Forgot the key of %s. The files and scores stay: under 1.1 a guest of that name "
               "shared them.\n",
               caller->name);
    else
        printf("Forgot %s and their files. Removed %zu score%s, and their name from %zu game%s "
               "with others.\n",
               caller->name, gone.scores, plural(gone.scores), gone.seats, plural(gone.seats));
    return true;
}

// Its words need no quotes.
static bool say(const Options *options, Error *error) {
    char line[2 * NOTE_MAX_BYTES] = "";
    int reached;
    for (int i = 0; i < options->operand_count; i++)
        text_add_item(line, sizeof line, " ", options->operands[i]);
    if (!people_tell(line, &reached, error))
        return false;
    host_log(LOG_SAID, &(Caller){0}, line);
    printf("Told %d session%s.\n", reached, plural((size_t)reached));
    return true;
}

static bool act(const Options *options, Error *error) {
    static bool (*const on_someone[HOST_ACTION_COUNT])(Caller *, Error *) = {
        [HOST_KICK] = kick, [HOST_BAN] = ban, [HOST_UNBAN] = unban, [HOST_FORGET] = forget};
    Caller caller;
    if (options->host_action == HOST_WHO)
        return who_print(options->json, error);
    if (options->host_action == HOST_SAY)
        return say(options, error);
    return read_operand(&caller, options->operands[0], error) &&
           on_someone[options->host_action](&caller, error);
}

int command_host(const Options *options) {
    Error error;
    return act(options, &error) ? EXIT_SUCCESS : report_failure(&error);
}
