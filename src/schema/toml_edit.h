/// Edits values in TOML text, preserving comments, order, spacing and line endings. The text must be valid TOML, and
/// list indices must exist unless they are being set.
#pragma once

#include "schema/key_path.h"

namespace totality {

/// Creates any missing part of the path, and pads a list with empty tables. A variant written as a bare string becomes
/// a table with that `kind`.
std::string with_value_set(std::string text, const KeyPath& path, const Value& value);
/// Removes a key with everything under it, or one row of a list. A path that does not exist changes nothing.
std::string with_value_removed(std::string text, const KeyPath& path);
/// Inserts a copy of the row after it.
std::string with_row_copied(std::string text, const KeyPath& row);
/// Swaps the row with the next one.
std::string with_row_moved_down(std::string text, const KeyPath& row);

/// Formats a value on one line, as it is written after an equals sign.
std::string inline_toml(const Value& value);

} // namespace totality
