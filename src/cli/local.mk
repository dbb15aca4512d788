kirimai_SOURCES += \
	src/ui/snapshots.c src/ui/snapshots.h \
	%D%/formats.c %D%/formats.h \
	%D%/json.c %D%/json.h \
	%D%/main.c \
	%D%/options.c %D%/options.h \
	%D%/plan.c %D%/plan.h \
	%D%/progress.c %D%/progress.h \
	%D%/report.c %D%/report.h \
	%D%/commands/check.c \
	%D%/commands/commands.h \
	%D%/commands/rules.c \
	%D%/commands/scores.c \
	%D%/commands/sim.c \
	%D%/commands/verify.c

if HAVE_CURSES
kirimai_SOURCES += \
	%D%/launch.c %D%/launch.h \
	%D%/commands/doctor.c \
	%D%/commands/play.c
endif
