libkirimai_a_SOURCES += \
	%D%/bot.c %D%/bot.h \
	%D%/fencer.c %D%/fencer.h \
	%D%/goal.c %D%/goal.h \
	%D%/observation.c %D%/observation.h \
	%D%/prediction.c %D%/prediction.h \
	%D%/skills.h
