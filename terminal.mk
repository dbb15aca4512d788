# The terminal layer, the screens and their tests.

# The parts of src/term/ that touch neither ncurses nor a device are here too, for the unit tests.
libkirimai_a_SOURCES += \
	src/io/bindings.c src/io/bindings.h \
	src/io/bytes.h \
	src/io/controls.c src/io/controls.h \
	src/io/hold.c src/io/hold.h \
	src/io/key.c src/io/key.h \
	src/io/settings.c \
	src/io/steer.c src/io/steer.h \
	src/store/files.c src/store/files.h \
	src/store/guest.c src/store/guest.h \
	src/store/player.c src/store/player.h \
	src/store/settings_read.c src/store/settings_read.h \
	src/store/settings_write.c src/store/settings_write.h \
	src/term/clock.h src/term/event.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/flow.c src/term/flow.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/tidy.c src/term/tidy.h \
	src/term/rate.c src/term/rate.h \
	src/term/sequences.c src/term/sequences.h \
	src/term/thinning.c src/term/thinning.h \
	src/term/ticker.c src/term/ticker.h \
	src/view/menu.c src/view/menu.h

kirimai_SOURCES += src/cli/check_config.c

if HAVE_CURSES
noinst_LIBRARIES += libterm.a
# pkg-config's flags for ncurses may ask for an older _XOPEN_SOURCE than ours.
libterm_a_CPPFLAGS = $(CURSES_CFLAGS) -U_XOPEN_SOURCE $(AM_CPPFLAGS)
libterm_a_SOURCES = \
	src/term/link.c src/term/link.h \
	src/term/painter.c src/term/painter.h \
	src/term/pipe.c src/term/pipe.h \
	src/term/signals.c src/term/signals.h \
	src/term/tenancy.c src/term/tenancy.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h

kirimai_SOURCES += \
	src/cli/dialog.c src/cli/dialog.h \
	src/cli/doctor.c \
	src/cli/loop.c src/cli/loop.h \
	src/cli/play.c \
	src/cli/screen_help.c \
	src/cli/screen_keys.c \
	src/cli/screen_last.c \
	src/cli/screen_pause.c \
	src/cli/screen_play.c \
	src/cli/screen_settings.c \
	src/cli/screen_title.c \
	src/cli/screens.c src/cli/screens.h \
	src/cli/session.c src/cli/session.h
kirimai_LDADD += libterm.a libkirimai.a $(CURSES_LIBS)
endif

if HAVE_CHECK
terminal_unit_tests = \
	tests/io/check-controls \
	tests/store/check-settings \
	tests/term/check-decoder \
	tests/term/check-pacing \
	tests/term/check-tidy \
	tests/view/check-menu
check_PROGRAMS += $(terminal_unit_tests)
TESTS += $(terminal_unit_tests)
tests_io_check_controls_SOURCES = tests/io/controls.c $(unit_support)
tests_io_check_controls_LDADD = libkirimai.a $(CHECK_LIBS)
tests_store_check_settings_SOURCES = tests/store/settings.c $(unit_support)
tests_store_check_settings_LDADD = libkirimai.a $(CHECK_LIBS)
tests_term_check_decoder_SOURCES = tests/term/decoder.c $(unit_support)
tests_term_check_decoder_LDADD = libkirimai.a $(CHECK_LIBS)
tests_term_check_pacing_SOURCES = tests/term/pacing.c $(unit_support)
tests_term_check_pacing_LDADD = libkirimai.a $(CHECK_LIBS)
tests_term_check_tidy_SOURCES = tests/term/tidy.c $(unit_support)
tests_term_check_tidy_LDADD = libkirimai.a $(CHECK_LIBS)
tests_view_check_menu_SOURCES = tests/view/menu.c $(unit_support)
tests_view_check_menu_LDADD = libkirimai.a $(CHECK_LIBS)
endif

terminal_tests = \
	tests/terminal/test_controls.py \
	tests/terminal/test_exits.py \
	tests/terminal/test_link.py \
	tests/terminal/test_screens.py \
	tests/terminal/test_ssh.py \
	tests/terminal/test_step.py \
	tests/terminal/test_terminals.py \
	tests/terminal/test_tmux.py
if HAVE_CURSES
TESTS += $(terminal_tests)
endif
EXTRA_DIST += $(terminal_tests) \
	tests/terminal/case.py tests/terminal/emulator.py tests/terminal/remote.py \
	tests/terminal/ambush.ini tests/terminal/field.ini tests/terminal/run-python \
	tests/bench/link.py tests/bench/link-busy.ini tests/bench/link-tap.py \
	docs/ssh.md docs/terminals.md

TEST_EXTENSIONS = .sh .py
SH_LOG_COMPILER = $(SHELL)
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/terminal/run-python
AM_TESTS_ENVIRONMENT = \
	KIRIMAI='$(abs_builddir)/kirimai$(EXEEXT)'; srcdir='$(srcdir)'; export KIRIMAI srcdir;

.PHONY: bench-link
bench-link: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/bench/link.py $(PARTS)
