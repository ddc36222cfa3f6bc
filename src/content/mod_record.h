/// What resolved content remembers of the mods that it came from. It has no effect on play.
#pragma once

#include "schema/field.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

/// The names of a set of mods, sorted. Unknown for a run that release 0.1 stored.
using ModNames = std::optional<std::vector<std::string>>;

/// One change of a definition's id.
struct Rename {
    std::string kind;
    std::string from;
    std::string to;

    bool operator==(const Rename&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", {.help = "The definition's kind.", .required = true}),
                          field<&S::from>("from", {.help = "Its old id.", .required = true}),
                          field<&S::to>("to", {.help = "Its new id.", .required = true})};
    }
};

struct ModRename {
    Rename rename;
    std::string mod; ///< the name of the one that lists it

    bool operator==(const ModRename&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rename>("rename"), field<&S::mod>("mod")};
    }
};

struct ModRecord {
    ModNames names;
    std::vector<ModRename> renames; ///< oldest first

    bool operator==(const ModRecord&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::names>("names"), field<&S::renames>("renames")};
    }
};

} // namespace totality
