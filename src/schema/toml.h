/// Converts between TOML text and a value tree.
#pragma once

#include "schema/value.h"

#include <optional>

namespace totality {

constexpr int max_nesting_depth = 32;

/// Parses UTF-8, with or without a byte-order mark and with any line endings. Reports any failure to `diagnostics`.
std::optional<Value> parse_toml(std::string text, const SourceLocation& file, Diagnostics& diagnostics);

/// Writes a table in its own key order, omitting empty values.
std::string to_toml(const Value& table);

} // namespace totality
