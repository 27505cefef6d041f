/* Goes before a C or C++ file that has getMinCost. That file may define any macro, even `int`, so
 * what comes after it uses only these names. main.c.tpl defines the functions. */
typedef long long prefixwalk_number;
prefixwalk_number prefixwalk_length(int list);
prefixwalk_number prefixwalk_item(int list, prefixwalk_number index);
void *prefixwalk_allocate(int list, prefixwalk_number item_size);
void prefixwalk_answer(prefixwalk_number answer);

#ifdef PREFIXWALK_LACKS_HEADERS /* it was cut out of HackerRank's stub, which has them */
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
#endif
#endif

#define PREFIXWALK_EACH(count)                                                                     \
    for (prefixwalk_number prefixwalk_i = 0; prefixwalk_i < (prefixwalk_number)(count);            \
         prefixwalk_i++)
#define PREFIXWALK_ARRAY(name, list, ...)                                                          \
    __VA_ARGS__ *name = (__VA_ARGS__ *)prefixwalk_allocate(list, sizeof *name)
#define PREFIXWALK_VECTOR(name, list, ...) __VA_ARGS__ name(prefixwalk_length(list))
#define PREFIXWALK_FILL(name, list)                                                                \
    PREFIXWALK_EACH(prefixwalk_length(list)) name[prefixwalk_i] = prefixwalk_item(list, prefixwalk_i)
#define PREFIXWALK_WRITE(answers, count) PREFIXWALK_EACH(count) prefixwalk_answer(answers[prefixwalk_i])
#ifdef __cplusplus
#define PREFIXWALK_AUTO auto &&
#else
#define PREFIXWALK_AUTO __auto_type
#endif
