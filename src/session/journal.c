#include "session/journal.h"

enum { JOURNAL_LIMIT = 16 << 20 };

void journal_write(void *listener, const char *text, size_t length)
{
    struct journal *journal = listener;
    if (journal->text.length + length >= JOURNAL_LIMIT)
        journal->entry_is_cut = true;
    if (!journal->entry_is_cut)
        buffer_append(&journal->text, text, length);
}

void journal_settle(struct journal *journal, bool keep)
{
    const bool is_whole = !journal->entry_is_cut && !journal->text.failed;
    if (!keep || !is_whole)
        buffer_truncate(&journal->text, journal->entry);
    journal->has_gaps = journal->has_gaps || (keep && !is_whole);
    journal->entry = journal->text.length;
    journal->entry_is_cut = false;
}
