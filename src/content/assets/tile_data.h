/// The tiles of one of a Tiled map's layers or chunks, in any encoding that Tiled writes.
#pragma once

#include "content/assets/markup.h"

#include <vector>

namespace totality {

/// `holder` is what has the tiles, and `format` what names their encoding and compression. Gives just `count` of them,
/// or throws std::invalid_argument with what is wrong.
std::vector<std::uint32_t> read_tile_data(pugi::xml_node holder, pugi::xml_node format, std::size_t count);

} // namespace totality
