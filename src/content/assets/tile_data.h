/// Decodes the tiles of a Tiled layer or chunk, in any encoding that Tiled writes.
#pragma once

#include "content/assets/xml_json.h"

#include <vector>

namespace totality {

/// `holder` is the node with the tiles, and `format` is the node that names their encoding and compression. Returns
/// exactly `count` tiles, or throws std::invalid_argument with the reason.
std::vector<std::uint32_t> read_tile_data(pugi::xml_node holder, pugi::xml_node format, std::size_t count);

} // namespace totality
