#include "reading.h"

#include <string.h>

#include "formats/advice.h"
#include "io/sink.h"

struct trickle {
    const char *next;
    size_t left;
    size_t piece;
};

static bool feed_trickle(void *feeder, char *into, size_t room, size_t *count, struct error *error)
{
    struct trickle *trickle = feeder;
    (void)error;
    *count = size_min(size_min(room, trickle->piece), trickle->left);
    memcpy(into, trickle->next, *count);
    trickle->next += *count;
    trickle->left -= *count;
    return true;
}

static void append_number(struct buffer *text, const char *before, int64_t number)
{
    char digits[DIGITS_SIZE];
    buffer_append_text(text, before);
    buffer_append_text(text, digits_format(number, digits));
}

static void append_message(struct buffer *text, const char *label, const struct error *error)
{
    append_number(text, "", (int64_t)error->line);
    buffer_append_text(text, label);
    buffer_append_text(text, error->message);
}

static void note_warning(void *result, const struct error *notice)
{
    append_message(result, ": warning: ", notice);
    buffer_append_text(result, "; ");
}

static bool describe_cases(struct reader *reader, struct buffer *text, struct error *error)
{
    for (bool found; reader_next_case(reader, &found, error);) {
        if (!found)
            return true;
        buffer_append_text(text, reader->case_number > 1 ? " /" : "");
        for (size_t i = 0; i < reader->values.count; i++)
            append_number(text, " ", reader->values.items[i]);
        buffer_append_text(text, reader->parse.current.has_queries ? " |" : "");
        for (size_t count = 1; count > 0;) {
            struct query batch[QUERY_BATCH];
            if (!reader_queries(reader, batch, &count, error))
                return false;
            for (size_t i = 0; i < count; i++) {
                append_number(text, " ", batch[i].from);
                append_number(text, "-", batch[i].to);
            }
        }
    }
    return false;
}

bool reading_describe(const char *data, size_t length, size_t piece, struct reader_options options,
                      struct buffer *result)
{
    struct trickle trickle = {data, length, piece};
    struct buffer cases = {0};
    struct reader reader = {0};
    struct error error;
    options.warner = (struct warner){note_warning, result};
    struct source *source = source_open_feed("data", feed_trickle, &trickle, &error);
    const bool read = source && reader_open(&reader, source, &options, &error) &&
                      describe_cases(&reader, &cases, &error);
    if (read) {
        buffer_append_text(result, reader.layout->name);
        buffer_append_char(result, ':');
        buffer_append_text(result, buffer_text(&cases));
    } else {
        append_message(result, ": error: ", &error);
    }
    reader_close(&reader);
    source_close(source);
    buffer_free(&cases);
    return read;
}

bool reading_load(const char *data, size_t length, struct reader_options options,
                  struct numbers *values, struct error *error)
{
    struct source *source = source_open_text("data", data, length, error);
    if (!source)
        return false;
    struct reader reader;
    bool read = reader_open(&reader, source, &options, error);
    for (bool found = true; read && found;)
        read = reader_next_case(&reader, &found, error) &&
               (!found || numbers_append(values, reader.values.items, reader.length, error));
    if (!read)
        advice_add(&reader, error);
    reader_close(&reader);
    source_close(source);
    return read;
}
