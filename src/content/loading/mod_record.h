/// Records which mods resolved content was loaded with, and their id renames. It does not affect the simulation.
#pragma once

#include "schema/field.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

/// The sorted names of a set of mods; nullopt (unknown) for a run stored by release 0.1.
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
    std::string mod; ///< the name of the mod that lists it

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
