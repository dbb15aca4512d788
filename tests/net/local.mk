if HAVE_CHECK
check_PROGRAMS += %D%/check-machines %D%/check-processes
%C%_check_machines_SOURCES = %D%/rig.c %D%/rig.h %D%/pair.h %D%/clock.c %D%/listen_address.c %D%/peers.c %D%/seats.c %D%/wish.c
%C%_check_processes_SOURCES = %D%/rig.c %D%/party.c %D%/party.h %D%/broker.c %D%/presence.c %D%/processes.c %D%/registrar.c
$(%C%_check_machines_OBJECTS) $(%C%_check_processes_OBJECTS): $(srcdir)/configure.ac
endif

EXTRA_DIST += %D%/fuzz_host.c %D%/fuzz_stream.c %D%/seeds/host-session %D%/seeds/stream-game

EXTRA_PROGRAMS += %D%/bench-net
%C%_bench_net_SOURCES = %D%/bench.c %D%/party.c %D%/rig.c tests/support/rules_text.c
%C%_bench_net_LDADD = libkirimai.a
CLEANFILES += %D%/bench-net$(EXEEXT)

.PHONY: bench-net
bench-net: %D%/bench-net$(EXEEXT)
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && \
	XDG_STATE_HOME=$$folder KIRIMAI_PUBLIC_DIR=$$folder %D%/bench-net$(EXEEXT) $(RULES)
