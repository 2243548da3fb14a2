/* The generator of herbs: flowers, ferns, low shrubs, fungi, and whatever else is made of stems,
 * blades and turned shapes. */
#pragma once

#include "assets/prop/prop_builder.h"

/* Adds one level of a prop. `parts` holds HerbPartDef. */
void herb_build(PropBuilder *builder, const ParamMap *parts);
