libkirimai_a_SOURCES += \
	%D%/bans.c %D%/bans.h \
	%D%/caller.c %D%/caller.h \
	%D%/fingerprint.c %D%/fingerprint.h \
	%D%/grants.c %D%/grants.h %D%/grants_rules.c \
	%D%/forget.c %D%/forget.h \
	%D%/key_file.c %D%/key_file.h \
	%D%/landlock.c %D%/landlock.h \
	%D%/log.c %D%/log.h \
	%D%/logins.c %D%/logins.h \
	%D%/motd.c %D%/motd.h \
	%D%/register.c %D%/register.h \
	%D%/seccomp.c %D%/seccomp.h \
	%D%/sshd_config.c %D%/sshd_config.h
