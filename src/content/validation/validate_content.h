/// Validates rules that span several fields or definitions, which a single row of a field table cannot express.
#pragma once

#include "content/content.h"
#include "schema/decode.h"

namespace totality {

/// Where each definition's fields were set, by kind and then by index; nullopt if its file could not be read.
using DefinitionOrigins = std::map<std::string_view, std::vector<std::optional<FieldLocations>>>;

void validate_content(const Content& content, const DefinitionOrigins& definition_origins, Diagnostics& diagnostics);

} // namespace totality
