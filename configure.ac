AC_PREREQ([2.69])
AC_INIT([prefixwalk], [0.4.0])
AC_DEFINE([PACKAGE_DATE], ["2026-12-29"], [The day of the release, for the man page.])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign std-options subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_SED
AC_SUBST([ARFLAGS], [cr])

dnl The man page is made by a program, which has to run here.
AC_ARG_VAR([CC_FOR_BUILD], [when cross-compiling, a C compiler for this machine])
AS_IF([test "x$cross_compiling" = xyes], [AC_CHECK_PROGS([CC_FOR_BUILD], [cc gcc clang], [cc])])
AM_CONDITIONAL([CROSS_COMPILING], [test "x$cross_compiling" = xyes])

dnl Homebrew keeps its libraries off the default path.
AC_DEFUN([USE_BREWED], [
  AS_IF([test "x$cross_compiling" != xyes && brewed=`brew --prefix $1 2>/dev/null` &&
    test -d "$brewed/include"],
    [CPPFLAGS="$CPPFLAGS -I$brewed/include"; LDFLAGS="$LDFLAGS -L$brewed/lib"])])

dnl On macOS iconv is a library of its own.
AC_SEARCH_LIBS([iconv_open], [iconv], [], [AC_MSG_ERROR([iconv is missing])])

AC_ARG_WITH([readline],
  [AS_HELP_STRING([--without-readline], [use the plain line editor, even if GNU readline is there])],
  [], [with_readline=check])
editor=plain
AS_IF([test "x$with_readline" != xno], [
  USE_BREWED([readline])
  dnl macOS ships libedit under readline's name. It lacks rl_check_signals, as does readline
  dnl before 8.0, and has a false rl_gnu_readline_p if any.
  saved_LIBS=$LIBS
  AC_MSG_CHECKING([for GNU readline])
  for terminal_library in "" -ltinfo -lncurses; do
    LIBS="-lreadline $terminal_library $saved_LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <stdio.h>
#include <readline/history.h>
#include <readline/readline.h>]], [[rl_check_signals(); return rl_gnu_readline_p;]])],
      [editor=readline; READLINE_LIBS="-lreadline $terminal_library"; break])
  done
  LIBS=$saved_LIBS
  AC_MSG_RESULT([${READLINE_LIBS:-no}])
  AS_IF([test "x$with_readline,$editor" = xyes,plain],
    [AC_MSG_ERROR([GNU readline 8 or later is missing (Debian: libreadline-dev; Homebrew: readline)])])
])
AC_SUBST([READLINE_LIBS])
AM_CONDITIONAL([WITH_READLINE], [test "$editor" = readline])

dnl musl-gcc, for one, does not see the kernel's headers. Landlock's own are not needed.
AC_MSG_CHECKING([whether programs under test can be contained])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#if !defined __x86_64__ && !defined __aarch64__
#error the filter knows the system calls of these two only
#endif
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>]],
  [[return SYS_seccomp + SYS_memfd_create + SECCOMP_FILTER_FLAG_SPEC_ALLOW + FS_IOC_FSSETXATTR +
    PR_SET_NO_NEW_PRIVS;]])],
  [containment=yes; AC_DEFINE([WITH_CONTAINMENT], [1], [Define if Linux's headers allow it.])],
  [containment=no])
AC_MSG_RESULT([$containment])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "x$enable_sanitizers" = xyes], [
  SANITIZER_FLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"
  AC_DEFINE([WITH_SANITIZERS], [1], [Define when building with ASan and UBSan.])
])
AC_SUBST([SANITIZER_FLAGS])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings in the source errors])])
AS_IF([test "x$enable_werror" = xyes], [WERROR=-Werror])
AC_SUBST([WERROR])

dnl On x86, gcc clears a struct with "rep stos", whose slow start takes 5% of a script's time.
saved_CFLAGS=$CFLAGS
TUNING=-mmemset-strategy=libcall:-1:noalign
CFLAGS="$CFLAGS -Werror $TUNING"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int number;]])], [], [TUNING=])
CFLAGS=$saved_CFLAGS
AC_SUBST([TUNING])

dnl Only the tests need these.
USE_BREWED([cunit])
have_cunit=no
AC_CHECK_HEADER([CUnit/Basic.h], [AC_CHECK_LIB([cunit], [CU_initialize_registry], [have_cunit=yes])])
AC_CHECK_PROG([PYTHON], [python3], [python3])
AM_CONDITIONAL([CAN_TEST], [test "$have_cunit" = yes && test -n "$PYTHON"])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
AC_MSG_NOTICE([line editor: $editor])
AC_MSG_NOTICE([containment: $containment])
