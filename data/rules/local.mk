# The built-in rules are compiled in. No program that is built here runs during the build.
# The files in one folder are joined, in this order, and make one set of rules.
rules_files = \
	data/rules/arena.ini data/rules/battle.ini data/rules/classic.ini data/rules/dojo.ini \
	data/rules/duel.ini \
	data/rules/journey/game.ini data/rules/journey/ranks.ini \
	data/rules/journey/weapons.ini data/rules/journey/enemies.ini \
	data/rules/journey/swordsmen.ini data/rules/journey/squads.ini \
	data/rules/journey/bosses.ini data/rules/journey/places.ini data/rules/journey/upgrades.ini \
	data/rules/journey/schools.ini data/rules/journey/rooms.ini data/rules/journey/deeds.ini \
	data/rules/journey/voice.ini
nodist_libkirimai_a_SOURCES += generated/built_in_rules.c
CLEANFILES += generated/built_in_rules.c

generated/built_in_rules.c: $(rules_files) scripts/embed-rules
	$(AM_V_GEN)$(MKDIR_P) generated && \
	(cd $(srcdir) && $(SHELL) scripts/embed-rules $(rules_files)) >$@.part && mv $@.part $@

EXTRA_DIST += $(rules_files)

# A mod, installed where any other package may put one.
moddir = $(pkgdatadir)/rules
dist_mod_DATA = data/rules/horde.ini
