#include "io/sink.h"
