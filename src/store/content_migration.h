/// The steps that convert what version 1 stored of a game's art, sound and wording.
#pragma once

#include "store/migration.h"

namespace totality {

/// Models held flat triangles, and sounds a list of samples. Both become assets.
void convert_triangles_to_meshes(Column& content);
void convert_samples_to_recordings(Column& content);

/// Release 0.1 played only one game, whose title, colours and words were not yet content.
void add_original_presentation(Value::Table& rules, const Content* content);

} // namespace totality
