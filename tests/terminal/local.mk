terminal_tests += \
	%D%/test_controls.py \
	%D%/test_exits.py \
	%D%/test_link.py \
	%D%/test_looks.py \
	%D%/test_runs.py \
	%D%/test_screens.py \
	%D%/test_ssh.py \
	%D%/test_step.py \
	%D%/test_stray_input.py \
	%D%/test_terminals.py \
	%D%/test_tmux.py

EXTRA_DIST += %D%/ambush.ini %D%/case.py %D%/emulator.py %D%/field.ini %D%/remote.py %D%/run-python

# Programs that the tests run in place of the game.
if HAVE_CURSES
terminal_helpers = %D%/paint$(EXEEXT) %D%/stuck$(EXEEXT)
EXTRA_PROGRAMS += %D%/paint %D%/stuck
CLEANFILES += $(terminal_helpers)
check_DATA = $(terminal_helpers)
%C%_paint_SOURCES = %D%/paint.c
%C%_paint_LDADD = libterm.a libkirimai.a $(CURSES_LIBS)
%C%_stuck_SOURCES = %D%/stuck.c
%C%_stuck_LDADD = $(%C%_paint_LDADD)
endif
