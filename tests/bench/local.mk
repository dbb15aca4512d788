# The benchmarks are built only when asked for.
EXTRA_PROGRAMS += tests/bench/bench-game
tests_bench_bench_game_SOURCES = \
	tests/support/all_pairs.c tests/support/rules_text.c \
	tests/bench/bench.h tests/bench/join.c tests/bench/main.c tests/bench/meters.c \
	tests/bench/shares.c
tests_bench_bench_game_LDADD = libkirimai.a
tests_bench_bench_game_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
CLEANFILES += tests/bench/bench-game$(EXEEXT) generated/timed_systems.h

tests/bench/shares.$(OBJEXT): generated/timed_systems.h
system_headers = \
	$(srcdir)/src/game/systems/combat.h $(srcdir)/src/game/systems/control.h \
	$(srcdir)/src/game/systems/ground.h $(srcdir)/src/game/systems/lifecycle.h \
	$(srcdir)/src/game/systems/movement.h $(srcdir)/src/game/systems/progress.h \
	$(srcdir)/src/game/systems/tokens.h $(srcdir)/src/game/systems/triggers.h
generated/timed_systems.h: $(system_headers)
	$(AM_V_GEN)$(MKDIR_P) generated && \
	sed -n 's/^void \([a-z_]*\)(.*/#define \1(...) TIMED("\1", \1(__VA_ARGS__))/p' \
		$(system_headers) >$@

.PHONY: bench bench-link
# `make bench AGAINST=path/to/kirimai` also runs this build in turns with that one.
bench: tests/bench/bench-game$(EXEEXT) kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) status=0; tests/bench/bench-game$(EXEEXT) || status=1; \
	test -z '$(AGAINST)' || python3 $(srcdir)/tests/bench/against.py ./kirimai$(EXEEXT) '$(AGAINST)' || status=1; \
	exit $$status

bench-link: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/bench/link.py $(PARTS)

EXTRA_DIST += %D%/against.py %D%/link-busy.ini %D%/link-tap.py %D%/link.py
