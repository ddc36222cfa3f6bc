/// The checks that span fields or definitions, which no one row of a field table can make.
#pragma once

#include "content/content.h"
#include "schema/decode.h"

namespace totality {

/// By kind and then by index: where a definition's fields were set, or nothing if its file could not be read.
using Provenance = std::map<std::string_view, std::vector<std::optional<Origins>>>;

void validate(const Content& content, const Provenance& provenance, Diagnostics& diagnostics);

} // namespace totality
