AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir)/tests -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(EXACT_CFLAGS)

# Everything that needs no terminal, for the program and the tests alike.
noinst_LIBRARIES = libkirimai.a
libkirimai_a_SOURCES = \
	src/base/array.c src/base/array.h \
	src/base/error.c src/base/error.h \
	src/base/geometry.h src/base/random.h src/base/scalar.h src/base/vec.h \
	src/base/text.c src/base/text.h \
	src/base/trig.c src/base/trig.h \
	src/io/buttons.h src/io/look.h src/io/settings.h \
	src/io/canvas.c src/io/canvas.h \
	src/store/ini.c src/store/ini.h \
	src/store/lines.c src/store/lines.h \
	src/store/paths.c src/store/paths.h

bin_PROGRAMS = kirimai
kirimai_SOURCES = \
	src/cli/commands.h src/cli/main.c \
	src/cli/options.c src/cli/options.h \
	src/cli/report.c src/cli/report.h
kirimai_LDADD = libkirimai.a

check_PROGRAMS =
TESTS =
EXTRA_DIST = LICENSE
unit_support = tests/support/test.c tests/support/test.h

include terminal.mk
