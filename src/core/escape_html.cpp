#include "core/escape_html.h"
#include <fmt/format.h>

namespace totality {

std::string escape_html(std::string_view text) {
    std::string html;
    for (const char letter : text)
        html += std::string_view{"<>&\"'"}.find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                                  : fmt::format("&#{};", int{letter});
    return html;
}

} // namespace totality
