libkirimai_a_SOURCES += \
	%D%/bindings.c %D%/bindings.h \
	%D%/buttons.h \
	%D%/canvas.c %D%/canvas.h \
	%D%/clock.h \
	%D%/controls.c %D%/controls.h \
	%D%/hold.c %D%/hold.h \
	%D%/key.c %D%/key.h \
	%D%/layout.c %D%/layout.h \
	%D%/look.h \
	%D%/pointer.c %D%/pointer.h \
	%D%/settings.c %D%/settings.h \
	%D%/steer.c %D%/steer.h \
	%D%/stray_keys.c %D%/stray_keys.h \
	%D%/ticker.c %D%/ticker.h
