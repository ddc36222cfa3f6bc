#include "schema/directory.h"

#include "schema/diagnostics.h"

#include <fmt/core.h>

namespace totality {

std::string Directory::unknown(std::string_view kind, std::string_view id) const {
    const auto all = ids(kind);
    const std::vector<std::string_view> choices(all.begin(), all.end());
    return fmt::format("no {} among the {}{}", quote(id), kind, suggest(id, choices));
}

} // namespace totality
