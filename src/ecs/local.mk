libkirimai_a_SOURCES += \
	%D%/container.c %D%/container.h \
	%D%/entity.c %D%/entity.h \
	%D%/join.h
