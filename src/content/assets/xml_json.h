/// Parses XML or JSON into the same kind of tree, with limits on size and depth.
///
/// A JSON object becomes an element named after its key, and an array of objects becomes one element for each. An array
/// of numbers becomes one element with comma-separated text. Any other value becomes an attribute.
#pragma once

#include "content/assets/asset.h"

#include <pugixml.hpp>

namespace totality {

/// The first character after any whitespace and byte-order mark: `{` for JSON, and `<` for XML.
char first_significant_char(std::string_view text);
/// Returns the root element. `max_numbers` limits the total count of numbers in arrays.
pugi::xml_node read_json(std::string_view text, pugi::xml_document& document, const Asset& asset,
                         std::size_t max_numbers);
/// Detects XML or JSON from the first character.
pugi::xml_node read_xml_or_json(const Asset& asset, pugi::xml_document& document);

} // namespace totality
