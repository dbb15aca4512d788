if HAVE_CHECK
check_PROGRAMS += %D%/check-game
%C%_check_game_SOURCES = \
	%D%/animator.c \
	%D%/assists.c \
	%D%/battle.c \
	%D%/classic.c \
	%D%/copy.c \
	%D%/corrections.c \
	%D%/deeds.c \
	%D%/doors.c \
	%D%/fallen.c \
	%D%/grid.c \
	%D%/ground.c \
	%D%/guard.c \
	%D%/hero.c \
	%D%/limits.c \
	%D%/placement.c \
	%D%/posture.c \
	%D%/prizes.c \
	%D%/roles.c \
	%D%/rooms.c \
	%D%/schools.c \
	%D%/seats.c \
	%D%/squads.c \
	%D%/stages.c \
	%D%/stand_ins.c \
	%D%/statuses.c \
	%D%/steps.c \
	%D%/supply.c \
	%D%/together.c \
	%D%/tokens.c \
	%D%/triggers.c \
	%D%/upgrades.c \
	%D%/waves.c

check_PROGRAMS += %D%/check-journey
%C%_check_journey_SOURCES = \
	%D%/journey/bosses.c \
	%D%/journey/cue.c \
	%D%/journey/deeds.c \
	%D%/journey/dojo.c \
	%D%/journey/duel.c \
	%D%/journey/enemies.c \
	%D%/journey/games.c \
	%D%/journey/places.c \
	%D%/journey/ranks.c \
	%D%/journey/rooms.c \
	%D%/journey/schools.c \
	%D%/journey/swordsmen.c \
	%D%/journey/turns.c \
	%D%/journey/upgrades.c \
	%D%/journey/warnings.c \
	%D%/journey/weapons.c

check_PROGRAMS += %D%/check-additions
%C%_check_additions_SOURCES = %D%/additions.c
%D%/additions.$(OBJEXT): generated/timed_systems.h
endif
