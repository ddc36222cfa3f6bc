/// Draws a contact sheet for reviewing models. Each appears at its in-game size from three sides, in daylight, at
/// totality and as a silhouette, and once enlarged.
#pragma once

#include "content/content.h"
#include "platform/output_policy.h"

#include <span>

namespace totality {

void draw_model_sheet(const Content& content, std::span<const Id<ModelDef>> models, const Output& output);

} // namespace totality
