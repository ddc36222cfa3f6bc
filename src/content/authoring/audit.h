/// Finds what is valid and yet is probably not what its author meant.
#pragma once

#include "content/content.h"
#include "content/mods.h"

namespace totality {

/// Adds warnings: recipes made twice, what can never be reached, tables that weigh nothing, what has no model or
/// sound, ids that clash, and fields that two mods both set. `content` is what the layers resolve to.
void audit(const Content& content, std::span<const Layer> layers, Diagnostics& diagnostics);

/// As `check --json` lists them.
Value findings_as_value(std::span<const Diagnostics::Problem> problems);

} // namespace totality
