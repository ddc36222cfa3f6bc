/// Lists the ids of each kind of definition, and converts between an id and its index.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace totality {

/// Returns "KIND/ID", which names a definition among those of every kind.
std::string id_path(std::string_view kind, std::string_view id);

class IdRegistry {
public:
    /// `ids` must be sorted.
    void set(std::string_view kind, std::vector<std::string> ids) { kinds_[std::string{kind}] = std::move(ids); }

    std::span<const std::string> ids(std::string_view kind) const {
        const auto found = kinds_.find(kind);
        return found == kinds_.end() ? std::span<const std::string>{} : found->second;
    }

    std::optional<std::size_t> find(std::string_view kind, std::string_view id) const {
        const auto all = ids(kind);
        const auto found = std::lower_bound(all.begin(), all.end(), id);
        if (found == all.end() || *found != id) return std::nullopt;
        return found - all.begin();
    }

    /// The error message for an id that `find` does not know.
    std::string unknown_id_message(std::string_view kind, std::string_view id) const;

    /// The named numbers that a formula reads as `const.ID`.
    void set_constant(const std::string& id, float value) { constants_[id] = value; }
    const std::map<std::string, float>& constants() const { return constants_; }

private:
    std::map<std::string, float> constants_;
    std::map<std::string, std::vector<std::string>, std::less<>> kinds_;
};

} // namespace totality
