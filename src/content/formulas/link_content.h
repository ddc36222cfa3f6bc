/// Compiles every formula once all definitions are known, checks that each effect has what it needs where it is
/// written, and builds the content's index.
#pragma once

#include "content/formulas/names.h"
#include "content/validation/validate_content.h"

namespace totality {

void link_content(Content& content, const DefinitionOrigins& origins, Diagnostics& diagnostics);

/// Splits an author's text at the formulas in its braces, and compiles them. Throws `FormulaError`.
TextTemplate compile_template(std::string_view text, NameLookup& names);

} // namespace totality
