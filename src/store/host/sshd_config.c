#include "store/host/sshd_config.h"

#include <ctype.h>
#include <string.h>

#include "store/fs/files.h"

// Each kind of forwarding is named, because DisableForwarding misses X11 and the agent before
// OpenSSH 10. There is no Subsystem line, and so no sftp. StrictModes would judge every folder
// above the keys, which are in one that only the account can enter.
static const char FIXED_PART[] = "AuthenticationMethods publickey\n"
                                 "PasswordAuthentication no\n"
                                 "KbdInteractiveAuthentication no\n"
                                 "HostbasedAuthentication no\n"
                                 "PermitRootLogin no\n"
                                 "ExposeAuthInfo yes\n"
                                 "StrictModes no\n"
                                 "\n"
                                 "DisableForwarding yes\n"
                                 "AllowAgentForwarding no\n"
                                 "AllowStreamLocalForwarding no\n"
                                 "AllowTcpForwarding no\n"
                                 "X11Forwarding no\n"
                                 "PermitTunnel no\n"
                                 "PermitUserRC no\n"
                                 "PermitUserEnvironment no\n"
                                 "AcceptEnv LANG LC_*\n"
                                 "MaxSessions 1\n"
                                 "\n"
                                 "MaxStartups 50:30:200\n"
                                 "ClientAliveInterval 15\n"
                                 "PrintMotd no\n"
                                 "PidFile none\n";

static bool has_control_character(const char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7F')
            return true;
    return false;
}

// From OpenSSH 10 on, AuthorizedKeysFile is a pattern, so no one spelling of these suits all.
static bool check_path(const Path *path, Error *error) {
    return (!has_control_character(path->text) && !strpbrk(path->text, "*?[\\")) ||
           error_at(error, path->text, 0,
                    "sshd would misread a path with *, ?, [, \\ or a control character; set "
                    "XDG_STATE_HOME to a folder that has none");
}

static void print_quoted(FILE *out, const char *keyword, const char *value, bool has_tokens) {
    fprintf(out, "%s \"", keyword);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            fputc('\\', out);
        else if (*value == '%' && has_tokens)
            fputc('%', out);
        fputc(*value, out);
    }
    fputs("\"\n", out);
}

// It takes a pattern, with no way to escape the @ of a name such as ann@example.org.
static void print_allowed_user(FILE *out, const char *account) {
    fputs("AllowUsers ", out);
    for (; *account; account++)
        fputc(isalnum((unsigned char)*account) || strchr("._-", *account) ? *account : '?', out);
    fputc('\n', out);
}

static bool print_config(FILE *out, void *context, Error *error) {
    const SshdConfig *config = context;
    (void)error;
    fprintf(out, "# kirimai serve writes this file anew at each start.\nPort %d\n", config->port);
    if (*config->address)
        print_quoted(out, "ListenAddress", config->address, false);
    print_quoted(out, "HostKey", config->host_key->text, false);
    print_allowed_user(out, config->account);
    if (config->authorized_keys) {
        print_quoted(out, "AuthorizedKeysFile", config->authorized_keys->text, true);
    } else {
        fputs("AuthorizedKeysFile none\nAuthorizedKeysCommand /bin/echo %t %k\n", out);
        print_quoted(out, "AuthorizedKeysCommandUser", config->account, false);
    }
    print_quoted(out, "SetEnv", config->shell_home, false);
    // sshd hands the rest of this line to the shell as it stands.
    fprintf(out, "ForceCommand %s\n\n%s", config->command, FIXED_PART);
    return true;
}

bool sshd_config_write(const SshdConfig *config, const Path *file, Error *error) {
    SshdConfig context = *config;
    if (!check_path(config->host_key, error)) // The other paths are in its folder.
        return false;
    if (has_control_character(config->command) || has_control_character(config->account))
        return error_set(error, "sshd cannot be given a control character, as in: %s",
                         config->command);
    return file_print_locked(file, print_config, &context, error);
}
