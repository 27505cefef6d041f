/* Reads a program's own error text: which well-known error stopped it, and on which line. */
#ifndef JUDGE_COMPLAINT_H
#define JUDGE_COMPLAINT_H

#include "judge/findings.h"

struct complaint {
    char name[48];      /* "IndexError"; empty if the text names none */
    const char *advice; /* whole sentences; NULL unless the error is a well-known one */
    bool is_misreading; /* the error says that some input was not what the program expected */
    uint64_t line;      /* of the innermost call in the source file; 0 if it is not given */
};

/* `file_name` may be empty. */
struct complaint complaint_read(const char *text, const char *file_name);

#endif
