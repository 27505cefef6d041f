#include "syntax/call.h"
