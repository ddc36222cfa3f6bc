/// XML and JSON, read into one kind of tree, within bounds.
///
/// In JSON a table is an element named for its key, a list is an element for each of its tables, a list of numbers is
/// one element whose text has commas between them, and anything else is an attribute.
#pragma once

#include "content/assets/asset.h"

#include <pugixml.hpp>

namespace totality {

/// Past any blanks and byte-order mark: `{` for JSON, and `<` for XML.
char first_letter_of(std::string_view text);
/// Returns the outermost element. `most_numbers` bounds those in lists.
pugi::xml_node read_json(std::string_view text, pugi::xml_document& document, const Asset& asset,
                         std::size_t most_numbers);
/// As XML or as JSON, by how it begins.
pugi::xml_node read_markup(const Asset& asset, pugi::xml_document& document);

} // namespace totality
