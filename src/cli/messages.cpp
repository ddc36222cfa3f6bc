#include "cli/messages.h"

#include "platform/process.h"

#include <fmt/core.h>

namespace totality {

void print_warning(std::string_view text) {
    fmt::print(stderr, "{}: warning: {}\n", program_name(), text);
}

void print_note(std::string_view text) {
    fmt::print(stderr, "{}: note: {}\n", program_name(), text);
}

void print_diagnostics(const Diagnostics& diagnostics) {
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
}

} // namespace totality
