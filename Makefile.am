# One non-recursive build. Each folder lists its own files in a fragment, local.mk.

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(EXACT_CFLAGS) $(PATH_CFLAGS)

# Everything that needs no terminal, for the program and the tests alike.
noinst_LIBRARIES = libkirimai.a
libkirimai_a_SOURCES =
nodist_libkirimai_a_SOURCES =

bin_PROGRAMS = kirimai
kirimai_SOURCES =
kirimai_LDADD = libkirimai.a
if HAVE_CURSES
kirimai_LDADD += libterm.a libkirimai.a $(CURSES_LIBS)
endif

# The version and the flags reach the compiler on its command line, where make sees no change.
$(kirimai_OBJECTS) $(libkirimai_a_OBJECTS) $(libterm_a_OBJECTS): $(srcdir)/configure.ac

# These are built only when they are asked for.
EXTRA_PROGRAMS =

man5_MANS = generated/man/kirimai-recording.5 generated/man/kirimai-rules.5
man6_MANS = generated/man/kirimai.6
doc_DATA = generated/CONTRIBUTING.md generated/NEWS.md generated/README.md

# What is installed of these is a copy in generated/, with the folders and the program's name that
# configure chose, and without links into the source.
to_fit = CONTRIBUTING.md NEWS.md README.md \
	man/kirimai-recording.5 man/kirimai-rules.5 man/kirimai.6
fitted = $(to_fit:%=generated/%)
CLEANFILES = $(fitted)

$(fitted): $(to_fit) scripts/fit-to-install Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && file=$@ && \
	$(SHELL) $(srcdir)/scripts/fit-to-install "$$(echo kirimai | sed '$(transform)')" \
		'$(pkgdatadir)' '$(docdir)' <"$(srcdir)/$${file#generated/}" >$@.part && mv $@.part $@

uninstall-hook:
	-rmdir '$(DESTDIR)$(pagesdir)' '$(DESTDIR)$(docdir)' \
		'$(DESTDIR)$(drawingsdir)' '$(DESTDIR)$(moddir)' '$(DESTDIR)$(schemadir)' \
		'$(DESTDIR)$(pkgdatadir)'

# Files are named one by one, so that nothing else that lies in a folder gets into the tarball. Only
# the fixtures go in as a folder.
EXTRA_DIST = .clang-format .clang-tidy LICENSE $(to_fit)
am__tar = $(SHELL) $(srcdir)/scripts/archive "$$tardir"

include src/base/local.mk
include src/ecs/local.mk
include src/timing/local.mk
include src/input/local.mk
include src/canvas/local.mk
include src/settings/local.mk
include src/game/local.mk
include src/bots/local.mk
include src/view/local.mk
include src/term/local.mk
include src/store/local.mk
include src/store/host/local.mk
include src/match/local.mk
include src/net/local.mk
include src/ui/local.mk
include src/cli/local.mk
include data/local.mk
include docs/local.mk
include packaging/local.mk
include scripts/local.mk
include tests/local.mk
