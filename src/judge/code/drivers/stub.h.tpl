/* For a getMinCost that was cut out of HackerRank's stub, which has these headers. */
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#else
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif
