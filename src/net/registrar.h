// Gives a new visitor a nickname. That writes the register and may clear away an expired visitor,
// for which a confined process has no right. So it is done by a small process that stays
// unconfined, hears nothing but nicknames, and can name only the key that it was started for.
#ifndef KIRIMAI_NET_REGISTRAR_H
#define KIRIMAI_NET_REGISTRAR_H

#include "store/guests/visitor.h"

// A visitor's way to that process.
typedef struct {
    int channel;
} Registrar;

// What came of asking for a nickname. After a refusal, another may be tried.
typedef enum { NAMING_DONE, NAMING_REFUSED, NAMING_FAILED } Naming;

// The process ends once the visitor has a nickname or has left.
bool registrar_start(Registrar *registrar, const Visitor *visitor, Error *error);
// Waits for the answer. Once it is done, the visitor has the nickname and the channel is closed.
Naming registrar_ask(Registrar *registrar, Visitor *visitor, const char *nickname, Error *error);

#endif
