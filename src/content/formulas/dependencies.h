/// Stats and variables are calculated from one another. This checks that no calculation leads back to itself, and
/// bounds their cost.
#pragma once

#include "content/validation/validate_content.h"

namespace totality {

/// The longest chain of stats and variables that each read the next.
constexpr int max_dependency_depth = 16;
/// The most steps that reading one variable may take, including the variables that it reads.
constexpr std::size_t max_variable_cost = 2048;

/// Also numbers the variables that modifiers change.
void link_dependencies(Content& content, const DefinitionOrigins& origins, Diagnostics& diagnostics);

} // namespace totality
