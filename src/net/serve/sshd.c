#include "net/serve/sshd.h"

#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "net/serve/descendants.h"
#include "net/serve/subprocess.h"
#include "timing/clock.h"

// An sshd that is too old for one of these is safe without it. The first, from 9.2, drops a
// connection that runs no game. From 9.8 failed logins shut an address out for a while, which
// behind `ssh -R` is everybody's.
static const char *const newer_options[] = {"-oUnusedConnectionTimeout=2",
                                            "-oPerSourcePenaltyExemptList=127.0.0.1,::1"};

typedef struct {
    pid_t id; // or 0 once it has ended
    int log;  // or -1 once every writer has closed it
    bool is_listening;
    const SshdObserver *observer;
    sigset_t open_mask; // the signals are blocked except while waiting
    char line[1024];
    size_t length;
} Sshd;

static volatile sig_atomic_t is_asked_to_stop;

static void note_signal(int number) {
    if (number != SIGCHLD)
        is_asked_to_stop = true;
}

static void catch_signals(sigset_t *open_mask) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGCHLD};
    sigset_t caught;
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction before;
        sigaction(numbers[i], NULL, &before);
        if (numbers[i] == SIGHUP && before.sa_handler == SIG_IGN) // by nohup
            continue;
        sigaddset(&caught, numbers[i]);
        sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    sigprocmask(SIG_BLOCK, &caught, open_mask);
}

static bool accepts(const Path *program, const Path *config, const char *option) {
    Bytes output;
    Error refusal;
    const bool accepted = subprocess_run(
        (const char *[]){program->text, "-t", "-f", config->text, option, NULL}, &output, &refusal);
    bytes_fini(&output);
    return accepted;
}

static bool start(Sshd *sshd, const Path *program, const Path *config, Error *error) {
    enum { FIXED_WORDS = 5 };
    const char *words[FIXED_WORDS + COUNT_OF(newer_options) + 1] = {program->text, "-D", "-e", "-f",
                                                                    config->text};
    size_t count = FIXED_WORDS;
    for (size_t i = 0; i < COUNT_OF(newer_options); i++)
        if (accepts(program, config, newer_options[i]))
            words[count++] = newer_options[i];
    sshd->id = subprocess_start(words, &sshd->log, error);
    return sshd->id > 0;
}

static void take_line(Sshd *sshd) {
    static const char LISTENING[] = "Server listening on ";
    char line[sizeof sshd->line];
    sshd->line[sshd->length] = '\0';
    sshd->length = 0;
    text_copy_printable(line, sizeof line, sshd->line);
    if (strncmp(line, LISTENING, strlen(LISTENING)) != 0) {
        sshd->observer->said(sshd->observer->context, line);
    } else if (!sshd->is_listening) {
        sshd->is_listening = true;
        sshd->observer->listening(sshd->observer->context);
    }
}

static void read_log(Sshd *sshd) {
    char part[4096];
    const ssize_t size = read(sshd->log, part, sizeof part);
    if (size <= 0) {
        close(sshd->log);
        sshd->log = -1;
    }
    for (ssize_t i = 0; i < size; i++) {
        if (part[i] == '\n')
            take_line(sshd);
        else if (part[i] != '\r' && sshd->length + 1 < sizeof sshd->line)
            sshd->line[sshd->length++] = part[i];
    }
}

// Waits for the log, a signal or the timeout, which may be NULL.
static void attend(Sshd *sshd, const struct timespec *timeout) {
    fd_set readable;
    FD_ZERO(&readable);
    if (sshd->log >= 0)
        FD_SET(sshd->log, &readable);
    if (pselect(sshd->log + 1, &readable, NULL, NULL, timeout, &sshd->open_mask) > 0)
        read_log(sshd);
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) > 0;)
        if (ended == sshd->id)
            sshd->id = 0;
}

// The games go first, and so can restore their players' terminals through links that are still up.
// Connections and clocks then end by themselves, and tidy up as they would not after a signal.
static void stop(Sshd *sshd) {
    static const struct {
        int signal;
        bool only_games;
        Micros patience;
    } stages[] = {{SIGTERM, true, 10 * SECOND},
                  {0, false, 2 * SECOND},
                  {SIGTERM, false, 5 * SECOND},
                  {SIGKILL, false, 5 * SECOND}};
    static const struct timespec nap = {.tv_nsec = 20 * 1000000L};
    if (sshd->id)
        kill(sshd->id, SIGTERM);
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        const Micros deadline = clock_now() + stages[i].patience;
        const int again = stages[i].signal == SIGKILL ? SIGKILL : 0;
        descendants_signal(stages[i].signal, stages[i].only_games);
        descendants_signal(SIGCONT, stages[i].only_games);
        do
            attend(sshd, &nap);
        while (descendants_signal(again, stages[i].only_games) > 0 && clock_now() < deadline);
    }
    if (sshd->log >= 0)
        close(sshd->log);
}

bool sshd_run(const Path *program, const Path *config, const SshdObserver *observer, Error *error) {
    Sshd sshd = {.observer = observer};
    catch_signals(&sshd.open_mask);
    descendants_adopt();
    if (!start(&sshd, program, config, error))
        return false;
    while (sshd.id && !is_asked_to_stop)
        attend(&sshd, NULL);
    const bool was_asked = is_asked_to_stop;
    stop(&sshd);
    return was_asked || error_at(error, program->text, 0, "it %s",
                                 sshd.is_listening ? "has stopped" : "did not start");
}
