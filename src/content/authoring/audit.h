/// Finds what is valid and yet is probably not what its author meant.
#pragma once

#include "content/content.h"
#include "content/mods.h"

namespace totality {

/// Adds warnings: what cannot do what it says, fields that play ignores, what has no model or sound, and mods that
/// overlap. `content` is what the layers resolve to. Each subject has a file in audit/.
void audit(const Content& content, std::span<const Layer> layers, Diagnostics& diagnostics);

/// As `check --json` lists them.
Value findings_as_value(std::span<const Diagnostics::Problem> problems);

} // namespace totality
