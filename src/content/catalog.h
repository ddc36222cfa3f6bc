/// A catalog holds every definition of one kind, sorted by id.
#pragma once

#include "core/ids.h"
#include "schema/field.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace totality {

template <class Def> struct Catalog {
    std::vector<std::string> ids;
    std::vector<Def> defs;

    std::size_t size() const { return defs.size(); }
    const Def& operator[](Id<Def> id) const { return defs[id.index]; }
    const std::string& id_of(Id<Def> id) const { return ids[id.index]; }

    Id<Def> find(std::string_view id) const {
        const auto found = std::find(ids.begin(), ids.end(), id);
        return found == ids.end() ? Id<Def>{} : Id<Def>::at(found - ids.begin());
    }

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta many{.max_count = Id<Def>::none - 1};
        return std::array{field<&S::ids>("ids", many), field<&S::defs>("defs", many)};
    }
};

} // namespace totality
