libkirimai_a_SOURCES += \
	%D%/layers.h \
	%D%/scene.c %D%/scene.h \
	%D%/hud/count_in.c %D%/hud/count_in.h \
	%D%/hud/menu.c %D%/hud/menu.h \
	%D%/hud/notices.c \
	%D%/hud/status.c \
	%D%/raster/coverage.c %D%/raster/coverage.h \
	%D%/raster/raster.c %D%/raster/raster.h \
	%D%/world/actors.c \
	%D%/world/camera.c %D%/world/camera.h \
	%D%/world/effects.c %D%/world/effects.h \
	%D%/world/ground.c \
	%D%/world/offscreen.c \
	%D%/world/warnings.c
