EXTRA_DIST += \
	%D%/recording.c \
	%D%/rules.c \
	%D%/rules_mutator.c \
	%D%/script.c \
	%D%/seeds/additions.ini \
	%D%/seeds/deeds.ini \
	%D%/seeds/doubts.ini \
	%D%/seeds/everything.ini \
	%D%/seeds/journey.ini \
	%D%/seeds/mod.ini \
	%D%/seeds/shared.rec \
	%D%/seeds/versus.ini \
	%D%/seeds/voice.ini \
	%D%/seeds/walk.input \
	%D%/trial.c \
	%D%/trial.h
