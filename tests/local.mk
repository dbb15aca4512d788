TEST_EXTENSIONS = .sh .py
SH_LOG_COMPILER = $(SHELL)
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/terminal/run-python
# Some tests name files in characters that the locale may lack, so Python must not follow it.
AM_TESTS_ENVIRONMENT = \
	KIRIMAI='$(abs_builddir)/kirimai$(EXEEXT)' srcdir='$(srcdir)' CC='$(CC)' MAKE='$(MAKE)' PYTHONUTF8=1; \
	export KIRIMAI srcdir CC MAKE PYTHONUTF8;

# The fragments below add to these three.
script_tests =
terminal_tests =
check_PROGRAMS =
EXTRA_DIST += $(slow_script_tests) $(script_tests) $(terminal_tests)

# The slowest start first, so that none is left to run alone at the end.
TESTS = $(slow_script_tests)
if HAVE_CURSES
TESTS += $(terminal_tests)
endif
TESTS += $(script_tests) $(check_PROGRAMS)

if HAVE_CHECK
AM_CPPFLAGS += $(CHECK_CFLAGS)
LDADD = libtests.a libkirimai.a $(CHECK_LIBS)
endif

include %D%/base/local.mk
include %D%/bench/local.mk
include %D%/bots/local.mk
include %D%/cli/local.mk
include %D%/docs/local.mk
include %D%/ecs/local.mk
include %D%/fixtures/local.mk
include %D%/fuzz/local.mk
include %D%/game/local.mk
include %D%/input/local.mk
include %D%/match/local.mk
include %D%/net/local.mk
include %D%/packaging/local.mk
include %D%/store/local.mk
include %D%/support/local.mk
include %D%/term/local.mk
include %D%/terminal/local.mk
include %D%/timing/local.mk
include %D%/ui/local.mk
include %D%/view/local.mk
