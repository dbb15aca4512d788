# The stock drawings are compiled in, and installed for people to copy from.
drawingsdir = $(pkgdatadir)/drawings
dist_drawings_DATA = data/drawings/fighters.ini data/drawings/roles.ini \
	data/drawings/swordsmen.ini data/drawings/bosses.ini data/drawings/things.ini
nodist_libkirimai_a_SOURCES += generated/stock_drawings.c
CLEANFILES += generated/stock_drawings.c

generated/stock_drawings.c: $(dist_drawings_DATA) scripts/embed-drawings
	$(AM_V_GEN)$(MKDIR_P) generated && \
	(cd $(srcdir) && $(SHELL) scripts/embed-drawings $(dist_drawings_DATA)) >$@.part && mv $@.part $@
