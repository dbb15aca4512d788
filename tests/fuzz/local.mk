EXTRA_DIST += \
	%D%/recording.c \
	%D%/rules.c \
	%D%/script.c \
	%D%/seeds/duel.ini \
	%D%/seeds/everything.ini \
	%D%/seeds/journey.ini \
	%D%/seeds/mod.ini \
	%D%/seeds/shared.rec \
	%D%/seeds/walk.input \
	%D%/trial.c \
	%D%/trial.h
