EXTRA_DIST += \
	%D%/recording.c \
	%D%/rules.c \
	%D%/script.c \
	%D%/seeds/everything.ini \
	%D%/seeds/walk.input \
	%D%/trial.c \
	%D%/trial.h
