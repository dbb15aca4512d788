# Recordings, unfinished runs and scores, with their screens and tests.

libkirimai_a_SOURCES += \
	src/store/archive.c src/store/archive.h \
	src/store/fields.c src/store/fields.h \
	src/store/lock.c src/store/lock.h \
	src/store/memo.h \
	src/store/playback.c src/store/playback.h \
	src/store/recording.c src/store/recording.h \
	src/store/recording_lines.c src/store/recording_lines.h \
	src/store/recording_reader.c src/store/recording_reader.h \
	src/store/recording_writer.c src/store/recording_writer.h \
	src/store/run.c src/store/run.h \
	src/store/run_list.c src/store/run_list.h \
	src/store/score_file.c src/store/score_file.h \
	src/store/scores.c src/store/scores.h \
	src/store/shelf.c src/store/shelf.h \
	src/store/tape.c src/store/tape.h \
	src/view/count_in.c src/view/count_in.h

kirimai_SOURCES += \
	src/cli/scores.c \
	src/cli/verify.c \
	src/cli/wording.c src/cli/wording.h

if HAVE_CURSES
kirimai_SOURCES += \
	src/cli/keeper.c src/cli/keeper.h \
	src/cli/screen_replay.c \
	src/cli/screen_resume.c \
	src/cli/screen_scores.c \
	src/cli/screen_wind.c
endif

if HAVE_CHECK
check_PROGRAMS += tests/store/check-runs
TESTS += tests/store/check-runs
tests_store_check_runs_SOURCES = \
	tests/store/recordings.c tests/store/runs.c tests/store/scores.c \
	tests/support/bout.c tests/support/bout.h \
	tests/support/home.c tests/support/home.h
endif

TESTS += tests/cli/test_recordings.py
if HAVE_CURSES
TESTS += tests/terminal/test_runs.py
endif

dist_man_MANS += man/kirimai-recording.5
nobase_dist_doc_DATA += docs/recordings.md

EXTRA_DIST += \
	scripts/verify-everywhere \
	tests/cli/test_recordings.py tests/fuzz/recording.c tests/terminal/test_runs.py \
	tests/fixtures/README.md tests/fixtures/scores \
	tests/fixtures/arena.json tests/fixtures/arena.rec \
	tests/fixtures/arena-lost.json tests/fixtures/arena-lost.rec \
	tests/fixtures/edited.json tests/fixtures/edited.rec \
	tests/fixtures/battle.json tests/fixtures/battle.rec \
	tests/fixtures/classic.json tests/fixtures/classic.rec
