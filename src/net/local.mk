libkirimai_a_SOURCES += \
	%D%/broadcast.h \
	%D%/client.h \
	%D%/roster.h \
	%D%/survey.h \
	%D%/visitors/visitor.h
