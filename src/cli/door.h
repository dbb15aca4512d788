// How a guest or a visitor comes in and goes out: the bans, the session's record, the log and the
// message of the day. Once they are in, none of the host's own files is opened again. A process has
// one caller, so this module keeps it.
#ifndef KIRIMAI_CLI_DOOR_H
#define KIRIMAI_CLI_DOOR_H

#include "net/wish.h"
#include "store/guests/visitor.h"

// A refusal is logged, and its error is fit for the caller to read.
bool door_admit_visitor(Visitor *visitor, const VisitorWish *wish, Error *error);
bool door_admit_guest(const Player *guest, Error *error);
// Of a new visitor, who came without one.
void door_note_name(const char *nickname);
// For whoever was admitted, or else empty.
const char *door_motd(void);
// Logs the departure of whoever was admitted. If the host has ended the session, it returns the
// reason in words for them, and otherwise NULL.
const char *door_leave(const char *why);

#endif
