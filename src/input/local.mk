libkirimai_a_SOURCES += \
	%D%/bindings.c %D%/bindings.h \
	%D%/buttons.h \
	%D%/controls.c %D%/controls.h \
	%D%/hold.c %D%/hold.h \
	%D%/key.c %D%/key.h \
	%D%/layout.c %D%/layout.h \
	%D%/pointer.c %D%/pointer.h \
	%D%/repeats.c %D%/repeats.h \
	%D%/steer.c %D%/steer.h \
	%D%/stray_keys.c %D%/stray_keys.h
