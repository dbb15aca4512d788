libkirimai_a_SOURCES += \
	%D%/bot.c %D%/bot.h \
	%D%/observation.c %D%/observation.h \
	%D%/skilled.c %D%/skilled.h
