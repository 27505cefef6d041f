AM_CPPFLAGS = -include config.h -I$(srcdir)/src -Isrc
AM_CFLAGS = -std=c11 -Wall -Wextra $(SANITIZER_FLAGS)
AM_LDFLAGS = $(SANITIZER_FLAGS)
source_flags = $(AM_CFLAGS) -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings $(WERROR) $(TUNING)

# Everything but main and the line editor, so that tests and tools can link it too.
noinst_LIBRARIES = libprefixwalk.a
libprefixwalk_a_CFLAGS = $(source_flags)
libprefixwalk_a_SHORTNAME = core
libprefixwalk_a_SOURCES = $(core_sources)
core_sources =
core_c_files = `for file in $(core_sources); do case $$file in *.c) echo $(srcdir)/$$file;; esac; done`
include src/base/sources.am
include src/io/sources.am
include src/engine/sources.am
include src/models/sources.am
include src/formats/sources.am
include src/workspace/sources.am
include src/judge/sources.am
include src/views/sources.am
include src/lessons/sources.am
include src/syntax/sources.am
include src/session/sources.am
include src/commands/sources.am
include src/shell/sources.am

bin_PROGRAMS = prefixwalk
prefixwalk_CFLAGS = $(source_flags)
prefixwalk_LDADD = libprefixwalk.a $(READLINE_LIBS)
prefixwalk_SOURCES = src/main.c
if WITH_READLINE
prefixwalk_SOURCES += src/shell/prompt/editor_readline.c
else
prefixwalk_SOURCES += src/shell/prompt/editor_plain.c
endif

# Each lesson, each driver for getMinCost, and a page's script and style sheet become string literals.
page_parts = src/views/page/script.js src/views/page/style.css
drivers = src/judge/code/drivers/call.h.tpl src/judge/code/drivers/runtime.c.tpl \
	src/judge/code/drivers/stub.h.tpl src/judge/code/drivers/standard.h.tpl \
	src/judge/code/drivers/Driver.java.tpl src/judge/code/drivers/driver.py.tpl
BUILT_SOURCES = $(lessons:.pw=.inc) $(solutions) $(drivers:.tpl=.inc) \
	src/views/page/script.inc src/views/page/style.inc
SUFFIXES = .pw .tpl .js .css .inc
quote_lines = $(SED) -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/'
.pw.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(quote_lines) $< >$@.tmp && mv $@.tmp $@
.tpl.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(quote_lines) $< >$@.tmp && mv $@.tmp $@
.js.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(quote_lines) $< >$@.tmp && mv $@.tmp $@
.css.inc:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(quote_lines) $< >$@.tmp && mv $@.tmp $@
include src/lessons/lessons.am

CLEANFILES = $(BUILT_SOURCES) $(EXTRA_PROGRAMS) $(man_MANS) $(page_maker) $(fuzz_targets)
EXTRA_DIST = $(lessons) $(drivers) $(page_parts) bootstrap docs/prefixwalk.1.in

# Documentation. The man page takes its commands and options from their descriptors.
if CROSS_COMPILING
page_maker = docs/make_man_page_here
$(page_maker): docs/make_man_page.c $(core_sources) $(BUILT_SOURCES)
	$(AM_V_GEN)$(MKDIR_P) docs && \
	$(CC_FOR_BUILD) -std=c11 -I. $(AM_CPPFLAGS) -o $@ $(srcdir)/docs/make_man_page.c \
		$(srcdir)/src/shell/prompt/editor_plain.c $(core_c_files)
else
page_maker = docs/make_man_page$(EXEEXT)
noinst_PROGRAMS = docs/make_man_page
docs_make_man_page_LDADD = libprefixwalk.a
endif
man_MANS = docs/prefixwalk.1
docs/prefixwalk.1: docs/prefixwalk.1.in $(page_maker)
	$(AM_V_GEN)$(page_maker) <$(srcdir)/docs/prefixwalk.1.in >$@.tmp && mv $@.tmp $@

dist_doc_DATA = README.md ChangeLog
manualdir = $(docdir)/docs
dist_manual_DATA = docs/tutorial.md docs/exploring.md \
	docs/commands.md docs/models.md docs/data.md docs/scripts.md \
	docs/learning.md docs/pages.md docs/testing.md docs/languages.md docs/marking.md \
	docs/performance.md docs/architecture.md docs/terrain.svg docs/lesson.png
examplesdir = $(manualdir)/examples
dist_examples_DATA = docs/examples/get_min_cost.c docs/examples/get_min_cost.h \
	docs/examples/hackerrank_main.c docs/examples/last_step.py docs/examples/overflow.c \
	$(lesson_examples)
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = docs/completion/prefixwalk

uninstall-hook:
	-rmdir '$(DESTDIR)$(examplesdir)' '$(DESTDIR)$(manualdir)' '$(DESTDIR)$(docdir)'

include tests/tests.am
