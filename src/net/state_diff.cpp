#include "net/state_diff.h"

namespace totality {
namespace {

void add_differences(const Column& a, const Column& b, const std::string& path, std::vector<std::string>& found) {
    // Lists of different lengths differ in every field, so only the list is named.
    if (a.cells != b.cells || !std::ranges::equal(a.parts, b.parts, {}, &Column::key, &Column::key))
        return found.push_back(path);
    for (std::size_t i = 0; i < a.parts.size(); ++i)
        add_differences(a.parts[i], b.parts[i], a.parts[i].key.empty() ? path : path + "." + a.parts[i].key, found);
}

} // namespace

std::vector<std::string> differing_fields(const Snapshot& a, const Snapshot& b) {
    std::vector<std::string> found;
    add_differences(pack(a.state), pack(b.state), "state", found);
    add_differences(a.controller, b.controller, "controller", found);
    return found;
}

} // namespace totality
