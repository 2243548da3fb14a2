/* The generators of stones and logs. Each adds one level of a prop. */
#pragma once

#include "assets/prop/prop_builder.h"

void stones_build(PropBuilder *builder, const StoneDef *def);
void log_build(PropBuilder *builder, const LogDef *def);
