#include "formats/dry_run.h"

#include "formats/layouts/sections.h"

static bool fits_model(const struct parse *parse, struct error *error)
{
    struct prefix_table table = {0};
    struct track track = parse_track(parse);
    const bool fits = sections_check_indexes(parse, error) && track_sum(&track, &table, error);
    prefix_free(&table);
    return fits;
}

static bool read_rest(struct parse *parse, const struct layout *layout, enum dry_run_check check,
                      struct error *error)
{
    for (;;) {
        struct query batch[QUERY_BATCH];
        for (size_t count = 1; count > 0;)
            if (!sections_read_queries(parse, batch, &count, error))
                return false;
        if (parse->case_number == parse->case_count)
            return parse_read_end(parse, error);
        parse_advance(parse);
        if (!layout->read_case(parse, error) || (check == CHECK_ALL && !fits_model(parse, error)))
            return false;
    }
}

bool dry_run(struct parse *copy, const struct layout *layout, enum dry_run_check check,
             struct error *error)
{
    const struct source_mark mark = source_hold(copy->scanner.source);
    parse_begin(copy, layout);
    copy->current.values.list = (struct numbers){0};
    copy->options.warner = (struct warner){0};
    copy->ignores_lines = true;
    const bool fits = read_rest(copy, layout, check, error);
    if (!fits && error->kind == ERROR_INVALID && copy->current.has_queries)
        sections_check_indexes(copy, error); /* that fault would come first */
    parse_free(copy);
    source_release(copy->scanner.source, mark, false);
    return fits;
}
