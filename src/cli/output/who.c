#include "cli/output/who.h"

#include "base/scalar.h"
#include "base/text.h"
#include "cli/output/json.h"
#include "net/presence.h"
#include "store/host/logins.h"

// A session that has no card yet is arriving.
static Person person_of(const Login *login, const People *people) {
    for (size_t i = 0; i < people->count; i++)
        if (people->items[i].pid == login->process)
            return people->items[i];
    return (Person){.activity = ACTIVITY_ARRIVING};
}

static const char *or_else(const char *text, const char *otherwise) {
    return *text ? text : otherwise;
}

static void print_array(const Logins *logins, const People *people) {
    json_print("[");
    for (size_t i = 0; i < logins->count; i++) {
        const Login *login = &logins->items[i];
        const Person person = person_of(login, people);
        json_print(i > 0 ? ",\n{\"kind\":" : "{\"kind\":");
        json_print_string(login_kinds[login->kind]);
        json_string("nickname", or_else(login->caller.name, NULL));
        json_string("fingerprint", or_else(login->caller.key.text, NULL));
        json_string("address", or_else(login->caller.address, NULL));
        json_string("since", login->since.text);
        json_string("activity",
                    login->kind == LOGIN_READER ? "reading" : activity_names[person.activity]);
        json_string("rules", or_else(person.rules, NULL));
        json_print("}");
    }
    json_print("]\n");
}

enum { COLUMNS = 3 };

static void print_row(const char *const cells[COLUMNS], const int widths[COLUMNS],
                      const char *last) {
    for (int i = 0; i < COLUMNS; i++) {
        const char *cell = or_else(cells[i], "-");
        printf("%s%*s", cell, widths[i] - text_width(cell) + 2, "");
    }
    puts(last);
}

static void print_table(const Logins *logins, const People *people) {
    static const char *const headings[COLUMNS] = {"nickname", "fingerprint", "address"};
    int widths[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
        widths[column] = text_width(headings[column]);
        for (size_t i = 0; i < logins->count; i++) {
            const Caller *caller = &logins->items[i].caller;
            const char *const cells[] = {caller->name, caller->key.text, caller->address};
            widths[column] = int_max(widths[column], text_width(cells[column]));
        }
    }
    print_row(headings, widths, "activity");
    for (size_t i = 0; i < logins->count; i++) {
        const Login *login = &logins->items[i];
        const Person person = person_of(login, people);
        const ActivityText activity = login->kind == LOGIN_READER
                                          ? (ActivityText){"reading scores or a recording"}
                                          : person_activity(&person);
        print_row((const char *const[]){login->caller.name, login->caller.key.text,
                                        login->caller.address},
                  widths, activity.text);
    }
}

bool who_print(bool as_json, Error *error) {
    Logins logins;
    const bool listed = logins_list(&logins, error);
    People people = people_list();
    if (listed && !as_json && logins.count == 0)
        puts("No guest or visitor is connected.");
    else if (listed)
        (as_json ? print_array : print_table)(&logins, &people);
    people_fini(&people);
    logins_fini(&logins);
    return listed;
}
