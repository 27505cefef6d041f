/* n, the values, m, all starts, m, all ends; written one number a line. */
#include <inttypes.h>

#include "formats/sections.h"
#include "io/digits.h"

static bool read_indexes(struct reader *reader, const char *things, struct index_list *list,
                         struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    uint64_t count = 0;
    if (!sections_read_count(reader, things, 0, &count, error))
        return false;
    list->line = scanner->token.line;
    while (list->indexes.count < count) {
        if (!scanner_next(scanner, error))
            return false;
        if (scanner->token.kind == TOKEN_END) {
            error_set(error, "expected %" PRIu64 " %s, found %zu", count, things,
                      list->indexes.count);
            return scanner_blame(scanner, error);
        }
        if (scanner->token.kind != TOKEN_NUMBER)
            return scanner_refuse(scanner, "an index", error);
        if (!sections_add_index(list, &scanner->token, error))
            return false;
    }
    return true;
}

static bool at_end(struct scanner *scanner)
{
    struct error ignored;
    const struct scanner_mark mark = scanner_hold(scanner);
    const bool ended = scanner_next(scanner, &ignored) && scanner->token.kind == TOKEN_END;
    scanner_rewind(scanner, &mark);
    return ended;
}

static bool read_case(struct reader *reader, struct error *error)
{
    struct index_list starts = {0};
    struct index_list ends = {0};
    size_t length;
    reader->ignores_lines = true;
    bool read = sections_read_length(reader, &length, error) &&
                sections_read_values(reader, length, error) &&
                read_indexes(reader, "starts", &starts, error) &&
                read_indexes(reader, "ends", &ends, error);
    reader->counts_agree =
        read && starts.indexes.count == ends.indexes.count && at_end(&reader->scanner);
    read = read && sections_pair_up(reader, &starts, &ends, error);
    numbers_free(&starts.indexes);
    numbers_free(&ends.indexes);
    return read;
}

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%zu\n", only->values.count);
    digits_print_each(sink, only->values.items, only->values.count, '\n');
    for (size_t list = 0; list < 2; list++) {
        sink_format(sink, "%zu\n", only->queries.count);
        layout_write_ends(sink, &only->queries, list == 0, first, "\n");
        sink_char(sink, '\n');
    }
}

const struct layout layout_hackerrank = {
    .name = "hackerrank",
    .summary = "n, the values, m, all starts, m, all ends; server, from 0",
    .read_case = read_case,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "4\n2\n3\n5\n6\n3\n0\n2\n0\n3\n3\n0\n1\n",
    .answers_variable = "OUTPUT_PATH",
    .write = write_problem,
};
