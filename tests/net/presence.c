// Cards, notes and challenges, between several presences of one process.
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/challenges.h"
#include "support/home.h"
#include "support/test.h"

typedef struct {
    Presence presence;
    Challenges challenges;
} Someone;

static Micros now = SECOND;

static void show(Someone *someone, const char *name, Activity activity, uint64_t rival) {
    Person self = {.activity = activity, .takes_challenges = true, .rival = rival};
    snprintf(self.name, sizeof self.name, "%s", name);
    presence_show(&someone->presence, &self);
}

static Someone arrive(const char *name) {
    Someone someone = {0};
    presence_open(&someone.presence);
    show(&someone, name, ACTIVITY_LOBBY, 0);
    return someone;
}

static void hear(Someone *someone) {
    for (Note note; presence_receive(&someone->presence, &note);)
        challenges_hear(&someone->challenges, &someone->presence.self, &note, now);
}

static void look(Someone *someone) {
    challenges_look(&someone->challenges, &someone->presence.self, now);
}

static void ask(Someone *from, const Someone *to) {
    from->challenges.rival = to->presence.self;
    show(from, from->presence.self.name, ACTIVITY_CHALLENGING, to->presence.self.id);
    challenges_ask(&from->challenges, &from->presence.self, now);
}

static Reply challenge(Someone *from, Someone *to) {
    ask(from, to);
    hear(to);
    hear(from);
    return from->challenges.reply;
}

static void answer(Someone *someone, NoteKind kind) {
    challenges_answer(&someone->challenges, &someone->presence.self, kind, now);
}

static size_t count_people(void) {
    People all = people_list();
    const size_t count = all.count;
    people_fini(&all);
    return count;
}

TEST(a_process_that_dies_leaves_nothing_behind) {
    home_make();
    if (fork() == 0)
        _exit(!arrive("ann").presence.is_open);
    int status;
    wait(&status);
    ck_assert_int_eq(status, 0);
    ck_assert_int_ne(rmdir(home_path(PEOPLE_DIR).text), 0);
    ck_assert_uint_eq(count_people(), 0);
    ck_assert_int_eq(rmdir(home_path(PEOPLE_DIR).text), 0);
}

TEST(another_hosts_card_is_neither_listed_nor_removed) {
    home_make();
    arrive("ann");
    const Path card = home_path(PEOPLE_DIR "/0000000000000001.00000000.card");
    write_file(&card, "lobby", 5);
    ck_assert_uint_eq(count_people(), 1);
    ck_assert_int_eq(access(card.text, F_OK), 0);
}

static void backdate_folder(void) {
    const struct timespec long_ago[2] = {{.tv_sec = 1000}, {.tv_sec = 1000}};
    ck_assert_int_eq(utimensat(AT_FDCWD, home_path(PEOPLE_DIR).text, long_ago, 0), 0);
}

TEST(a_roster_is_read_again_only_for_a_change_or_a_death) {
    home_make();
    Someone ann = arrive("ann");
    Roster roster = {0};
    backdate_folder();
    ck_assert(roster_refresh(&roster) && !roster_refresh(&roster));
    show(&ann, "ann", ACTIVITY_DUEL, 0);
    ck_assert(roster_refresh(&roster));
    show(&ann, "ann", ACTIVITY_MENUS, 0);
    ck_assert(roster_refresh(&roster));
    ck_assert_int_eq(roster.people.items[0].activity, ACTIVITY_MENUS);
    backdate_folder();
    ck_assert(roster_refresh(&roster));
    close(ann.presence.socket);
    ck_assert(roster_refresh(&roster));
    ck_assert_uint_eq(roster.people.count, 0);
    people_fini(&roster.people);
}

TEST(a_line_reaches_all_who_read_and_never_waits_for_one_who_does_not) {
    home_make();
    const Someone ann = arrive("ann"), stopped = arrive("bob");
    int reached = 2;
    Error error;
    Note note;
    for (int i = 0; i < 10000 && reached == 2; i++) {
        REQUIRE(people_tell("back\x1b soon", &reached, &error));
        REQUIRE(presence_receive(&ann.presence, &note));
        REQUIRE(note.kind == NOTE_SAY && strcmp(note.text, "back? soon") == 0);
    }
    ck_assert_int_eq(reached, 1);
    ck_assert(people_find(stopped.presence.self.id, &(Person){0}));
}

TEST(a_blank_or_long_line_is_refused) {
    char line[NOTE_MAX_BYTES + 2] = "";
    int reached;
    Error error;
    home_make();
    ck_assert(!people_tell(" \n", &reached, &error));
    ASSERT_CONTAINS(error.message, "blank");
    memset(line, 'x', NOTE_MAX_BYTES + 1);
    ck_assert(!people_tell(line, &reached, &error));
    ASSERT_CONTAINS(error.message, "too long");
    ck_assert(people_tell(line + 1, &reached, &error));
}

TEST(one_who_is_declined_waits_twice_as_long_each_time_even_in_a_new_connection) {
    home_make();
    Someone bob = arrive("bob");
    for (Micros wait = CHALLENGE_FIRST_WAIT; wait <= 8 * CHALLENGE_FIRST_WAIT; wait *= 2) {
        Someone ann = arrive("ann");
        ck_assert_int_eq(challenge(&ann, &bob), REPLY_AWAITED);
        answer(&bob, NOTE_DECLINED);
        hear(&ann);
        ck_assert_int_eq(ann.challenges.reply, REPLY_DECLINED);
        now += wait - 1;
        ck_assert_int_eq(challenge(&ann, &bob), REPLY_TOO_SOON);
        ck_assert(!challenges_await_answer(&bob.challenges));
        now++;
    }
}

TEST(a_crowd_is_shown_one_at_a_time_with_a_rest_between) {
    home_make();
    Someone ann = arrive("ann"), bob = arrive("bob"), cy = arrive("cy");
    ck_assert_int_eq(challenge(&ann, &bob), REPLY_AWAITED);
    ck_assert_int_eq(challenge(&cy, &bob), REPLY_BUSY);
    show(&ann, "ann", ACTIVITY_LOBBY, 0);
    look(&bob);
    ck_assert(!challenges_await_answer(&bob.challenges));
    ck_assert_int_eq(challenge(&cy, &bob), REPLY_TOO_SOON);
    now += CHALLENGE_QUIET;
    ck_assert_int_eq(challenge(&cy, &bob), REPLY_AWAITED);
    ck_assert_str_eq(bob.challenges.challenger.name, "cy");
}

TEST(a_challenge_that_replaces_a_withdrawn_one_before_that_is_noticed_is_answered) {
    home_make();
    Someone ann = arrive("ann"), bob = arrive("bob");
    ck_assert_int_eq(challenge(&ann, &bob), REPLY_AWAITED);
    Person in_new_game = ann.presence.self;
    in_new_game.code = (GameCode){"MOSS"};
    presence_show(&ann.presence, &in_new_game);
    challenges_ask(&ann.challenges, &ann.presence.self, now);
    hear(&bob), hear(&ann);
    ck_assert_int_eq(ann.challenges.reply, REPLY_TOO_SOON);
}

TEST(a_challenge_lapses_at_both_ends_unless_it_is_accepted) {
    home_make();
    Someone ann = arrive("ann"), bob = arrive("bob"), cy = arrive("cy"), dee = arrive("dee");
    challenge(&ann, &bob);
    challenge(&cy, &dee);
    now += CHALLENGE_PATIENCE - 1;
    answer(&dee, NOTE_ACCEPTED);
    hear(&cy);
    now++;
    look(&ann), look(&bob), look(&cy), look(&dee);
    ck_assert_int_eq(ann.challenges.reply, REPLY_SILENT);
    ck_assert_int_eq(challenges_deadline(&bob.challenges), NEVER);
    ck_assert_int_eq(cy.challenges.reply, REPLY_ACCEPTED);
    ck_assert(dee.challenges.is_accepted);
}

TEST(of_two_challenges_that_cross_one_is_accepted) {
    home_make();
    for (int i = 0; i < 12; i++) {
        Someone ann = arrive("ann"), bob = arrive("bob");
        ask(&ann, &bob);
        if (i % 2)
            hear(&bob);
        ask(&bob, &ann);
        hear(&ann), hear(&bob), hear(&ann);
        const Someone *guest = ann.challenges.is_accepted ? &ann : &bob;
        const Someone *host = guest == &ann ? &bob : &ann;
        ck_assert(guest->challenges.is_accepted && !host->challenges.challenger.id);
        ck_assert_int_eq(guest->challenges.reply, REPLY_CROSSED);
        ck_assert_int_eq(host->challenges.reply, REPLY_ACCEPTED);
    }
}

TEST(a_note_counts_only_from_the_one_whom_it_concerns) {
    home_make();
    Someone ann = arrive("ann"), bob = arrive("bob"), eve = arrive("eve");
    const uint64_t from = eve.presence.self.id;
    ck_assert(note_send(bob.presence.self.id, &(Note){NOTE_CHALLENGE, .from = from}));
    ck_assert(note_send(ann.presence.self.id, &(Note){NOTE_DECLINED, .from = from}));
    ck_assert_int_eq(challenge(&ann, &bob), REPLY_AWAITED);
    ck_assert_str_eq(bob.challenges.challenger.name, "ann");
}

TEST(one_who_plays_with_others_is_not_disturbed) {
    home_make();
    Someone ann = arrive("ann"), bob = arrive("bob");
    show(&bob, "bob", ACTIVITY_CO_OP, 0);
    ck_assert_int_eq(challenge(&ann, &bob), REPLY_BUSY);
    ck_assert(!challenges_await_answer(&bob.challenges));
}
