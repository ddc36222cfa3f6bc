/// Makes a file's model as tall as its definition asks, whatever unit it was made in.
#pragma once

#include "content/assets/asset.h"
#include "content/model_def.h"

#include <span>

namespace totality {

/// Whether it has no height to speak of, beside its width.
bool is_flat(std::span<const Facet> facets);

/// Stood on the ground and made that tall. A height of 0 changes nothing, and a flat model keeps its size.
std::vector<Facet> fitted_to_height(std::vector<Facet> facets, float height);

/// As they are if a definition can hold them, and otherwise fitted to the height. Throws BadAsset if that is no help.
std::vector<Facet> within_range(std::vector<Facet> facets, float height, const Asset& asset);

} // namespace totality
