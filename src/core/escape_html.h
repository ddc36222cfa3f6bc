/// Makes text safe to put in a page, in an element or in a quoted attribute.
#pragma once

#include <string>
#include <string_view>

namespace totality {

std::string escape_html(std::string_view text);

} // namespace totality
