// A session among the others on its host. It keeps its card up, and takes challenges and the
// operator's lines under every screen, so that no screen needs to know of them.
#ifndef KIRIMAI_UI_TOGETHER_COMPANY_H
#define KIRIMAI_UI_TOGETHER_COMPANY_H

#include "net/challenges.h"
#include "ui/loop.h"
#include "ui/together/news.h"
#include "ui/wording.h"

// See session.h.
typedef struct Session Session;

// All zeros is a session that nobody sees.
typedef struct {
    Presence presence;
    Challenges challenges;
    News news;
    Activity pastime; // what the player is doing while there is no fight
} Company;

// Their name, cut short for a row or the bottom line.
Words words_for_name(const Person *person);

// Before the loop sleeps, and after the screen has drawn.
void company_prepare(Session *session);
// After a LOOP_WAKE.
void company_wake(Session *session);
// Returns whether the key answered a challenge.
bool company_take_key(Session *session, Key key);
// Accepts the challenge that has come, and calls the player away to it. See screen_accept.
void company_accept(Session *session);

#endif
