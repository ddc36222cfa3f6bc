/// Changes one value in TOML text. Comments, order, spacing and line ends stay as they are.
#pragma once

#include "schema/value.h"

#include <span>

namespace totality {

/// A key, or a place in a list, from 0.
using PathStep = std::variant<std::string, std::size_t>;
using KeyPath = std::vector<PathStep>;

/// The text must be valid TOML. Whatever the path lacks is added, and a list is lengthened with empty tables. A verb
/// that is a bare word becomes a table with that `kind`.
std::string with_value_set(std::string text, const KeyPath& path, const Value& value);

/// As it is written after an equals sign.
std::string inline_toml(const Value& value);

} // namespace totality
