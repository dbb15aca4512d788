#include "store/host/bans.h"

#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/text/fields.h"

enum { BANS_MAX_BYTES = 16 << 20 };

// One reading of the file.
typedef struct {
    Bans *bans;                 // gets each ban, or is NULL
    const Fingerprint *leaving; // the key whose lines are not copied, or NULL
    const Caller *coming;       // the ban that is added to the copy, or NULL
} Pass;

static bool bans_path(Path *path, Error *error) {
    return path_in(path, FOLDER_STATE, "host/bans", error);
}

// A blank line or a comment leaves the key empty.
static bool read_ban(Caller *ban, const char *line) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(line, "#"), line);
    const char *key = take_word(&rest);
    *ban = (Caller){0};
    text_copy_printable(ban->name, sizeof ban->name, text_trim(rest));
    return !*key || fingerprint_parse(&ban->key, key);
}

static bool take_lines(const Pass *pass, Lines *lines, FILE *out, Error *error) {
    for (const char *line; (line = lines_next(lines));) {
        Caller ban;
        if (!read_ban(&ban, line))
            return error_at(error, lines->name, lines->number,
                            "a ban begins with a fingerprint, as ssh-keygen -l prints it: "
                            "SHA256: and 43 characters");
        if (pass->bans && ban.key.text[0])
            bans_push(pass->bans, ban);
        if (out && !(pass->leaving && fingerprint_is_same(&ban.key, pass->leaving)))
            fprintf(out, "%s\n", line);
    }
    if (lines->failed)
        *error = lines->error;
    return !lines->failed;
}

// `out` may be NULL.
static bool run_pass(FILE *out, void *context, Error *error) {
    const Pass *pass = context;
    Path path;
    Lines lines;
    if (!bans_path(&path, error))
        return false;
    if (access(path.text, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR)) {
        if (!lines_open(&lines, path.text, BANS_MAX_BYTES, error))
            return false;
        const bool read = take_lines(pass, &lines, out, error);
        lines_close(&lines);
        if (!read)
            return false;
    }
    if (out && pass->coming)
        fprintf(out, "%s %s # %s\n", pass->coming->key.text, pass->coming->name,
                time_text_now().text);
    return true;
}

bool bans_load(Bans *bans, Error *error) {
    *bans = (Bans){0};
    return run_pass(NULL, &(Pass){.bans = bans}, error) &&
           (!bans->failed || error_out_of_memory(error));
}

const Caller *bans_find(const Bans *bans, const Fingerprint *key) {
    for (size_t i = 0; i < bans->count; i++)
        if (fingerprint_is_same(&bans->items[i].key, key))
            return &bans->items[i];
    return NULL;
}

static bool rewrite(Pass *pass, Error *error) {
    Path path;
    Lock lock = {0};
    const bool rewritten = bans_path(&path, error) && lock_take_beside(&lock, &path, error) &&
                           file_print_locked(&path, run_pass, pass, error);
    lock_release(&lock);
    return rewritten;
}

bool bans_add(const Caller *banned, Error *error) {
    return rewrite(&(Pass){.leaving = &banned->key, .coming = banned}, error);
}

bool bans_remove(const Fingerprint *key, Error *error) {
    return rewrite(&(Pass){.leaving = key}, error);
}
