# These touch neither ncurses nor a device, so the unit tests can have them.
libkirimai_a_SOURCES += \
	%D%/input/decoder.c %D%/input/decoder.h \
	%D%/input/event.h \
	%D%/input/glyph_probe.c %D%/input/glyph_probe.h \
	%D%/input/identity.h \
	%D%/input/keyboard.c %D%/input/keyboard.h \
	%D%/input/sequences.c %D%/input/sequences.h \
	%D%/output/sgr_filter.c %D%/output/sgr_filter.h \
	%D%/output/tick_label.c %D%/output/tick_label.h \
	%D%/pacing/adaptive_detail.c %D%/pacing/adaptive_detail.h \
	%D%/pacing/flow.c %D%/pacing/flow.h \
	%D%/pacing/rate.c %D%/pacing/rate.h

if HAVE_CURSES
noinst_LIBRARIES += libterm.a
# pkg-config's flags for ncurses may set _XOPEN_SOURCE, which on the BSDs hides the extensions.
libterm_a_CPPFLAGS = $(CURSES_CFLAGS) -U_XOPEN_SOURCE $(AM_CPPFLAGS)
libterm_a_SOURCES = \
	%D%/facts.c %D%/facts.h \
	%D%/signals.c %D%/signals.h \
	%D%/terminal.c %D%/terminal.h \
	%D%/terminfo.c %D%/terminfo.h \
	%D%/tty.c %D%/tty.h \
	%D%/tty_session.c %D%/tty_session.h \
	%D%/output/direct_entry.c %D%/output/direct_entry.h \
	%D%/output/link.c %D%/output/link.h \
	%D%/output/painter.c %D%/output/painter.h \
	%D%/output/pairs.c %D%/output/pairs.h \
	%D%/output/pipe.c %D%/output/pipe.h
endif
