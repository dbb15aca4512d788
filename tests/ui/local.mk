terminal_tests += \
	%D%/test_parry.py \
	%D%/test_title.py \
	%D%/test_together.py \
	%D%/test_visitors.py

EXTRA_DIST += %D%/bench.py %D%/menus.py

.PHONY: bench-together
bench-together: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/ui/bench.py
