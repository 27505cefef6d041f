#include <CUnit/Basic.h>
#include <stdio.h>

#include "base/text.h"
#include "unit.h"

bool unit_compare(const char *actual, const char *expected, bool whole)
{
    const bool agrees = whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL;
    if (!agrees)
        printf("\nexpected: %.600s\n  actual: %.600s\n", expected, actual);
    return agrees;
}

void unit_check_readings(const struct reading *readings, size_t count,
                         const struct reader_options *options)
{
    static const size_t pieces[] = {SIZE_MAX, 1};
    const struct reader_options plain = {.first = FIRST_UNSET};
    for (size_t i = 0; i < count * COUNT_OF(pieces); i++) {
        const struct reading *reading = &readings[i / COUNT_OF(pieces)];
        struct buffer result = {0};
        reading_describe(reading->data, strlen(reading->data), pieces[i % COUNT_OF(pieces)],
                         options ? *options : plain, &result);
        const size_t length = strlen(reading->result);
        if (text_ends_with(reading->result, "...") && result.length >= length - 3) {
            buffer_truncate(&result, length - 3);
            buffer_append_text(&result, "...");
        }
        if (!unit_compare(buffer_text(&result), reading->result, true)) {
            printf("    data: %s\n", reading->data);
            CU_FAIL("misread");
        } else {
            CU_PASS("read");
        }
        buffer_free(&result);
    }
}

int main(void)
{
    CU_SuiteInfo suites[] = {
#define SUITE(name) {.pName = #name, .pTests = name##_tests},
#include "suites.h"
        CU_SUITE_INFO_NULL,
    };
    if (CU_initialize_registry() != CUE_SUCCESS || CU_register_suites(suites) != CUE_SUCCESS)
        return 2;
    CU_basic_run_tests();
    const bool passed = CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? 0 : 1;
}
