#include "engine/problem.h"
