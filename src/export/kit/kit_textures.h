/* The repeating pictures of the ground's materials, as files of a kit. */
#pragma once

#include "export/ground/ground_colors.h"
#include "formats/json/json_writer.h"
#include "formats/zip/zip.h"

/* Of each slot that has been painted. */
bool kit_textures_add(Zip *zip, const GroundColors *colors, weald_error *error);

/* Writes the member "textures" of the open object. */
void kit_textures_describe(JsonWriter *json, const GroundColors *colors);
