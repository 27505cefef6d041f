/* What the CUnit suites share. */
#ifndef UNIT_H
#define UNIT_H

#include <CUnit/CUnit.h>
#include <string.h>

#include "../reading.h"
#include "../sitting.h"

/* A list of tests ends with CU_TEST_INFO_NULL. */
/* clang-format off */
#define TEST(function) {#function, function}
/* clang-format on */

#define SUITE(name) extern CU_TestInfo name##_tests[];
#include "suites.h"
#undef SUITE

/* These print both texts when they fail. */
#define ASSERT_TEXT(actual, expected) CU_ASSERT(unit_compare(actual, expected, true))
#define ASSERT_CONTAINS(actual, part) CU_ASSERT(unit_compare(actual, part, false))
bool unit_compare(const char *actual, const char *expected, bool whole);

/* Data, and what reading it gives: "LAYOUT: VALUES | FROM-TO …" with positions from 0 and " / "
 * between cases; or "LINE: error: MESSAGE". Warnings come first, as "LINE: warning: MESSAGE; ". */
struct example {
    const char *data;
    const char *result;
};

/* Checks each with every line end and encoding, both whole and fed a byte at a time. A result that
 * ends in "..." is a beginning. */
void unit_check_readings(const struct example *readings, size_t count,
                         const struct reader_options *options);

#endif
