#include "net/serve/setup.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/shell.h"
#include "net/serve/subprocess.h"
#include "store/fs/files.h"
#include "store/guests/visitor_limits.h"
#include "store/host/bans.h"
#include "store/host/key_file.h"
#include "store/host/motd.h"
#include "store/host/sshd_config.h"
#include "store/text/fields.h"

static bool host_file(Path *path, const char *name, Error *error) {
    Path folder;
    return path_in(&folder, FOLDER_STATE, "host", error) &&
           path_format(path, error, "%s/%s", folder.text, name);
}

// sshd gives each terminal to the group tty, and hangs up on the visitor if it may not. The host
// starts all the same, since the remedy needs no restart and `ssh HOST scores` needs no terminal.
static void check_terminals(Error *warning) {
    const struct group *tty = getgrnam("tty");
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (master < 0) {
        error_set(warning, "nobody can play until /dev/pts is mounted: %s", strerror(errno));
        return;
    }
    const char *name = ptsname(master);
    if (tty && name && chown(name, (uid_t)-1, tty->gr_gid) != 0 && errno != EROFS)
        error_set(warning,
                  "nobody can play until new terminals belong to the group tty, as sshd needs; "
                  "run: sudo mount -o remount,gid=%ld,mode=620 /dev/pts",
                  (long)tty->gr_gid);
    close(master);
}

static bool find_account(ServeSetup *setup, Path *shell, Error *error) {
    if (getuid() == 0 || geteuid() == 0)
        return error_set(error, "serve does not run as root, since visitors' games run as whoever "
                                "starts it; run it as an ordinary user, without sudo");
    const struct passwd *account = getpwuid(getuid());
    if (!account)
        return error_set(error, "user %ld has no account, which sshd needs; make one with useradd",
                         (long)getuid());
    snprintf(setup->account, sizeof setup->account, "%s", account->pw_name);
    return path_format(shell, error, "%s", *account->pw_shell ? account->pw_shell : "/bin/sh");
}

static bool find_openssh(Path *program, const char *name, Error *error) {
    return subprocess_find(program, name) ||
           error_set(error,
                     "serve needs OpenSSH's %s, which is not on PATH or in /usr/sbin; install the "
                     "package openssh-server (openssh on Arch)",
                     name);
}

static bool claim_host(Lock *lock, Error *error) {
    Path path;
    const int taken =
        host_file(&path, "serve.lock", error) ? lock_take_slot(lock, &path, 1, error) : -1;
    if (taken == 0)
        error_set(error, "kirimai serve is already running for this account; stop that one first");
    return taken > 0;
}

// Each visitor's process reads these anew, but its complaint would not reach the host's terminal.
static bool check_host_files(Error *error) {
    VisitorLimits limits;
    Bans bans = {0};
    Motd motd;
    const bool are_sound =
        visitor_limits_load(&limits, error) && bans_load(&bans, error) && motd_load(&motd, error);
    bans_fini(&bans);
    return are_sound;
}

static bool add_variable(Bytes *command, const char *name, const char *value, Error *error) {
    Path word;
    if (!path_format(&word, error, "%s=%s", name, value))
        return false;
    shell_add_any_word(command, word.text);
    return true;
}

static bool add_folder(Bytes *command, const char *name, UserFolder folder, Error *error) {
    Path path;
    if (!path_of_folder(&path, folder, error))
        return false;
    *strrchr(path.text, '/') = '\0';
    return add_variable(command, name, path.text, error);
}

static bool pass_on(Bytes *command, const char *name, Error *error) {
    const char *value = getenv(name);
    return !value || add_variable(command, name, value, error);
}

// The shell reads the account's start-up files even to run one command. One that starts tmux or
// another shell would give that to the visitor, so the shell gets a home that has none.
static bool make_shell_home(Path *setting, Error *error) {
    Path folder;
    return host_file(&folder, "shell", error) &&
           path_format(setting, error, "HOME=%s", folder.text);
}

// A string that runs this very program with that option. sshd drops the environment, so the command
// names the folders, which the shell itself must not see.
static bool make_command(Bytes *command, const char *option, Error *error) {
    Path program = {""};
    if (readlink("/proc/self/exe", program.text, sizeof program.text - 1) < 0)
        return error_set(error, "serve needs Linux, with /proc mounted");
    if (strchr(program.text, '='))
        return error_at(error, program.text, 0, "env cannot run a path with =; move the program");
    bytes_add(command, "exec /usr/bin/env");
    if (!add_folder(command, "XDG_CONFIG_HOME", FOLDER_CONFIG, error) ||
        !add_folder(command, "XDG_STATE_HOME", FOLDER_STATE, error) ||
        !pass_on(command, "HOME", error) || !pass_on(command, "KIRIMAI_PUBLIC_DIR", error) ||
        !pass_on(command, "TZ", error))
        return false;
    shell_add_any_word(command, program.text);
    shell_add_any_word(command, option);
    bytes_push(command, '\0');
    return !command->failed || error_out_of_memory(error);
}

// Only a trial tells, since nologin is a program like any other.
static bool check_shell(const Path *shell, const char *account, Error *error) {
    Bytes command = {0}, output = {0};
    Path home;
    Error cause;
    const bool works =
        make_shell_home(&home, error) && make_command(&command, "--version", error) &&
        ((subprocess_run((const char *[]){"/usr/bin/env", "-i", home.text, shell->text, "-c",
                                          command.items, NULL},
                         &output, &cause) &&
          strstr(output.items, "kirimai " PACKAGE_VERSION)) ||
         error_set(error,
                   "sshd starts the game through the account's shell, and %s does not run it; "
                   "change that with: sudo usermod --shell /bin/sh %s",
                   shell->text, account));
    bytes_fini(&command);
    bytes_fini(&output);
    return works;
}

// ssh-keygen prints "BITS FINGERPRINT COMMENT (TYPE)" for each key that it can read, in order.
static size_t count_sound_keys(const Path *keygen, const Path *file) {
    Bytes output;
    Error none_is;
    size_t count = 0;
    if (subprocess_run((const char *[]){keygen->text, "-l", "-f", file->text, NULL}, &output,
                       &none_is)) {
        char *rest;
        for (char *line = strtok_r(output.items, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            uint64_t place;
            take_word(&line);
            take_word(&line);
            count += text_to_unsigned(take_word(&line), SIZE_MAX, &place) && place == count;
        }
    }
    bytes_fini(&output);
    return count;
}

static bool write_keys(const KeyList *keys, const Path *keygen, const Path *file, Error *error) {
    if (!file_replace_locked(file, keys->text.items, keys->text.count, error))
        return false;
    const size_t sound = count_sound_keys(keygen, file);
    return sound >= keys->origins.count ||
           error_at(error, keys->origins.items[sound].file, keys->origins.items[sound].line,
                    "the key is damaged, cut short or unknown to this OpenSSH; ask for it again");
}

// The public half is removed, because ssh-keygen would read that in place of the key itself.
static bool make_host_key(const Path *keygen, const Path *key, Error *error) {
    Path public_half;
    Bytes output = {0};
    const bool exists = path_format(&public_half, error, "%s.pub", key->text) &&
                        (access(key->text, F_OK) == 0 ||
                         subprocess_run((const char *[]){keygen->text, "-q", "-t", "ed25519", "-N",
                                                         "", "-C", "", "-f", key->text, NULL},
                                        &output, error));
    bytes_fini(&output);
    if (exists)
        unlink(public_half.text);
    return exists;
}

static bool read_fingerprint(ServeSetup *setup, const Path *keygen, const Path *key, Error *error) {
    Bytes output;
    Error cause;
    const bool has_run = subprocess_run((const char *[]){keygen->text, "-l", "-f", key->text, NULL},
                                        &output, &cause);
    char *found = has_run ? strstr(output.items, "SHA256:") : NULL;
    if (found)
        snprintf(setup->fingerprint, sizeof setup->fingerprint, "%s", take_word(&found));
    bytes_fini(&output);
    return *setup->fingerprint ||
           error_at(error, key->text, 0,
                    "the host key is damaged, or others can read it; chmod 600 it, or remove it to "
                    "get a new one, which friends' ssh will warn of");
}

static bool write_files(ServeSetup *setup, const ListenAddress *address, const KeyList *keys,
                        Error *error) {
    Path keygen, host_key, authorized_keys, shell_home;
    Bytes command = {0};
    const bool is_open = keys->origins.count == 0;
    const bool written =
        find_openssh(&keygen, "ssh-keygen", error) && host_file(&host_key, "host_key", error) &&
        host_file(&authorized_keys, "authorized_keys", error) &&
        host_file(&setup->config, "sshd_config", error) && make_shell_home(&shell_home, error) &&
        make_command(&command, "--visitor", error) &&
        sshd_config_write(&(SshdConfig){.account = setup->account,
                                        .address = address->host,
                                        .port = address->port,
                                        .host_key = &host_key,
                                        .authorized_keys = is_open ? NULL : &authorized_keys,
                                        .shell_home = shell_home.text,
                                        .command = command.items},
                          &setup->config, error) &&
        (is_open || write_keys(keys, &keygen, &authorized_keys, error)) &&
        make_host_key(&keygen, &host_key, error) &&
        read_fingerprint(setup, &keygen, &host_key, error);
    bytes_fini(&command);
    return written;
}

bool serve_set_up(ServeSetup *setup, const ListenAddress *address, StringList key_files,
                  Error *error) {
    Path shell;
    KeyList keys = {0};
    *setup = (ServeSetup){0};
    bool is_ready = find_account(setup, &shell, error);
    for (int i = 0; i < key_files.count && is_ready; i++)
        is_ready = key_list_read(&keys, key_files.items[i], error);
    is_ready = is_ready && check_host_files(error) && find_openssh(&setup->sshd, "sshd", error) &&
               claim_host(&setup->lock, error) && check_shell(&shell, setup->account, error) &&
               listen_address_check(address, error) && write_files(setup, address, &keys, error);
    check_terminals(&setup->warning);
    setup->key_count = keys.origins.count;
    key_list_fini(&keys);
    return is_ready;
}
