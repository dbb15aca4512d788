if HAVE_CHECK
check_PROGRAMS += %D%/check-codex
%C%_check_codex_SOURCES = %D%/codex.c
check_PROGRAMS += %D%/check-wording
%C%_check_wording_SOURCES = %D%/earnings.c %D%/news.c %D%/paste_line.c %D%/unlocked.c %D%/wording.c
endif

terminal_tests += \
	%D%/test_confinement.py \
	%D%/test_assists.py \
	%D%/test_codex.py \
	%D%/test_first_start.py \
	%D%/test_ladder.py \
	%D%/test_history.py \
	%D%/test_mods.py \
	%D%/test_mouse.py \
	%D%/test_ending.py \
	%D%/test_dojo.py \
	%D%/test_operator.py \
	%D%/test_parry.py \
	%D%/test_paste.py \
	%D%/test_presence.py \
	%D%/test_profile.py \
	%D%/test_saving.py \
	%D%/test_seats.py \
	%D%/test_serve.py \
	%D%/test_serve_refusals.py \
	%D%/test_serve_story.py \
	%D%/test_sshd_recipe.py \
	%D%/test_strangers.py \
	%D%/test_title.py \
	%D%/test_together.py \
	%D%/test_voice.py \
	%D%/test_visitors.py

EXTRA_DIST += %D%/bench.py %D%/bench_lobby.py %D%/bench_profile.py %D%/menus.py %D%/vigil.ini

.PHONY: bench-lobby bench-profile bench-together
bench-lobby: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/ui/bench_lobby.py

bench-profile: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/ui/bench_profile.py

bench-together: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/ui/bench.py
