AC_PREREQ([2.69])
AC_INIT([Kirimai], [1.2.0], [], [kirimai])
AC_CONFIG_SRCDIR([src/base/vec.h])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

has_users_cflags=${CFLAGS+yes}
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_CANONICAL_HOST
AC_SYS_LARGEFILE
PKG_PROG_PKG_CONFIG
AC_SEARCH_LIBS([sqrtf], [m])
AC_SEARCH_LIBS([iconv_open], [iconv])

dnl KIRIMAI_TRY_FLAGS(VARIABLE, FLAGS) adds to VARIABLE each flag that the compiler takes. It is
dnl tried with those before it, since -mfpmath=sse is refused without -msse2.
AC_DEFUN([KIRIMAI_TRY_FLAGS], [
  for flag in $2; do
    AC_MSG_CHECKING([whether $CC takes $flag])
    users_cflags=$CFLAGS
    CFLAGS="$CFLAGS -Werror [$]$1 $flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([extern int probe;])],
                      [AC_MSG_RESULT([yes]); $1="[$]$1 $flag"], [AC_MSG_RESULT([no])])
    CFLAGS=$users_cflags
  done
])

KIRIMAI_TRY_FLAGS([WARNING_CFLAGS],
  [-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes])
AC_SUBST([WARNING_CFLAGS])

dnl A game must compute the same bits everywhere, so a multiply and an add are never fused. gcc's
dnl vectorizer fuses them in spite of -ffp-contract=off, unless the instructions are off too.
KIRIMAI_TRY_FLAGS([EXACT_CFLAGS], [-ffp-contract=off -fno-math-errno])
AS_CASE([$host_cpu], [i?86], [KIRIMAI_TRY_FLAGS([EXACT_CFLAGS], [-msse2 -mfpmath=sse])])
AS_CASE([$host_cpu], [i?86|x86_64|amd64],
        [KIRIMAI_TRY_FLAGS([EXACT_CFLAGS], [-mno-fma -mno-fma4 -mno-avx512f])])
AS_CASE([$host_cpu], [s390*], [KIRIMAI_TRY_FLAGS([EXACT_CFLAGS], [-fexcess-precision=fast])])
AC_SUBST([EXACT_CFLAGS])

dnl The default CFLAGS have -g, which would put the build's folders in the program. Whoever gives
dnl flags decides that too: rpmbuild needs those paths to find the source.
AS_IF([test "$has_users_cflags" != yes], [KIRIMAI_TRY_FLAGS([PATH_CFLAGS], [-ffile-prefix-map=.=.])])
AS_IF([test -n "$PATH_CFLAGS"],
      [PATH_CFLAGS="-ffile-prefix-map='\$(abs_srcdir)'=. -ffile-prefix-map='\$(abs_builddir)'=."])
AC_SUBST([PATH_CFLAGS])

AC_ARG_WITH([curses],
  [AS_HELP_STRING([--without-curses], [build only the commands that need no terminal])],
  [], [with_curses=yes])
AS_IF([test "$with_curses" != no], [
  PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [],
    [AC_MSG_ERROR([pkg-config finds no ncursesw 6.1 or later.
Install libncurses-dev (Debian), ncurses-devel (Fedora), ncurses (Arch) or ncurses-dev (Alpine),
or pass --without-curses to build only the commands that need no terminal.])])
  # CURSES_LIBS overrules pkg-config, and a new ncurses may be built with the old interface.
  AC_CHECK_LIB([c], [init_extended_pair], [:],
    [AC_MSG_ERROR([this ncursesw has no extended colour pairs; use 6.1 or later, with ABI 6.])],
    [$CURSES_LIBS])
  # A confined process must be able to read terminfo, wherever this ncurses keeps it.
  AC_CHECK_TOOLS([CURSES_CONFIG], [ncursesw6-config ncurses6-config], [false])
  AS_IF([terminfo_dirs=$($CURSES_CONFIG --terminfo-dirs)],
    [AC_DEFINE_UNQUOTED([CURSES_TERMINFO_DIRS], ["$terminfo_dirs"], [Where ncurses looks.])])
  AC_DEFINE([HAVE_CURSES], [1], [Define to build the commands that draw on a terminal.])
])
AM_CONDITIONAL([HAVE_CURSES], [test "$with_curses" != no])

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test "$have_check" = no],
      [AC_MSG_NOTICE([Check was not found, so the unit tests are off. The game builds without it.])])
