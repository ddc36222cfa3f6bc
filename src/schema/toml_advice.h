/// The usual slips in typing TOML, each with its cure.
#pragma once

#include <string_view>

namespace totality {

/// For a line that the parser has refused, in those words. Empty if it is none of them.
std::string_view advice_for(std::string_view line, std::string_view refusal);

} // namespace totality
