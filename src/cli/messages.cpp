#include "cli/messages.h"

#include <fmt/core.h>

namespace totality {

void print_warning(std::string_view text) {
    fmt::print(stderr, "totality: warning: {}\n", text);
}

void print_diagnostics(const Diagnostics& diagnostics) {
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
}

} // namespace totality
