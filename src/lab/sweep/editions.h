/// The content that a sweep's variants and settings come to, loaded once for each combination of them.
#pragma once

#include "lab/sweep/design.h"
#include <map>

namespace totality {

class Editions {
public:
    /// A variant, and then a value for each of the sweep's settings. Whatever is empty or missing is not applied.
    using Key = std::vector<std::optional<std::string>>;

    /// From an arm's values on every axis.
    static Key key_of(std::span<const std::string> values) {
        return {values.begin() + static_cast<int>(Axis::variant), values.end()};
    }

    /// All three must outlive this.
    Editions(const Sweep& sweep, const LayerSource& source, Diagnostics& diagnostics)
        : sweep_(sweep), source_(source), diagnostics_(diagnostics) {}

    /// Null if it has a problem. Throws BadCommand for a setting that names nothing in it.
    std::shared_ptr<const Content> of(const Key& key);

private:
    const Sweep& sweep_;
    const LayerSource& source_;
    Diagnostics& diagnostics_;
    std::map<Key, std::shared_ptr<const Content>> loaded_;
};

} // namespace totality
