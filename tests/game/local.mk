if HAVE_CHECK
check_PROGRAMS += %D%/check-game
%C%_check_game_SOURCES = \
	%D%/animator.c \
	%D%/battle.c \
	%D%/classic.c \
	%D%/copy.c \
	%D%/grid.c \
	%D%/hero.c \
	%D%/roles.c \
	%D%/seats.c \
	%D%/upgrades.c \
	%D%/waves.c
endif
