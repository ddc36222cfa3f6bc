#include "schema/id_registry.h"

#include "schema/diagnostics.h"

#include <fmt/core.h>

#include <ranges>

namespace totality {

std::string id_path(std::string_view kind, std::string_view id) {
    return fmt::format("{}/{}", kind, id);
}

std::string IdRegistry::unknown_id_message(std::string_view kind, std::string_view id) const {
    const auto all = ids(kind);
    const std::vector<std::string_view> choices(all.begin(), all.end());
    std::string hint = suggest(id, choices);
    for (const auto& [other, others] : kinds_ | std::views::reverse)
        if (!hint.ends_with('?') && find(other, id)) hint = fmt::format("; it is one of the {}", other);
    return fmt::format("no {} among the {}{}", quote(id), kind, hint);
}

} // namespace totality
