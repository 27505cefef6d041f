#include "syntax/command.h"
