/// Updates the text of a formula when an id that it uses is renamed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace totality {

/// With `is_template`, the formulas are those in the text's braces. A formula that does not parse is left as it is.
std::string renamed_in_formula(std::string text, bool is_template, std::string_view kind, std::string_view id,
                               std::string new_id);

/// Every name by which a formula can refer to a definition.
std::vector<std::string> formula_names_of(std::string_view kind, std::string id);

} // namespace totality
