libkirimai_a_SOURCES += \
	%D%/array.c %D%/array.h \
	%D%/bytes.h \
	%D%/error.c %D%/error.h \
	%D%/geometry.h \
	%D%/random.h \
	%D%/scalar.h \
	%D%/sha256.c %D%/sha256.h \
	%D%/shell.c %D%/shell.h \
	%D%/text.c %D%/text.h \
	%D%/tick_rate.h \
	%D%/trig.c %D%/trig.h \
	%D%/vec.h
