// The larger parts of rules_warn, each in a file of its own.
#ifndef KIRIMAI_STORE_RULES_WARNINGS_H
#define KIRIMAI_STORE_RULES_WARNINGS_H

#include "store/rules/check.h"
#include "store/rules/family.h"

// In warnings_causes.c.
void warn_of_trigger(const Family *family, int index);
void warn_of_status(const Family *family, int index);
// For an actor, an upgrade, a weapon or a status.
void warn_of_listed_triggers(const Family *family, int index);

// In warnings_endless.c.
void warn_of_endless_rooms(const Rules *rules, const Usage *usage, Draft *draft);

#endif
