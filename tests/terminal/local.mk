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
	%D%/test_time.py \
	%D%/test_tmux.py

EXTRA_DIST += %D%/ambush.ini %D%/case.py %D%/drill.py %D%/emulator.py %D%/field.ini %D%/remote.py \
	%D%/run-python %D%/serving.py

# Programs that the tests run in place of the game, and libraries that they preload into it.
if HAVE_CURSES
terminal_helpers = %D%/paint$(EXEEXT) %D%/stuck$(EXEEXT) %D%/time_jump.so$(EXEEXT) \
	%D%/no_locks.so$(EXEEXT) %D%/confined.so$(EXEEXT)
EXTRA_PROGRAMS += %D%/paint %D%/stuck %D%/time_jump.so %D%/no_locks.so %D%/confined.so
CLEANFILES += $(terminal_helpers)
check_DATA = $(terminal_helpers)
%C%_paint_SOURCES = %D%/paint.c
%C%_paint_LDADD = libterm.a libkirimai.a $(CURSES_LIBS)
%C%_stuck_SOURCES = %D%/stuck.c
%C%_stuck_LDADD = $(%C%_paint_LDADD)
%C%_time_jump_so_SOURCES = %D%/time_jump.c
%C%_time_jump_so_CFLAGS = $(AM_CFLAGS) -fPIC
%C%_time_jump_so_LDFLAGS = -shared
%C%_time_jump_so_LDADD =
%C%_no_locks_so_SOURCES = %D%/no_locks.c
%C%_no_locks_so_CFLAGS = $(%C%_time_jump_so_CFLAGS)
%C%_no_locks_so_LDFLAGS = -shared
%C%_no_locks_so_LDADD =
%C%_confined_so_SOURCES = %D%/confined.c
%C%_confined_so_CFLAGS = $(%C%_time_jump_so_CFLAGS)
%C%_confined_so_LDFLAGS = -shared
%C%_confined_so_LDADD =
endif
