libkirimai_a_SOURCES += \
	%D%/answer.c %D%/answer.h \
	%D%/match.c %D%/match.h \
	%D%/plan.c %D%/plan.h \
	%D%/record.c %D%/record.h \
	%D%/rewind.c %D%/rewind.h \
	%D%/snapshots.c %D%/snapshots.h
