#include "judge/outcome.h"
