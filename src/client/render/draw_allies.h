/// Draws the players' allies.
#pragma once

#include "client/render/draw_vfx.h"
#include "client/render/frame.h"
#include "client/render/model_renderer.h"
#include "client/render/shape_batch.h"
#include "content/content.h"

namespace totality {

/// Each has a ring of its colour at its feet, so that one that looks like an enemy is still told from the horde.
void add_allies(const Frame& frame, const Content& content, ModelRenderer& models, ShapeLayers& layers);

} // namespace totality
