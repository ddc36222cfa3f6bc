/// Changes one value in TOML text. Comments, order, spacing and line ends stay as they are.
/// The text must be valid TOML, and places in lists must exist unless they are being set.
#pragma once

#include "schema/key_path.h"

namespace totality {

/// Whatever the path lacks is added, and a list is lengthened with empty tables. A verb that is a bare word becomes a
/// table with that `kind`.
std::string with_value_set(std::string text, const KeyPath& path, const Value& value);
/// A key with all that is under it, or one row of a list. A path that leads nowhere changes nothing.
std::string with_value_removed(std::string text, const KeyPath& path);
/// The copy follows the row.
std::string with_row_copied(std::string text, const KeyPath& row);
/// It changes places with the next.
std::string with_row_lowered(std::string text, const KeyPath& row);

/// As it is written after an equals sign, on one line.
std::string inline_toml(const Value& value);

} // namespace totality
