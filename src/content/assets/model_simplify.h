/// Reduces an imported model's triangles, with meshoptimizer.
#pragma once

#include "content/assets/imported_model.h"

namespace totality {

/// Simplifies a model that has more than `max_model_triangles`, removes the vertices that nothing uses, and gives each
/// surface the coarse indices that a crowd is drawn with.
void simplify_model(ImportedModel& model);

} // namespace totality
