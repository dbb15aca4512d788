libkirimai_a_SOURCES += \
	%D%/address.c %D%/address.h \
	%D%/broadcast.c %D%/broadcast.h \
	%D%/client.c %D%/client.h \
	%D%/entry.c %D%/entry.h \
	%D%/host/clock.c %D%/host/clock.h \
	%D%/host/clock_process.c %D%/host/clock_process.h \
	%D%/host/host.c %D%/host/host.h \
	%D%/host/server.c %D%/host/server.h \
	%D%/protocol.c %D%/protocol.h \
	%D%/roster.c %D%/roster.h \
	%D%/socket.c %D%/socket.h \
	%D%/stream.c %D%/stream.h \
	%D%/survey.c %D%/survey.h \
	%D%/visitors/limits.c %D%/visitors/limits.h \
	%D%/visitors/visitor.c %D%/visitors/visitor.h

# data/local.mk installs it among the docs, where sshd never looks.
sshd_example = %D%/sshd_config.example
EXTRA_DIST += $(sshd_example)
