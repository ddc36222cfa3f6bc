/// The usual slips in typing TOML, each with its cure.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// For text that the parser has refused at a line, in the words of `refusal`. Empty if it is none of them.
std::string advice_for(std::string_view text, int line, std::string_view refusal);

} // namespace totality
