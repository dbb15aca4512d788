if HAVE_CHECK
check_PROGRAMS += %D%/check-journeys %D%/check-menu %D%/check-scene
%C%_check_menu_SOURCES = %D%/menu.c
%C%_check_scene_SOURCES = %D%/bosses.c %D%/cues.c %D%/figures.c %D%/hints.c %D%/lit.c \
	%D%/party.c %D%/plain.c %D%/posture.c %D%/raster.c %D%/scene.c %D%/speech.c %D%/timing.c \
	%D%/viewer.c %D%/viewer.h %D%/warnings.c
%C%_check_journeys_SOURCES = %D%/journeys.c %D%/offers.c %D%/viewer.c %D%/viewer.h
endif
