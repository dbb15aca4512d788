libkirimai_a_SOURCES += \
	%D%/address.c %D%/address.h \
	%D%/broadcast.c %D%/broadcast.h \
	%D%/broker.c %D%/broker.h \
	%D%/challenges.c %D%/challenges.h \
	%D%/client.c %D%/client.h \
	%D%/daemon.c %D%/daemon.h \
	%D%/discovery.c %D%/discovery.h \
	%D%/entry.c %D%/entry.h \
	%D%/host/clock_process.c %D%/host/clock_process.h \
	%D%/host/game_server.c %D%/host/game_server.h \
	%D%/host/listener.c %D%/host/listener.h \
	%D%/host/peers.c %D%/host/peers.h \
	%D%/lobby_state.c %D%/lobby_state.h \
	%D%/presence.c %D%/presence.h \
	%D%/protocol.c %D%/protocol.h \
	%D%/registrar.c %D%/registrar.h \
	%D%/serve/descendants.c %D%/serve/descendants.h \
	%D%/serve/listen_address.c %D%/serve/listen_address.h \
	%D%/serve/setup.c %D%/serve/setup.h \
	%D%/serve/sshd.c %D%/serve/sshd.h \
	%D%/serve/subprocess.c %D%/serve/subprocess.h \
	%D%/socket.c %D%/socket.h \
	%D%/stream.c %D%/stream.h \
	%D%/wish.c %D%/wish.h

# data/local.mk installs it among the docs, where sshd never looks.
sshd_example = %D%/sshd_config.example
EXTRA_DIST += $(sshd_example)
