#include <CUnit/Basic.h>
#include <stdio.h>

#include "unit.h"

bool unit_compare(const char *actual, const char *expected, bool whole)
{
    const bool agrees = whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL;
    if (!agrees)
        printf("\nexpected: %.600s\n  actual: %.600s\n", expected, actual);
    return agrees;
}

/* With an argument, runs only the suite of that name. */
int main(int argc, char **argv)
{
    CU_SuiteInfo suites[] = {
#define SUITE(name) {.pName = #name, .pTests = name##_tests},
#include "suites.h"
        CU_SUITE_INFO_NULL,
    };
    if (CU_initialize_registry() != CUE_SUCCESS || CU_register_suites(suites) != CUE_SUCCESS)
        return 2;
    const CU_ErrorCode code =
        argc > 1 ? CU_basic_run_suite(CU_get_suite(argv[1])) : CU_basic_run_tests();
    const bool passed = code == CUE_SUCCESS && CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? 0 : 1;
}
