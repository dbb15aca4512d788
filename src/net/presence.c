#include "net/presence.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "net/socket.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/text/fields.h"

#define CARD_SUFFIX ".card"

// A card always has this size, so that one write replaces it.
enum { CARD_BYTES = 256, MOST_LISTED = 2000 };

const char *const activity_names[] = {"arriving", "menus", "lobby",    "alone",       "waiting",
                                      "co-op",    "duel",  "watching", "challenging", NULL};
static const char *const note_names[] = {"say",  "challenge", "accepted", "declined",
                                         "busy", "too-soon",  "off",      NULL};

// The open folder of cards and sockets.
typedef struct {
    Path path;
    int fd;
    uint32_t host; // another machine's sockets refuse connections from here, so they are left alone
} Folder;

typedef struct {
    char text[32 + sizeof CARD_SUFFIX];
} EntryName;

static bool folder_open(Folder *folder) {
    Error ignored;
    folder->host = this_host();
    folder->fd = path_in(&folder->path, FOLDER_STATE, PEOPLE_DIR, &ignored)
                     ? open(folder->path.text, O_RDONLY | O_DIRECTORY)
                     : -1;
    return folder->fd >= 0;
}

static EntryName name_of(const Folder *folder, uint64_t id, const char *suffix) {
    EntryName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64 ".%08" PRIx32 "%s", id, folder->host,
             suffix);
    return name;
}

static void remove_entries(const Folder *folder, uint64_t id) {
    unlinkat(folder->fd, name_of(folder, id, "").text, 0);
    unlinkat(folder->fd, name_of(folder, id, CARD_SUFFIX).text, 0);
}

static bool reach(const Folder *folder, int fd, uint64_t id) {
    return datagram_connect(fd, folder->path.text, folder->fd, name_of(folder, id, "").text);
}

static uint64_t take_number(char **rest, uint64_t most) {
    uint64_t number;
    return text_to_unsigned(take_column(rest), most, &number) ? number : 0;
}

// A card that is still empty, or makes no sense, is of someone who is arriving.
static Person parse_card(uint64_t id, char *rest) {
    Person person = {.id = id};
    const int activity = text_index(activity_names, take_column(&rest));
    if (activity < 0)
        return person;
    person.activity = (Activity)activity;
    person.pid = (int)take_number(&rest, INT32_MAX);
    person.since = (Micros)take_number(&rest, INT64_MAX);
    person.takes_challenges = take_number(&rest, 1);
    person.rival = take_number(&rest, UINT64_MAX);
    text_copy_printable(person.code.text, sizeof person.code.text, take_column(&rest));
    text_copy_printable(person.rules, sizeof person.rules, take_column(&rest));
    text_copy_printable(person.name, sizeof person.name, take_column(&rest));
    return person;
}

// A socket is made before its card, so a card whose socket refuses is surely a dead process's.
static bool look_up(const Folder *folder, int probe, uint64_t id, Person *person) {
    if (!reach(folder, probe, id)) {
        if (errno == ECONNREFUSED || errno == ENOENT)
            remove_entries(folder, id);
        return false;
    }
    char card[CARD_BYTES + 1] = "";
    const int fd = openat(folder->fd, name_of(folder, id, CARD_SUFFIX).text,
                          O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (fd < 0)
        return false;
    const bool is_read = read(fd, card, CARD_BYTES) >= 0;
    close(fd);
    *person = parse_card(id, card);
    return is_read;
}

People people_list(void) {
    People all = {0};
    Folder folder;
    if (!folder_open(&folder))
        return all;
    DIR *dir = fdopendir(folder.fd);
    if (!dir) {
        close(folder.fd);
        return all;
    }
    const int probe = datagram_open();
    for (const struct dirent *entry; all.count < MOST_LISTED && (entry = readdir(dir));) {
        const uint64_t id =
            strstr(entry->d_name, CARD_SUFFIX) ? strtoull(entry->d_name, NULL, 16) : 0;
        Person person;
        if (id && strcmp(entry->d_name, name_of(&folder, id, CARD_SUFFIX).text) == 0 &&
            look_up(&folder, probe, id, &person))
            people_push(&all, person);
    }
    close(probe);
    closedir(dir);
    return all;
}

bool people_find(uint64_t id, Person *person) {
    Folder folder;
    if (!folder_open(&folder))
        return false;
    const int probe = datagram_open();
    const bool found = look_up(&folder, probe, id, person);
    close(probe);
    close(folder.fd);
    return found;
}

static bool are_all_alive(const Folder *folder, const People *people) {
    const int probe = datagram_open();
    size_t alive = 0;
    while (alive < people->count && reach(folder, probe, people->items[alive].id))
        alive++;
    close(probe);
    return alive == people->count;
}

bool roster_refresh(Roster *roster) {
    Folder folder;
    struct stat status = {0};
    const time_t now = time(NULL);
    bool is_current = false;
    if (folder_open(&folder)) {
        is_current = fstat(folder.fd, &status) == 0 && roster->stamp &&
                     status.st_mtime == roster->stamp && are_all_alive(&folder, &roster->people);
        close(folder.fd);
    }
    if (is_current)
        return false;
    people_fini(&roster->people);
    *roster = (Roster){people_list(), status.st_mtime < now - 1 ? status.st_mtime : 0};
    return true;
}

ActivityText person_activity(const Person *person) {
    static const char *const phrases[ACTIVITY_COUNT] = {
        [ACTIVITY_ARRIVING] = "arriving",
        [ACTIVITY_MENUS] = "in the menus",
        [ACTIVITY_LOBBY] = "in the lobby",
        [ACTIVITY_ALONE] = "playing alone",
        [ACTIVITY_WAITING] = "waiting for players",
        [ACTIVITY_CO_OP] = "playing co-op",
        [ACTIVITY_DUEL] = "in a duel",
        [ACTIVITY_WATCHING] = "watching a game",
        [ACTIVITY_CHALLENGING] = "challenging someone",
    };
    const bool is_co_op = person->activity == ACTIVITY_CO_OP;
    ActivityText words;
    if (person->rules[0] && (is_co_op || person->activity == ACTIVITY_ALONE))
        snprintf(words.text, sizeof words.text, "playing %s%s", person->rules,
                 is_co_op ? " co-op" : "");
    else
        snprintf(words.text, sizeof words.text, "%s", phrases[person->activity]);
    return words;
}

// What a stopped process leaves unread counts against the socket that sent it, so each note has a
// socket of its own.
bool note_send(uint64_t to, const Note *note) {
    Folder folder;
    if (!folder_open(&folder))
        return false;
    char line[NOTE_MAX_BYTES + 64];
    const int size = snprintf(line, sizeof line, "%s\t%" PRIu64 "\t%s", note_names[note->kind],
                              note->from, note->text);
    const int fd = datagram_open();
    const bool is_sent = reach(&folder, fd, to) && socket_write(fd, line, (size_t)size) == size;
    close(fd);
    close(folder.fd);
    return is_sent;
}

bool people_tell(const char *line, int *reached, Error *error) {
    Note note = {.kind = NOTE_SAY};
    *reached = 0;
    if (strlen(line) > NOTE_MAX_BYTES)
        return error_set(error, "the line is too long: keep within %d bytes", NOTE_MAX_BYTES);
    if (!line[strspn(line, " \t\r\n")])
        return error_set(error, "the line is blank");
    text_copy_printable(note.text, sizeof note.text, line);
    People all = people_list();
    for (size_t i = 0; i < all.count; i++)
        *reached += note_send(all.items[i].id, &note);
    people_fini(&all);
    return true;
}

void presence_open(Presence *presence) {
    Folder folder;
    Path inside;
    Error ignored;
    *presence = (Presence){.self = {.id = recording_fresh_id() | 1, .pid = (int)getpid()}};
    if (!path_in(&inside, FOLDER_STATE, PEOPLE_DIR "/card", &ignored) ||
        !file_make_folders(&inside, &ignored) || !folder_open(&folder))
        return;
    const uint64_t id = presence->self.id;
    presence->socket = datagram_open();
    const bool is_bound =
        fchmod(folder.fd, S_IRWXU) == 0 &&
        datagram_bind(presence->socket, folder.path.text, folder.fd, name_of(&folder, id, "").text);
    presence->card = is_bound ? openat(folder.fd, name_of(&folder, id, CARD_SUFFIX).text,
                                       O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR)
                              : -1;
    presence->is_open = presence->card >= 0;
    if (!presence->is_open) {
        remove_entries(&folder, id);
        close(presence->socket);
    }
    close(folder.fd);
}

void presence_close(Presence *presence) {
    Folder folder;
    if (!presence->is_open)
        return;
    if (folder_open(&folder)) {
        remove_entries(&folder, presence->self.id);
        close(folder.fd);
    }
    close(presence->socket);
    close(presence->card);
    *presence = (Presence){0};
}

static bool says_the_same(const Person *a, const Person *b) {
    return a->activity == b->activity && a->takes_challenges == b->takes_challenges &&
           a->rival == b->rival && strcmp(a->code.text, b->code.text) == 0 &&
           strcmp(a->rules, b->rules) == 0 && strcmp(a->name, b->name) == 0;
}

void presence_show(Presence *presence, const Person *self) {
    if (!presence->is_open || says_the_same(self, &presence->self))
        return;
    Person shown = *self;
    shown.id = presence->self.id;
    shown.pid = presence->self.pid;
    shown.since = clock_now();
    presence->self = shown;
    char card[CARD_BYTES] = "";
    snprintf(card, sizeof card, "%s\t%d\t%" PRId64 "\t%d\t%" PRIu64 "\t%s\t%s\t%s",
             activity_names[shown.activity], shown.pid, shown.since, shown.takes_challenges,
             shown.rival, shown.code.text, shown.rules, shown.name);
    const ssize_t written = pwrite(presence->card, card, sizeof card, 0);
    (void)written; // On a full disk the player goes unseen, and still gets the operator's line.
    Folder folder;
    if (folder_open(&folder)) { // Rosters go by the folder's date.
        futimens(folder.fd, NULL);
        close(folder.fd);
    }
}

int presence_fd(const Presence *presence) {
    return presence->is_open ? presence->socket : -1;
}

bool presence_receive(const Presence *presence, Note *note) {
    char line[NOTE_MAX_BYTES + 64] = "", *rest = line;
    if (!presence->is_open || socket_read(presence->socket, line, sizeof line - 1) <= 0)
        return false;
    const int kind = text_index(note_names, take_column(&rest));
    if (kind < 0)
        return false;
    *note = (Note){.kind = (NoteKind)kind, .from = take_number(&rest, UINT64_MAX)};
    text_copy_printable(note->text, sizeof note->text, rest);
    return true;
}
