slow_script_tests = %D%/test_release.py
script_tests += \
	%D%/test_commands.py \
	%D%/test_episodes.py \
	%D%/test_field_order.py \
	%D%/test_options.py \
	%D%/test_printing.py \
	%D%/test_recordings.py \
	%D%/test_sim.py

.PHONY: bench-episodes
bench-episodes: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/cli/bench_episodes.py

EXTRA_DIST += %D%/bench_episodes.py
