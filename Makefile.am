AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir)/tests -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(EXACT_CFLAGS) $(PATH_CFLAGS)

## The game

# Everything that needs no terminal, for the program and the tests alike. That takes in the parts of
# src/term/ that touch neither ncurses nor a device.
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
	src/io/bindings.c src/io/bindings.h \
	src/io/buttons.h \
	src/io/bytes.h \
	src/io/canvas.c src/io/canvas.h \
	src/io/controls.c src/io/controls.h \
	src/io/hold.c src/io/hold.h \
	src/io/key.c src/io/key.h \
	src/io/look.h \
	src/io/settings.c src/io/settings.h \
	src/io/steer.c src/io/steer.h \
	src/store/archive.c src/store/archive.h \
	src/store/fields.c src/store/fields.h \
	src/store/files.c src/store/files.h \
	src/store/guest.c src/store/guest.h \
	src/store/ini.c src/store/ini.h \
	src/store/lines.c src/store/lines.h \
	src/store/lock.c src/store/lock.h \
	src/store/memo.h \
	src/store/paths.c src/store/paths.h \
	src/store/playback.c src/store/playback.h \
	src/store/player.c src/store/player.h \
	src/store/recording.c src/store/recording.h \
	src/store/recording_lines.c src/store/recording_lines.h \
	src/store/recording_reader.c src/store/recording_reader.h \
	src/store/recording_writer.c src/store/recording_writer.h \
	src/store/rules_check.c src/store/rules_check.h \
	src/store/rules_draft.c src/store/rules_draft.h \
	src/store/rules_keys.c src/store/rules_keys.h \
	src/store/rules_reader.c src/store/rules_reader.h \
	src/store/rules_source.c src/store/rules_source.h \
	src/store/rules_value.c src/store/rules_value.h \
	src/store/rules_writer.c src/store/rules_writer.h \
	src/store/run.c src/store/run.h \
	src/store/run_list.c src/store/run_list.h \
	src/store/score_file.c src/store/score_file.h \
	src/store/scores.c src/store/scores.h \
	src/store/script.c src/store/script.h \
	src/store/settings_read.c src/store/settings_read.h \
	src/store/settings_write.c src/store/settings_write.h \
	src/store/shelf.c src/store/shelf.h \
	src/store/tape.c src/store/tape.h \
	src/term/clock.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/event.h \
	src/term/flow.c src/term/flow.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/rate.c src/term/rate.h \
	src/term/sequences.c src/term/sequences.h \
	src/term/thinning.c src/term/thinning.h \
	src/term/ticker.c src/term/ticker.h \
	src/term/tidy.c src/term/tidy.h \
	src/view/actors.c \
	src/view/camera.c src/view/camera.h \
	src/view/count_in.c src/view/count_in.h \
	src/view/coverage.c src/view/coverage.h \
	src/view/effects.c src/view/effects.h \
	src/view/far_sight.c \
	src/view/ground.c \
	src/view/layers.h \
	src/view/menu.c src/view/menu.h \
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
kirimai_LDADD = libkirimai.a
kirimai_SOURCES = \
	src/cli/check.c \
	src/cli/check_config.c \
	src/cli/commands.h \
	src/cli/formats.c src/cli/formats.h \
	src/cli/json.c src/cli/json.h \
	src/cli/main.c \
	src/cli/match.c src/cli/match.h \
	src/cli/options.c src/cli/options.h \
	src/cli/progress.c src/cli/progress.h \
	src/cli/report.c src/cli/report.h \
	src/cli/rules.c \
	src/cli/scores.c \
	src/cli/sim.c \
	src/cli/verify.c \
	src/cli/wording.c src/cli/wording.h

if HAVE_CURSES
kirimai_LDADD += libterm.a libkirimai.a $(CURSES_LIBS)
kirimai_SOURCES += \
	src/cli/dialog.c src/cli/dialog.h \
	src/cli/doctor.c \
	src/cli/keeper.c src/cli/keeper.h \
	src/cli/loop.c src/cli/loop.h \
	src/cli/play.c \
	src/cli/screen_help.c \
	src/cli/screen_keys.c \
	src/cli/screen_last.c \
	src/cli/screen_pause.c \
	src/cli/screen_play.c \
	src/cli/screen_replay.c \
	src/cli/screen_resume.c \
	src/cli/screen_scores.c \
	src/cli/screen_settings.c \
	src/cli/screen_title.c \
	src/cli/screen_wind.c \
	src/cli/screens.c src/cli/screens.h \
	src/cli/session.c src/cli/session.h

noinst_LIBRARIES += libterm.a
# pkg-config's flags for ncurses may ask for an older _XOPEN_SOURCE than ours.
libterm_a_CPPFLAGS = $(CURSES_CFLAGS) -U_XOPEN_SOURCE $(AM_CPPFLAGS)
libterm_a_SOURCES = \
	src/term/link.c src/term/link.h \
	src/term/painter.c src/term/painter.h \
	src/term/pipe.c src/term/pipe.h \
	src/term/signals.c src/term/signals.h \
	src/term/tenancy.c src/term/tenancy.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h
endif

## What is installed with it

dist_man_MANS = man/kirimai-recording.5 man/kirimai-rules.5 man/kirimai.6
nobase_dist_doc_DATA = \
	README.md \
	docs/architecture.md docs/balance.md docs/modding.md docs/packaging.md docs/performance.md \
	docs/recordings.md docs/ssh.md docs/terminals.md docs/testing.md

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

## Tests

TEST_EXTENSIONS = .sh .py
SH_LOG_COMPILER = $(SHELL)
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/terminal/run-python
# Some tests name files in characters that the locale may lack, so Python must not follow it.
AM_TESTS_ENVIRONMENT = \
	KIRIMAI='$(abs_builddir)/kirimai$(EXEEXT)' srcdir='$(srcdir)' CC='$(CC)' PYTHONUTF8=1; \
	export KIRIMAI srcdir CC PYTHONUTF8;
TESTS = $(script_tests) $(check_PROGRAMS)

script_tests = \
	tests/cli/test_commands.py tests/cli/test_recordings.py tests/cli/test_sim.py \
	tests/docs/options.sh tests/docs/test_examples.py \
	tests/ecs/const.sh

terminal_tests = \
	tests/terminal/test_controls.py tests/terminal/test_exits.py tests/terminal/test_link.py \
	tests/terminal/test_runs.py tests/terminal/test_screens.py tests/terminal/test_ssh.py \
	tests/terminal/test_step.py tests/terminal/test_terminals.py tests/terminal/test_tmux.py
if HAVE_CURSES
TESTS += $(terminal_tests)
endif

if HAVE_CHECK
AM_CPPFLAGS += $(CHECK_CFLAGS)
LDADD = libtests.a libkirimai.a $(CHECK_LIBS)
check_LIBRARIES = libtests.a
libtests_a_SOURCES = \
	tests/support/all_pairs.c tests/support/all_pairs.h \
	tests/support/bout.c tests/support/bout.h \
	tests/support/home.c tests/support/home.h \
	tests/support/rules_text.c tests/support/rules_text.h \
	tests/support/stage.c tests/support/stage.h \
	tests/support/test.c tests/support/test.h

check_PROGRAMS = \
	tests/base/check-base \
	tests/ecs/check-ecs \
	tests/game/check-game \
	tests/io/check-controls \
	tests/store/check-rules tests/store/check-runs tests/store/check-settings \
	tests/term/check-decoder tests/term/check-pacing tests/term/check-tidy \
	tests/view/check-menu tests/view/check-scene
tests_base_check_base_SOURCES = tests/base/maths.c tests/base/text.c
tests_ecs_check_ecs_SOURCES = tests/ecs/containers.c
tests_game_check_game_SOURCES = \
	tests/game/animator.c tests/game/battle.c tests/game/bots.c tests/game/classic.c \
	tests/game/grid.c tests/game/hero.c tests/game/roles.c tests/game/upgrades.c \
	tests/game/waves.c
tests_io_check_controls_SOURCES = tests/io/controls.c
tests_store_check_rules_SOURCES = tests/store/manual.c tests/store/rules.c tests/store/script.c
tests_store_check_runs_SOURCES = tests/store/recordings.c tests/store/runs.c tests/store/scores.c
tests_store_check_settings_SOURCES = tests/store/settings.c
tests_term_check_decoder_SOURCES = tests/term/decoder.c
tests_term_check_pacing_SOURCES = tests/term/pacing.c
tests_term_check_tidy_SOURCES = tests/term/tidy.c
tests_view_check_menu_SOURCES = tests/view/menu.c
tests_view_check_scene_SOURCES = tests/view/raster.c tests/view/scene.c
endif

## Benchmarks, which are built only when asked for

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

.PHONY: bench bench-link
bench: tests/bench/bench-game$(EXEEXT)
	tests/bench/bench-game$(EXEEXT)

bench-link: kirimai$(EXEEXT)
	$(AM_TESTS_ENVIRONMENT) $(PY_LOG_COMPILER) $(srcdir)/tests/bench/link.py $(PARTS)

## The tarball

am__tar = $(SHELL) $(srcdir)/scripts/archive "$$tardir"

# Files are named one by one, so that nothing else that lies in a folder gets in.
EXTRA_DIST = $(rules_files) $(script_tests) $(terminal_tests) \
	.clang-format .clang-tidy CONTRIBUTING.md LICENSE \
	docs/arena.gif \
	packaging/kirimai.spec packaging/rpmlint.toml \
	packaging/debian/changelog packaging/debian/control packaging/debian/copyright \
	packaging/debian/rules packaging/debian/source/format packaging/debian/tests/control \
	packaging/debian/tests/play \
	scripts/animate scripts/archive scripts/balance scripts/check-includes scripts/embed-rules \
	scripts/fuzz scripts/lint scripts/package scripts/play scripts/prepare.sh scripts/test \
	scripts/verify-everywhere \
	tests/bench/link-busy.ini tests/bench/link-tap.py tests/bench/link.py \
	tests/docs/rest.c \
	tests/fixtures/README.md tests/fixtures/arena-lost.json tests/fixtures/arena-lost.rec \
	tests/fixtures/arena.json tests/fixtures/arena.rec tests/fixtures/battle.json \
	tests/fixtures/battle.rec tests/fixtures/classic.json tests/fixtures/classic.rec \
	tests/fixtures/edited.json tests/fixtures/edited.rec tests/fixtures/scores \
	tests/fuzz/recording.c tests/fuzz/rules.c tests/fuzz/script.c \
	tests/fuzz/seeds/everything.ini tests/fuzz/seeds/walk.input tests/fuzz/trial.h \
	tests/packaging/test_shells.py \
	tests/terminal/ambush.ini tests/terminal/case.py tests/terminal/emulator.py \
	tests/terminal/field.ini tests/terminal/remote.py tests/terminal/run-python
