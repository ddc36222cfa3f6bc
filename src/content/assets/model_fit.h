/// Sizes an imported model, whatever units it was made in.
#pragma once

#include "content/assets/imported_model.h"
#include "content/defs/model_def.h"

namespace totality {

/// The height of a model whose own units are plainly not metres, and whose definition gives none.
constexpr float fallback_model_height = 1.8F;

/// Whether a model's height is negligible compared with its width.
bool is_flat(float width, float height);
/// Whether a model of this size is too large or too small to have been meant.
bool is_implausible(float width, float height);
float width_of(const ModelBounds& bounds);

/// Returns the transform that gives a model its definition's height, scale and turn. `standing` is its first frame's.
Affine fit_model(const ModelDef& def, const ModelBounds& standing);

} // namespace totality
