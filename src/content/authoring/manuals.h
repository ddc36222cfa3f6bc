/// What the field tables say, for editors and for people.
#pragma once

#include "content/content.h"
#include "schema/value.h"

namespace totality {

/// A JSON Schema (draft 7) for a file of one kind. No key is required, since a file may inherit or amend.
Value schema_of(std::string_view kind, const Content& content);

/// Every field of every kind, in Markdown.
std::string reference_manual();

/// A file that extends `like`, with each of its simple fields in a comment beside what it means.
std::string starting_file(std::string_view kind, const std::string& id, const std::string& like,
                          const Content& content);

/// "Bog mite" for `bog_mite`.
std::string name_from(std::string id);

/// A definition of this kind that is a fair one to start from; empty if there is none.
std::string usual_parent(std::string_view kind, const Content& content);

} // namespace totality
