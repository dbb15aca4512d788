kirimai_SOURCES += \
	%D%/confine.c %D%/confine.h \
	%D%/door.c %D%/door.h \
	%D%/drawing.c %D%/drawing.h \
	%D%/main.c \
	%D%/options.c %D%/options.h \
	%D%/plan.c %D%/plan.h \
	%D%/report.c %D%/report.h \
	%D%/usage.c %D%/usage.h \
	%D%/commands/check.c \
	%D%/commands/commands.h \
	%D%/commands/games.c \
	%D%/commands/host.c \
	%D%/commands/playback.c \
	%D%/commands/profile.c \
	%D%/commands/rules.c \
	%D%/commands/scores.c \
	%D%/commands/serve.c \
	%D%/commands/sim.c \
	%D%/output/asciicast.c %D%/output/asciicast.h \
	%D%/output/changes.c %D%/output/changes.h \
	%D%/output/json.c %D%/output/json.h \
	%D%/output/printer.c %D%/output/printer.h \
	%D%/output/screen.c %D%/output/screen.h \
	%D%/output/states.c %D%/output/states.h \
	%D%/output/summary.c %D%/output/summary.h \
	%D%/output/trace.c %D%/output/trace.h \
	%D%/output/wave_log.c %D%/output/wave_log.h \
	%D%/output/who.c %D%/output/who.h

if HAVE_CURSES
kirimai_SOURCES += \
	%D%/launch.c %D%/launch.h \
	%D%/commands/doctor.c \
	%D%/commands/fetch.c %D%/commands/fetch.h \
	%D%/commands/join.c \
	%D%/commands/play.c
endif
