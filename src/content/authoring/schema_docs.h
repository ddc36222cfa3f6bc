/// Generates documentation from the field tables: JSON Schemas, the reference manual and template files.
#pragma once

#include "content/content.h"
#include "schema/value.h"

namespace totality {

/// A JSON Schema (draft 7) for a file of one kind. No key is required, since a file may inherit or amend.
Value schema_of(std::string_view kind, const Content& content);

/// Documents every field of every kind, in Markdown.
std::string reference_manual();

/// A new definition file that extends `like`, with each simple field commented out next to its help text.
std::string template_file(std::string_view kind, const std::string& id, const std::string& like,
                          const Content& content);

/// Turns `bog_mite` into "Bog mite".
std::string display_name_from(std::string id);

/// The id of a typical definition of this kind to extend, or an empty string if there is none.
std::string default_parent(std::string_view kind, const Content& content);

} // namespace totality
