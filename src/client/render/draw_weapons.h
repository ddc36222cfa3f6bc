/// Draws the players' weapons. Each motion has one look, in the weapon's own model and colour. Ground areas are drawn
/// mostly as outlines, so that telegraphs and enemies stay visible under a full build.
#pragma once

#include "client/render/draw_vfx.h"

namespace totality {

void add_weapons(const Frame& frame, const Content& content, ModelRenderer& models, ShapeLayers& layers);

} // namespace totality
