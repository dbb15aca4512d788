terminal_tests += \
	%D%/test_controls.py \
	%D%/test_exits.py \
	%D%/test_link.py \
	%D%/test_looks.py \
	%D%/test_runs.py \
	%D%/test_screens.py \
	%D%/test_ssh.py \
	%D%/test_step.py \
	%D%/test_terminals.py \
	%D%/test_tmux.py

EXTRA_DIST += %D%/ambush.ini %D%/case.py %D%/emulator.py %D%/field.ini %D%/remote.py %D%/run-python

if HAVE_CURSES
EXTRA_PROGRAMS += %D%/stuck
CLEANFILES += %D%/stuck$(EXEEXT)
check_DATA = %D%/stuck$(EXEEXT)
%C%_stuck_SOURCES = %D%/stuck.c
%C%_stuck_LDADD = libterm.a libkirimai.a $(CURSES_LIBS)
endif
