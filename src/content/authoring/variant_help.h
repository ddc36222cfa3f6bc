/// One line on each kind of effect and motion, for the reference manual.
#pragma once

#include <string_view>

namespace totality {

/// `list` is "effects" or "motions". Empty for anything else.
std::string_view variant_help(std::string_view list, std::string_view name);

} // namespace totality
