/// Loads and caches the content for each combination of a sweep's variants and overrides.
#pragma once

#include "lab/sweep/sweep_plan.h"

#include <map>

namespace totality {

class SweepContentCache {
public:
    /// A variant, followed by a value for each of the sweep's overrides. Empty or missing entries are not applied.
    using Key = std::vector<std::optional<std::string>>;

    /// Builds a key from an arm's values on every axis.
    static Key key_of(std::span<const std::string> values) {
        return {values.begin() + static_cast<int>(Axis::variant), values.end()};
    }

    /// All three arguments must outlive this object.
    SweepContentCache(const Sweep& sweep, const PackSource& source, Diagnostics& diagnostics)
        : sweep_(sweep), source_(source), diagnostics_(diagnostics) {}

    /// Returns null if the content has an error. Throws BadCommand for an override that matches nothing.
    std::shared_ptr<const Content> load(const Key& key);

private:
    const Sweep& sweep_;
    const PackSource& source_;
    Diagnostics& diagnostics_;
    std::map<Key, std::shared_ptr<const Content>> loaded_;
};

} // namespace totality
