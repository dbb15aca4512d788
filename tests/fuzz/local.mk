EXTRA_DIST += \
	%D%/recording.c \
	%D%/rules.c \
	%D%/rules.dict \
	%D%/rules/small.ini \
	%D%/rules_mutator.c \
	%D%/script.c \
	%D%/seeds/additions.ini \
	%D%/seeds/deeds.ini \
	%D%/seeds/doubts.ini \
	%D%/seeds/drop.ini \
	%D%/seeds/everything.ini \
	%D%/seeds/mod.ini \
	%D%/seeds/mods.ini \
	%D%/seeds/shared.rec \
	%D%/seeds/versus.ini \
	%D%/seeds/voice.ini \
	%D%/seeds/walk.input \
	%D%/trial.c \
	%D%/trial.h
