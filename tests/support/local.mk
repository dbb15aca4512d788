if HAVE_CHECK
check_LIBRARIES = libtests.a
libtests_a_SOURCES = \
	%D%/all_pairs.c \
	%D%/all_pairs.h \
	%D%/bout.c \
	%D%/bout.h \
	%D%/home.c \
	%D%/home.h \
	%D%/rules_text.c \
	%D%/rules_text.h \
	%D%/scene.c \
	%D%/scene.h \
	%D%/stage.c \
	%D%/stage.h \
	%D%/test.c \
	%D%/test.h
endif
