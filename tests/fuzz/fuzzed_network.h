/// Fuzz targets for the readers of network bytes. Their inputs are lists of records, each after a two-byte length.
#pragma once

#include <string>
#include <vector>

namespace totality {

/// What connections send a relay. A record's first byte picks the connection and what it does.
std::vector<std::string> relay_seeds();
bool relay_serves(const std::string& bytes);

/// A link, and then what a relay sends a game. An empty record ends a drawn frame.
std::vector<std::string> peer_seeds();
bool peer_plays(const std::string& bytes);

} // namespace totality
