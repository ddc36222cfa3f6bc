/// A sorted map from ids to levels. Two maps with the same contents compare equal and iterate in the same order,
/// whatever the order of insertion.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <vector>

namespace totality {

template <class Key> struct LevelMap {
    struct LevelEntry {
        Key id;
        int level = 1;

        friend bool operator==(LevelEntry, LevelEntry) = default;
        template <class S> static constexpr auto fields() {
            return std::array{field<&S::id>("id", required_field), field<&S::level>("level")};
        }
    };

    std::vector<LevelEntry> held;

    /// Returns 0 if the id is absent.
    int level_of(Key id) const {
        const auto found = std::ranges::find(held, id, &LevelEntry::id);
        return found == held.end() ? 0 : found->level;
    }

    bool has(Key id) const { return level_of(id) > 0; }

    /// A level of 0 removes the id.
    void set(Key id, int level) {
        std::erase_if(held, [id](LevelEntry entry) { return entry.id == id; });
        if (level > 0) held.insert(std::ranges::lower_bound(held, id, {}, &LevelEntry::id), {id, level});
    }

    /// Calls `visit(Id<Kind>, level)` for each entry of one kind.
    template <class Kind, class Visit> void each(Visit visit) const {
        for (const LevelEntry& entry : held)
            if (const Id<Kind> id = entry.id.template as<Kind>()) visit(id, entry.level);
    }

    template <class Kind> int count() const {
        int found = 0;
        each<Kind>([&](Id<Kind>, int) { ++found; });
        return found;
    }

    friend bool operator==(const LevelMap&, const LevelMap&) = default;
    template <class S> static constexpr auto fields() { return std::array{field<&S::held>("held")}; }
};

} // namespace totality
