#include "formats/layouts/writers.h"

#include "base/interrupt.h"

static void write_row(struct sink *sink, const struct numbers *values)
{
    enum { PIECE = 1 << 16 };
    const size_t last = values->count - 1;
    for (size_t done = 0; done < last && !interrupt_pending(); done += PIECE)
        digits_print_each(sink, values->items + done, size_min(last - done, PIECE), ' ');
    digits_print_each(sink, values->items + last, 1, '\n');
}

static void write_pairs(struct sink *sink, const struct queries *queries, int64_t first)
{
    for (size_t i = 0; i < queries->count && !interrupt_pending(); i++) {
        digits_print(sink, first + queries->items[i].from);
        sink_char(sink, ' ');
        digits_print(sink, first + queries->items[i].to);
        sink_char(sink, '\n');
    }
}

static void write_ends(struct sink *sink, const struct queries *queries, bool starts, int64_t first,
                       const char *between)
{
    for (size_t i = 0; i < queries->count; i++) {
        if (i > 0)
            sink_text(sink, between);
        digits_print(sink, first + (starts ? queries->items[i].from : queries->items[i].to));
    }
}

void writers_1709b(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%zu %zu\n", only->values.count, only->queries.count);
    write_row(sink, &only->values);
    write_pairs(sink, &only->queries, first);
}

void writers_1922c(struct sink *sink, const struct problem *problem, int64_t first)
{
    sink_format(sink, "%zu\n", problem->count);
    for (size_t i = 0; i < problem->count; i++) {
        const struct problem_case *item = &problem->cases[i];
        sink_format(sink, "%zu\n", item->values.count);
        write_row(sink, &item->values);
        sink_format(sink, "%zu\n", item->queries.count);
        write_pairs(sink, &item->queries, first);
    }
}

void writers_hackerrank(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%zu\n", only->values.count);
    digits_print_each(sink, only->values.items, only->values.count, '\n');
    for (size_t list = 0; list < 2; list++) {
        sink_format(sink, "%zu\n", only->queries.count);
        write_ends(sink, &only->queries, list == 0, first, "\n");
        sink_char(sink, '\n');
    }
}

void writers_named(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_text(sink, "capacity = [");
    for (size_t i = 0; i < only->values.count; i++) {
        sink_text(sink, i > 0 ? ", " : "");
        digits_print(sink, only->values.items[i]);
    }
    sink_text(sink, "]\nfromServer = [");
    write_ends(sink, &only->queries, true, first, ", ");
    sink_text(sink, "]\ntoServer = [");
    write_ends(sink, &only->queries, false, first, ", ");
    sink_text(sink, "]\n");
}
