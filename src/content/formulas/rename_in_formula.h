/// Follows a renamed id into the text of a formula.
#pragma once

#include <string>
#include <string_view>

namespace totality {

/// With `is_template`, the formulas are those in the text's braces. A formula that does not parse is left as it is.
std::string renamed_in_formula(std::string text, bool is_template, std::string_view kind, std::string_view id,
                               std::string new_id);

} // namespace totality
