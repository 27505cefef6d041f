/* The command parser and all commands behind it, under --safe and with --echo. */
#include <stdlib.h>
#include <string.h>

#include "../reading.h"
#include "../sitting.h"
#include "base/memory.h"
#include "fuzz.h"
#include "io/outfile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* --safe allows reading, so keep to the folder that we were started in. */
    if (memchr(data, '/', size) || memchr(data, '~', size))
        return 0;
    const size_t live = memory_live_blocks();
    struct sitting sitting;
    safe_enable();
    memory_limit_size(1 << 19); /* keeps each run short, and tries the out-of-memory paths */
    sitting_start(&sitting);
    sitting.interpreter.echoes = size % 2 == 0;
    sitting_run_bytes(&sitting, (const char *)data, size);
    sitting_end(&sitting);
    if (memory_live_blocks() != live)
        abort();
    return 0;
}
