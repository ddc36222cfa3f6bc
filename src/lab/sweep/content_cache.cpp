#include "lab/sweep/content_cache.h"
#include "content/loading/load_content.h"
#include "lab/sweep/overrides.h"

namespace totality {

std::shared_ptr<const Content> SweepContentCache::load(const Key& key) {
    const auto [entry, is_new] = loaded_.try_emplace(key);
    if (!is_new) return entry->second;
    const std::string variant = key.front().value_or("none");
    std::vector<ContentPack> packs = source_(variant == "none" ? "" : variant, diagnostics_);
    std::optional<Content> content = resolve_content(packs, diagnostics_);
    for (std::size_t i = 1; i < key.size() && content; ++i) {
        if (!key[i]) continue;
        packs.push_back(pack_for_override(sweep_.axes[static_cast<std::size_t>(Axis::variant) + i], *key[i], *content));
        content = resolve_content(packs, diagnostics_);
    }
    if (content) entry->second = std::make_shared<const Content>(std::move(*content));
    return entry->second;
}

} // namespace totality
