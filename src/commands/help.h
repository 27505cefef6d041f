#include "commands/registry.h"
