/// TOML text to and from a value tree.
#pragma once

#include "schema/value.h"

#include <optional>

namespace totality {

constexpr int deepest_nesting = 32;

/// Reads UTF-8, with or without a byte-order mark and with any line ends. Reports why it could not.
std::optional<Value> parse_toml(std::string text, const Place& file, Diagnostics& diagnostics);

/// Writes a table, keeping its order and leaving out empty values.
std::string to_toml(const Value& table);

} // namespace totality
