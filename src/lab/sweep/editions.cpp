#include "lab/sweep/editions.h"
#include "content/load.h"
#include "lab/sweep/settings.h"

namespace totality {

std::shared_ptr<const Content> Editions::of(const Key& key) {
    const auto [entry, is_new] = loaded_.try_emplace(key);
    if (!is_new) return entry->second;
    const std::string variant = key.front().value_or("none");
    std::vector<Layer> layers = source_(variant == "none" ? "" : variant, diagnostics_);
    std::optional<Content> content = resolve_content(layers, diagnostics_);
    for (std::size_t i = 1; i < key.size() && content; ++i) {
        if (!key[i]) continue;
        layers.push_back(layer_setting(sweep_.axes[static_cast<std::size_t>(Axis::variant) + i], *key[i], *content));
        content = resolve_content(layers, diagnostics_);
    }
    if (content) entry->second = std::make_shared<const Content>(std::move(*content));
    return entry->second;
}

} // namespace totality
