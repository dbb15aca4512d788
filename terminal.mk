# The terminal layer, the screens and their tests.

libkirimai_a_SOURCES += \
	src/io/bindings.c src/io/bindings.h \
	src/io/controls.c src/io/controls.h \
	src/io/hold.c src/io/hold.h \
	src/io/key.c src/io/key.h \
	src/io/settings.c \
	src/io/steer.c src/io/steer.h

TEST_EXTENSIONS = .sh .py
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = \
	KIRIMAI='$(abs_builddir)/kirimai$(EXEEXT)'; srcdir='$(srcdir)'; export KIRIMAI srcdir;
