// Which of the account's files a confined guest keeps rights to. docs/hosting.md has the table.
#ifndef KIRIMAI_STORE_HOST_GRANTS_H
#define KIRIMAI_STORE_HOST_GRANTS_H

#include "store/fs/player.h"
#include "store/host/landlock.h"

// A right belongs to a file or folder that exists, so these make the folders that are missing.
//
// Reading the scores, and everyone's kept games.
void grant_results(Ruleset *ruleset);
// Writing the scores, and reading the folders of rules and the register.
void grant_shared_files(Ruleset *ruleset);
// Sockets, files and folders in that folder of the state folder.
void grant_sockets(Ruleset *ruleset, const char *folder);
void grant_own_files(Ruleset *ruleset, const Player *guest);

// Reading the file of those rules, and each that it builds on, wherever they are.
void grant_rules(Ruleset *ruleset, const char *name);
// The same for all that the menus offer.
void grant_mods(Ruleset *ruleset);
// Reading a file or a folder, but nothing of host/.
void grant_reading(Ruleset *ruleset, const char *path);

#endif
