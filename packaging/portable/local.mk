# The program that scripts/portable builds. No other target needs any of this.
EXTRA_PROGRAMS += kirimai-portable %D%/list-widths
CLEANFILES += kirimai-portable$(EXEEXT) %D%/list-widths$(EXEEXT) generated/portable_tables.c

kirimai_portable_SOURCES = $(kirimai_SOURCES) \
	%D%/locale.c %D%/names.c %D%/portable.h %D%/terminfo.c %D%/utf16.c
nodist_kirimai_portable_SOURCES = generated/portable_tables.c
kirimai_portable_LDADD = $(kirimai_LDADD)
kirimai_portable_LDFLAGS = -static-pie -s -Wl,--gc-sections,-z,relro,-z,now \
	-Wl,--wrap=setlocale,--wrap=nl_langinfo,--wrap=wcwidth,--wrap=iswprint,--wrap=wcrtomb \
	-Wl,--wrap=iconv_open,--wrap=iconv,--wrap=iconv_close \
	-Wl,--wrap=getpwuid,--wrap=getpwnam,--wrap=getgrnam \
	-Wl,--wrap=setupterm

%C%_list_widths_SOURCES = %D%/list_widths.c
%C%_list_widths_LDADD =

# The stand-in for an unknown terminal, and the common ones for which it would be wrong.
carried_terminals = xterm-256color dumb linux rxvt-unicode-256color screen screen-256color \
	screen.xterm-256color tmux tmux-256color vt100 vt220

generated/portable_tables.c: %D%/list-widths$(EXEEXT) %D%/local.mk
	$(AM_V_GEN)$(MKDIR_P) generated && ( \
		echo '#include "../%D%/portable.h"' && %D%/list-widths$(EXEEXT) && \
		echo 'const CarriedEntry carried_entries[] = {' && \
		for name in $(carried_terminals); do \
			entry=$$(env -i PATH="$$PATH" infocmp -x -0 -q -Q1 $$name) || exit; \
			echo "    {\"$$name\", \"$$entry\"},"; \
		done && echo '    {0}};' \
	) >$@.part && mv $@.part $@
