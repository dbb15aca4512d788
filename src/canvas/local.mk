libkirimai_a_SOURCES += \
	%D%/canvas.c %D%/canvas.h \
	%D%/look.h \
	%D%/pen.c %D%/pen.h
