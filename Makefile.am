AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir)/tests -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(EXACT_CFLAGS)

# Everything that needs no terminal, for the program and the tests alike.
noinst_LIBRARIES = libkirimai.a
libkirimai_a_SOURCES = \
	src/base/array.c src/base/array.h \
	src/base/error.c src/base/error.h \
	src/base/geometry.h \
	src/base/random.h \
	src/base/scalar.h \
	src/base/text.c src/base/text.h \
	src/base/trig.c src/base/trig.h \
	src/base/vec.h \
	src/ecs/container.c src/ecs/container.h \
	src/ecs/entity.c src/ecs/entity.h \
	src/ecs/join.h \
	src/game/animator.c src/game/animator.h \
	src/game/bots/bot.c src/game/bots/bot.h \
	src/game/bots/skilled.c src/game/bots/skilled.h \
	src/game/components.h \
	src/game/events.h \
	src/game/fan.h \
	src/game/game.c src/game/game.h \
	src/game/grid.c src/game/grid.h \
	src/game/layout.c src/game/layout.h \
	src/game/pose.c src/game/pose.h \
	src/game/push.h \
	src/game/resources.h \
	src/game/rules.c src/game/rules.h \
	src/game/sight.c src/game/sight.h \
	src/game/spawn.c src/game/spawn.h \
	src/game/systems.h \
	src/game/systems/animator.c \
	src/game/systems/births.c \
	src/game/systems/births_warning.c \
	src/game/systems/births_wave.c \
	src/game/systems/body_defense.c \
	src/game/systems/body_weapon.c \
	src/game/systems/census.c \
	src/game/systems/collision.c \
	src/game/systems/combo.c \
	src/game/systems/dash.c \
	src/game/systems/deaths.c \
	src/game/systems/direction.c \
	src/game/systems/grid.c \
	src/game/systems/health.c \
	src/game/systems/hits.c \
	src/game/systems/input.c \
	src/game/systems/knockback.c \
	src/game/systems/lifetime.c \
	src/game/systems/position.c \
	src/game/systems/score.c \
	src/game/systems/sword.c \
	src/game/systems/tactic.c \
	src/game/systems/target.c \
	src/game/systems/velocity.c \
	src/game/systems/velocity_crowd.c \
	src/game/systems/verdict.c \
	src/game/systems/view.c \
	src/game/systems/wave.c \
	src/game/systems/wounds.c \
	src/game/tick.c src/game/tick.h \
	src/game/wave_start.c src/game/wave_start.h \
	src/game/world.c src/game/world.h \
	src/game/zone.h \
	src/io/buttons.h \
	src/io/canvas.c src/io/canvas.h \
	src/io/look.h \
	src/io/settings.h \
	src/store/ini.c src/store/ini.h \
	src/store/lines.c src/store/lines.h \
	src/store/paths.c src/store/paths.h \
	src/store/rules_check.c src/store/rules_check.h \
	src/store/rules_draft.c src/store/rules_draft.h \
	src/store/rules_keys.c src/store/rules_keys.h \
	src/store/rules_reader.c src/store/rules_reader.h \
	src/store/rules_source.c src/store/rules_source.h \
	src/store/rules_value.c src/store/rules_value.h \
	src/store/rules_writer.c src/store/rules_writer.h \
	src/store/script.c src/store/script.h \
	src/view/actors.c \
	src/view/camera.c src/view/camera.h \
	src/view/coverage.c src/view/coverage.h \
	src/view/effects.c src/view/effects.h \
	src/view/far_sight.c \
	src/view/ground.c \
	src/view/layers.h \
	src/view/notices.c \
	src/view/raster.c src/view/raster.h \
	src/view/scene.c src/view/scene.h \
	src/view/status.c \
	src/view/warnings.c

# The built-in rules are compiled in. No program that is built here runs during the build.
rules_files = data/rules/arena.ini data/rules/battle.ini data/rules/classic.ini
nodist_libkirimai_a_SOURCES = generated/built_in_rules.c
CLEANFILES = generated/built_in_rules.c

generated/built_in_rules.c: $(rules_files) scripts/embed-rules
	$(AM_V_GEN)$(MKDIR_P) generated && \
	(cd $(srcdir) && $(SHELL) scripts/embed-rules $(rules_files)) >$@.part && mv $@.part $@

bin_PROGRAMS = kirimai
kirimai_SOURCES = \
	src/cli/check.c \
	src/cli/commands.h \
	src/cli/formats.c src/cli/formats.h \
	src/cli/json.c src/cli/json.h \
	src/cli/main.c \
	src/cli/match.c src/cli/match.h \
	src/cli/options.c src/cli/options.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/report.c src/cli/report.h \
	src/cli/rules.c \
	src/cli/sim.c
kirimai_LDADD = libkirimai.a

dist_man_MANS = man/kirimai.6 man/kirimai-rules.5
nobase_dist_doc_DATA = \
	README.md docs/architecture.md docs/balance.md docs/modding.md \
	docs/packaging.md docs/performance.md docs/ssh.md docs/terminals.md docs/testing.md

# The desktop and the shells look under datarootdir, even where datadir is /usr/share/games.
desktopdir = $(datarootdir)/applications
icondir = $(datarootdir)/icons/hicolor/scalable/apps
metainfodir = $(datarootdir)/metainfo
bashcompletiondir = $(datarootdir)/bash-completion/completions
fishcompletiondir = $(datarootdir)/fish/vendor_completions.d
zshcompletiondir = $(datarootdir)/zsh/site-functions
if HAVE_CURSES
dist_desktop_DATA = data/kirimai.desktop
dist_icon_DATA = data/kirimai.svg
dist_metainfo_DATA = data/org.example.kirimai.metainfo.xml
endif
dist_bashcompletion_DATA = data/completions/kirimai.bash
dist_fishcompletion_DATA = data/completions/kirimai.fish
dist_zshcompletion_DATA = data/completions/_kirimai

uninstall-hook:
	-rmdir '$(DESTDIR)$(docdir)/docs' '$(DESTDIR)$(docdir)'

# The tarball. Files are named one by one, so that nothing else that lies in a folder gets in.
am__tar = $(SHELL) $(srcdir)/scripts/archive "$$tardir"

check_PROGRAMS =
TESTS =
EXTRA_DIST = \
	.clang-format .clang-tidy CONTRIBUTING.md LICENSE docs/arena.gif $(rules_files) \
	packaging/debian/changelog packaging/debian/control packaging/debian/copyright \
	packaging/debian/rules packaging/debian/source/format packaging/debian/tests/control \
	packaging/debian/tests/play packaging/kirimai.spec packaging/rpmlint.toml \
	scripts/animate scripts/archive scripts/balance scripts/check-includes scripts/embed-rules \
	scripts/fuzz scripts/lint scripts/package scripts/play scripts/prepare.sh scripts/test \
	tests/packaging/test_shells.py
unit_support = tests/support/test.c tests/support/test.h

if HAVE_CHECK
AM_CPPFLAGS += $(CHECK_CFLAGS)
check_LIBRARIES = libtests.a
libtests_a_SOURCES = $(unit_support) \
	tests/support/rules_text.c tests/support/rules_text.h \
	tests/support/stage.c tests/support/stage.h
LDADD = libtests.a libkirimai.a $(CHECK_LIBS)

unit_tests = \
	tests/base/check-base \
	tests/ecs/check-ecs \
	tests/game/check-game \
	tests/store/check-rules \
	tests/view/check-scene
check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
tests_base_check_base_SOURCES = tests/base/maths.c tests/base/text.c
tests_ecs_check_ecs_SOURCES = tests/ecs/containers.c
tests_game_check_game_SOURCES = \
	tests/game/animator.c tests/game/battle.c tests/game/bots.c tests/game/classic.c \
	tests/game/grid.c tests/game/hero.c tests/game/roles.c tests/game/upgrades.c \
	tests/game/waves.c tests/support/all_pairs.c tests/support/all_pairs.h
tests_store_check_rules_SOURCES = tests/store/manual.c tests/store/rules.c tests/store/script.c
tests_view_check_scene_SOURCES = tests/view/raster.c tests/view/scene.c
endif

script_tests = \
	tests/cli/test_commands.py tests/cli/test_sim.py tests/docs/options.sh \
	tests/docs/test_examples.py tests/ecs/const.sh
TESTS += $(script_tests)
EXTRA_DIST += $(script_tests) tests/docs/rest.c \
	tests/fuzz/rules.c tests/fuzz/script.c tests/fuzz/trial.h \
	tests/fuzz/seeds/everything.ini tests/fuzz/seeds/walk.input

# The benchmark is built only for `make bench`.
EXTRA_PROGRAMS = tests/bench/bench-game
tests_bench_bench_game_SOURCES = \
	tests/support/all_pairs.c tests/support/rules_text.c \
	tests/bench/bench.h tests/bench/join.c tests/bench/main.c tests/bench/meters.c \
	tests/bench/shares.c
tests_bench_bench_game_LDADD = libkirimai.a
tests_bench_bench_game_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
CLEANFILES += tests/bench/bench-game$(EXEEXT) generated/timed_systems.h

tests/bench/shares.$(OBJEXT): generated/timed_systems.h
generated/timed_systems.h: src/game/systems.h
	$(AM_V_GEN)$(MKDIR_P) generated && \
	sed -n 's/^void \([a-z_]*\)(.*/#define \1(...) TIMED("\1", \1(__VA_ARGS__))/p' \
		$(srcdir)/src/game/systems.h >$@

.PHONY: bench
bench: tests/bench/bench-game$(EXEEXT)
	tests/bench/bench-game$(EXEEXT)

include terminal.mk
include runs.mk
