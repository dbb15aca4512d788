// The bounds on what all visitors together can take of the host's machine. Keys cost nothing to
// make, so a limit for each visitor would bound nothing.
#ifndef KIRIMAI_STORE_GUESTS_VISITOR_LIMITS_H
#define KIRIMAI_STORE_GUESTS_VISITOR_LIMITS_H

#include "base/error.h"

// AddressSanitizer cannot live within a limit on memory. gcc and clang each have their own way to
// say that it is there.
#if defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER
#endif
#endif

// The most that one guest's runs, recordings, scores, profile, history and settings can come to
// (LIMITS in kirimai(6)).
enum { VISITOR_MAX_MIB = 137 };
// Those who fetch the scores or a recording have places of their own, so a full host still serves.
enum { VISITOR_MAX_READERS = 8 };

// The keys of visitors.ini, in the account's configuration folder.
typedef struct {
    int games;     // visitors connected at once, each of whom plays or watches one game
    int memory;    // MiB for all of their processes and the clocks that they start
    int disk;      // MiB for the account's state folder
    int nicknames; // visitors who have not expired
    int days;      // after a visitor's last visit, until their runs and recordings go
} VisitorLimits;

// Without the file it gives the defaults.
bool visitor_limits_load(VisitorLimits *limits, Error *error);
// Takes one of the places until the process ends, checks that the disk has room for all that those
// now connected could write, and limits this process and its children to their share of memory.
bool visitor_limits_enter(const VisitorLimits *limits, Error *error);
// The same for a reader, who writes nothing.
bool visitor_limits_enter_reader(Error *error);

#endif
