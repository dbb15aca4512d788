libkirimai_a_SOURCES += \
	%D%/clock.h \
	%D%/ticker.c %D%/ticker.h
