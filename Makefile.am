AM_CPPFLAGS = -include config.h -I$(srcdir)/src -Isrc
AM_CFLAGS = -std=c11 -Wall -Wextra $(SANITIZER_FLAGS)
AM_LDFLAGS = $(SANITIZER_FLAGS)
source_flags = $(AM_CFLAGS) -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wcast-qual -Wwrite-strings $(WERROR)

# Everything but main and the line editor, so that tests and tools can link it too.
noinst_LIBRARIES = libprefixwalk.a
libprefixwalk_a_CFLAGS = $(source_flags)
libprefixwalk_a_SHORTNAME = core
libprefixwalk_a_SOURCES = $(core_sources)
core_sources = \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/interrupt.c src/base/interrupt.h \
	src/base/memory.c src/base/memory.h \
	src/base/numbers.c src/base/numbers.h \
	src/base/random.c src/base/random.h \
	src/base/text.c src/base/text.h \
	src/io/block.c src/io/block.h \
	src/io/decoder.c src/io/decoder.h \
	src/io/digits.c src/io/digits.h \
	src/io/outfile.c src/io/outfile.h \
	src/io/path.c src/io/path.h \
	src/io/progress.c src/io/progress.h \
	src/io/safe.c src/io/safe.h \
	src/io/sink.c src/io/sink.h \
	src/io/source.c src/io/source.h \
	src/engine/prefix.c src/engine/prefix.h \
	src/engine/queries.c src/engine/queries.h \
	src/models/minecraft.c \
	src/models/mistakes.c src/models/mistakes.h \
	src/models/model.c src/models/model.h \
	src/models/search.c src/models/search.h \
	src/models/server.c \
	src/models/shape.c src/models/shape.h \
	src/models/track.c src/models/track.h \
	src/formats/detect.c src/formats/detect.h \
	src/formats/lane.h \
	src/formats/lane_portable.c \
	src/formats/lane_vector.c \
	src/formats/layout.c src/formats/layout.h \
	src/formats/layout_1709b.c \
	src/formats/layout_1922c.c \
	src/formats/layout_hackerrank.c \
	src/formats/layout_list.c \
	src/formats/layout_named.c src/formats/layout_named.h \
	src/formats/number.c src/formats/number.h \
	src/formats/problem.c src/formats/problem.h \
	src/formats/reader.c src/formats/reader.h \
	src/formats/row.c src/formats/row.h \
	src/formats/scanner.c src/formats/scanner.h \
	src/formats/sections.c src/formats/sections.h \
	src/formats/survey.c src/formats/survey.h \
	src/formats/table.c src/formats/table.h \
	src/workspace/array.c src/workspace/array.h \
	src/workspace/edit.c src/workspace/edit.h \
	src/workspace/workspace.c src/workspace/workspace.h \
	src/judge/compare.c src/judge/compare.h \
	src/judge/diagnosis.c src/judge/diagnosis.h \
	src/judge/plan.c src/judge/plan.h \
	src/judge/program.c src/judge/program.h \
	src/judge/runner.c src/judge/runner.h \
	src/judge/shrink.c src/judge/shrink.h \
	src/judge/stress.c src/judge/stress.h \
	src/judge/testset.c src/judge/testset.h \
	src/judge/verdict.c src/judge/verdict.h \
	src/views/answers.c src/views/answers.h \
	src/views/canvas.c src/views/canvas.h \
	src/views/cell.c src/views/cell.h \
	src/views/chart.c src/views/chart.h \
	src/views/comparison.c src/views/comparison.h \
	src/views/grid.c src/views/grid.h \
	src/views/listing.c src/views/listing.h \
	src/views/message.c src/views/message.h \
	src/views/narration.c src/views/narration.h \
	src/views/number_line.c src/views/number_line.h \
	src/views/path.c src/views/path.h \
	src/views/picture.c src/views/picture.h \
	src/views/prose.c src/views/prose.h \
	src/views/scene.c src/views/scene.h \
	src/views/sums.c src/views/sums.h \
	src/views/verdict.c src/views/verdict.h \
	src/views/view.h \
	src/lessons/lessons.c src/lessons/lessons.h \
	src/commands/arrays.c \
	src/commands/call.c src/commands/call.h \
	src/commands/changes.c \
	src/commands/command.h \
	src/commands/context.c src/commands/context.h \
	src/commands/current.c src/commands/current.h \
	src/commands/demos.c \
	src/commands/help.c src/commands/help.h \
	src/commands/inspection.c \
	src/commands/journal.c src/commands/journal.h \
	src/commands/keys.c src/commands/keys.h \
	src/commands/load.c src/commands/load.h \
	src/commands/player.c src/commands/player.h \
	src/commands/queries.c \
	src/commands/reading.c src/commands/reading.h \
	src/commands/registry.c src/commands/registry.h \
	src/commands/save.c src/commands/save.h \
	src/commands/scripts.c \
	src/commands/session.c \
	src/commands/settings.c \
	src/commands/solve.c src/commands/solve.h \
	src/commands/testing.c \
	src/commands/words.c src/commands/words.h \
	src/shell/complete.c src/shell/complete.h \
	src/shell/editor.h \
	src/shell/execute.c src/shell/execute.h \
	src/shell/history.c src/shell/history.h \
	src/shell/interpreter.c src/shell/interpreter.h \
	src/shell/keyboard.c src/shell/keyboard.h \
	src/shell/options.c src/shell/options.h \
	src/shell/presenter.c src/shell/presenter.h \
	src/shell/shell.c src/shell/shell.h \
	src/shell/sniff.c src/shell/sniff.h \
	src/shell/terminal.c src/shell/terminal.h

bin_PROGRAMS = prefixwalk
prefixwalk_CFLAGS = $(source_flags)
prefixwalk_LDADD = libprefixwalk.a $(READLINE_LIBS)
prefixwalk_SOURCES = src/main.c
if WITH_READLINE
prefixwalk_SOURCES += src/shell/editor_readline.c
else
prefixwalk_SOURCES += src/shell/editor_plain.c
endif

# Each lesson becomes a string literal.
lessons = src/lessons/tour.pw src/lessons/minecraft.pw src/lessons/server.pw \
	src/lessons/mistakes.pw
BUILT_SOURCES = $(lessons:.pw=.inc)
SUFFIXES = .pw .inc
.pw.inc:
	$(AM_V_GEN)$(MKDIR_P) src/lessons && \
	$(SED) -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' $< >$@.tmp && mv $@.tmp $@

CLEANFILES = $(BUILT_SOURCES) $(EXTRA_PROGRAMS) $(man_MANS) $(fuzz_targets)
EXTRA_DIST = $(lessons) bootstrap docs/prefixwalk.1.in

# Documentation. The man page takes its commands and options from their descriptors.
noinst_PROGRAMS = docs/make_man_page
docs_make_man_page_LDADD = libprefixwalk.a
man_MANS = docs/prefixwalk.1
docs/prefixwalk.1: docs/prefixwalk.1.in docs/make_man_page$(EXEEXT)
	$(AM_V_GEN)docs/make_man_page$(EXEEXT) <$(srcdir)/docs/prefixwalk.1.in >$@.tmp && mv $@.tmp $@

dist_doc_DATA = README.md ChangeLog
manualdir = $(docdir)/docs
dist_manual_DATA = docs/tutorial.md docs/commands.md docs/models.md docs/data.md docs/scripts.md \
	docs/testing.md docs/performance.md docs/architecture.md
examplesdir = $(manualdir)/examples
dist_examples_DATA = docs/examples/get_min_cost.c docs/examples/get_min_cost.h \
	docs/examples/hackerrank_main.c docs/examples/overflow.c
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = docs/completion/prefixwalk

uninstall-hook:
	-rmdir '$(DESTDIR)$(examplesdir)' '$(DESTDIR)$(manualdir)' '$(DESTDIR)$(docdir)'

include tests/tests.am
