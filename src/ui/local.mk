libkirimai_a_SOURCES += \
	%D%/unlocked.c %D%/unlocked.h \
	%D%/wording.c %D%/wording.h \
	%D%/ending/earnings.c %D%/ending/earnings.h \
	%D%/ending/next_goal.c %D%/ending/next_goal.h \
	%D%/ending/paste_line.c %D%/ending/paste_line.h \
	%D%/ending/standing.c %D%/ending/standing.h \
	%D%/title/codex_entries.c %D%/title/codex_entries.h \
	%D%/title/codex_page.c \
	%D%/together/news.c %D%/together/news.h

if HAVE_CURSES
kirimai_SOURCES += \
	%D%/autosave.c %D%/autosave.h \
	%D%/dialog.c %D%/dialog.h \
	%D%/fight.c %D%/fight.h \
	%D%/idleness.c %D%/idleness.h \
	%D%/loop.c %D%/loop.h \
	%D%/mouse.c %D%/mouse.h \
	%D%/session.c %D%/session.h \
	%D%/ending/death_replay.c %D%/ending/death_replay.h \
	%D%/ending/last_menu.c %D%/ending/last_menu.h \
	%D%/ending/last_screen.c %D%/ending/last_screen.h \
	%D%/ending/lesson.c %D%/ending/lesson.h \
	%D%/ending/onward.c \
	%D%/practice/catalogue.c %D%/practice/catalogue.h \
	%D%/practice/practice.c %D%/practice/practice.h \
	%D%/practice/reading.c \
	%D%/screens/help.c \
	%D%/screens/pause.c \
	%D%/screens/play.c \
	%D%/screens/reaction.c \
	%D%/screens/replay.c \
	%D%/screens/resume.c \
	%D%/screens/runs.c \
	%D%/screens/screens.c %D%/screens/screens.h \
	%D%/screens/seek.c %D%/screens/seek.h \
	%D%/screens/settings.c \
	%D%/screens/voice.c %D%/screens/voice.h \
	%D%/title/codex.c \
	%D%/title/deeds.c \
	%D%/title/demo.c \
	%D%/title/first_start.c \
	%D%/title/games.c \
	%D%/title/history.c \
	%D%/title/mods.c \
	%D%/title/new_game.c \
	%D%/title/past_run.c %D%/title/past_run.h \
	%D%/title/ranks.c \
	%D%/title/scores.c \
	%D%/title/seed.c \
	%D%/title/start.c \
	%D%/title/title.c %D%/title/title.h \
	%D%/title/watch.c \
	%D%/together/boxes.c \
	%D%/together/challenge.c \
	%D%/together/company.c %D%/together/company.h \
	%D%/together/connection.c %D%/together/connection.h \
	%D%/together/enter.c \
	%D%/together/lobby.c \
	%D%/together/motd.c \
	%D%/together/network.c %D%/together/network.h \
	%D%/together/nickname.c \
	%D%/together/remove.c \
	%D%/together/shared.c \
	%D%/together/together.h
endif
