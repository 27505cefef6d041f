#include "models/model.h"

const struct model *const models[] = {&minecraft_model, &server_model, NULL};
const char *const model_names[] = {"minecraft", "server", NULL};

const char *const ties_names[] = {"refuse", "left", "right", "both", "neither", NULL};
