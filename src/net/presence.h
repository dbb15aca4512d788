// Who is connected to this account, and short notes between their processes. Each process has a
// card, which says who it is and what it is doing, and a datagram socket. See docs/protocol.md.
#ifndef KIRIMAI_NET_PRESENCE_H
#define KIRIMAI_NET_PRESENCE_H

#include "net/lobby_state.h"
#include "timing/clock.h"

// In the state folder, among the games' sockets, where a confined process may write.
#define PEOPLE_DIR "games/.people"

// What someone is doing.
typedef enum {
    ACTIVITY_ARRIVING, // has no name yet
    ACTIVITY_MENUS,
    ACTIVITY_LOBBY,
    ACTIVITY_ALONE,
    ACTIVITY_WAITING,
    ACTIVITY_CO_OP,
    ACTIVITY_DUEL,
    ACTIVITY_WATCHING,
    ACTIVITY_CHALLENGING,
    ACTIVITY_COUNT
} Activity;

// One word for each, as cards and JSON have it. The list ends with NULL.
extern const char *const activity_names[];

// What a process says of itself. Its texts are printable, and nothing more is known of them.
typedef struct {
    uint64_t id;  // of the process, and never 0
    int pid;      // only the process's own word, so send it no signal
    Micros since; // when it last changed
    Activity activity;
    bool takes_challenges;
    uint64_t rival;                       // the id of the one whom it challenges, or 0...
    GameCode code;                        // ...and the game in which it waits for them
    char rules[NAME_SIZE];                // of its game, if others may watch that
    char name[PLAYER_NAME_MAX_BYTES + 1]; // Player.name, or empty while it is arriving
} Person;

ARRAY_TYPE(People, people, Person)

// Every live process, in no order. It removes what the dead have left. The caller calls
// people_fini.
People people_list(void);
// Returns false if that process has gone.
bool people_find(uint64_t id, Person *person);

// A list of everyone that is kept up. All zeros is an empty one. Its owner calls people_fini.
typedef struct {
    People people;
    time_t stamp; // of the folder when it was read, or 0 if that is too recent to go by
} Roster;

// While nobody comes, goes or does something else, this reads no card. Returns whether it did.
bool roster_refresh(Roster *roster);

// "in the lobby", "playing journey" and the like.
typedef struct {
    char text[NAME_SIZE + 32];
} ActivityText;

ActivityText person_activity(const Person *person);

// What a note says.
typedef enum {
    NOTE_SAY,       // its text is the operator's line
    NOTE_CHALLENGE, // the sender's card has the rest
    NOTE_ACCEPTED,  // this and the rest answer a challenge
    NOTE_DECLINED,
    NOTE_BUSY,
    NOTE_TOO_SOON,
    NOTE_CHALLENGES_OFF,
    NOTE_COUNT
} NoteKind;

enum { NOTE_MAX_BYTES = 240 };

// One datagram.
typedef struct {
    NoteKind kind;
    uint64_t from; // or 0 for the operator
    char text[NOTE_MAX_BYTES + 1];
} Note;

// It never waits, and fails if that process has gone or has left too many unread.
bool note_send(uint64_t to, const Note *note);
// Shows everyone the line, and counts the processes that it reached. It refuses one that is blank
// or longer than NOTE_MAX_BYTES.
bool people_tell(const char *line, int *reached, Error *error);

// This process, as the others find it. All zeros is one that they do not.
typedef struct {
    bool is_open;
    int socket, card;
    Person self;
} Presence;

// If it cannot be opened, the player goes unseen and the rest of these do nothing.
void presence_open(Presence *presence);
void presence_close(Presence *presence);
// It fills in `id`, `pid` and `since`, and writes the card only if something else has changed.
void presence_show(Presence *presence, const Person *self);
// Readable while a note waits, or -1.
int presence_fd(const Presence *presence);
// Takes one datagram, and returns false if there was none or it was no note. The text is printable.
bool presence_receive(const Presence *presence, Note *note);

#endif
