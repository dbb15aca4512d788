libkirimai_a_SOURCES += \
	%D%/layers.h \
	%D%/scene.c %D%/scene.h \
	%D%/hud/banner.c %D%/hud/banner.h \
	%D%/hud/boss_card.c \
	%D%/hud/combinations.c %D%/hud/combinations.h \
	%D%/hud/hints.c \
	%D%/hud/labels.c \
	%D%/hud/menu.c %D%/hud/menu.h \
	%D%/hud/menu_box.c \
	%D%/hud/news_bar.c %D%/hud/news_bar.h \
	%D%/hud/notices.c \
	%D%/hud/offers.c \
	%D%/hud/page.c %D%/hud/page.h \
	%D%/hud/speech.c %D%/hud/speech.h \
	%D%/hud/story_page.c %D%/hud/story_page.h \
	%D%/hud/status.c \
	%D%/hud/subjects.c %D%/hud/subjects.h \
	%D%/looks/bridge.c \
	%D%/looks/figures.c \
	%D%/looks/lit.c \
	%D%/looks/parts.h \
	%D%/looks/plain.c \
	%D%/looks/scenery.c \
	%D%/looks/sprites.c %D%/looks/sprites.h \
	%D%/looks/theme.c %D%/looks/theme.h \
	%D%/raster/paint.c %D%/raster/paint.h \
	%D%/raster/raster.c %D%/raster/raster.h \
	%D%/raster/tint.c %D%/raster/tint.h \
	%D%/world/actors.c \
	%D%/world/appearance.c %D%/world/appearance.h \
	%D%/world/badges.c \
	%D%/world/boss_intro.c %D%/world/boss_intro.h \
	%D%/world/camera.c %D%/world/camera.h \
	%D%/world/cue.c \
	%D%/world/effects.c %D%/world/effects.h \
	%D%/world/heroes.c \
	%D%/world/overlays.c \
	%D%/world/portrait.c %D%/world/portrait.h \
	%D%/world/posture.c \
	%D%/world/shots.c \
	%D%/world/warnings.c
