/// Compares the versions that a mod's mod.toml gives and asks for.
#pragma once

#include <optional>
#include <string_view>

namespace totality {

/// Whether a version such as "1.4.2" meets a requirement such as "1.2" (at least that), "=1.4", or ">=1.2, <2". Returns
/// none if the requirement is not of that form. An empty one is always met.
std::optional<bool> meets_requirement(std::string_view version, std::string_view requirement);

/// Whether the requirement's first version has the same first two numbers as `version`.
bool is_written_for(std::string_view version, std::string_view requirement);

} // namespace totality
