libkirimai_a_SOURCES += \
	%D%/tally.c %D%/tally.h
