# One non-recursive build. Each folder lists its own files in a fragment, local.mk.

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(EXACT_CFLAGS) $(PATH_CFLAGS)

# Everything that needs no terminal, for the program and the tests alike.
noinst_LIBRARIES = libkirimai.a
libkirimai_a_SOURCES =

bin_PROGRAMS = kirimai
kirimai_SOURCES =
kirimai_LDADD = libkirimai.a
if HAVE_CURSES
kirimai_LDADD += libterm.a libkirimai.a $(CURSES_LIBS)
endif

dist_man_MANS = man/kirimai-recording.5 man/kirimai-rules.5 man/kirimai.6
nobase_dist_doc_DATA = README.md
CLEANFILES =

uninstall-hook:
	-rmdir '$(DESTDIR)$(docdir)/docs' '$(DESTDIR)$(docdir)'

# Files are named one by one, so that nothing else that lies in a folder gets into the tarball.
EXTRA_DIST = .clang-format .clang-tidy CONTRIBUTING.md LICENSE
am__tar = $(SHELL) $(srcdir)/scripts/archive "$$tardir"

include src/base/local.mk
include src/ecs/local.mk
include src/player/local.mk
include src/game/local.mk
include src/bots/local.mk
include src/view/local.mk
include src/term/local.mk
include src/store/local.mk
include src/net/local.mk
include src/ui/local.mk
include src/cli/local.mk
include data/local.mk
include docs/local.mk
include packaging/local.mk
include scripts/local.mk
include tests/local.mk
