/// What ties `lab replay` to the run that a sweep played, so that it cannot play another in its place.
#pragma once

#include "lab/sweep/journal.h"
#include <optional>

namespace totality {

/// Whatever is empty is not checked.
struct RunPin {
    std::optional<int> simulation_version;
    std::string content_hash;
    std::string state_hash; ///< at the end

    bool empty() const { return !simulation_version && content_hash.empty() && state_hash.empty(); }
};

/// As `lab replay` takes it, with a space before each flag.
std::string pin_flags(const RunPin& pin);

/// Of the journal's run that has the settings and the seed of `wanted`, a sweep of one run. Throws BadFile if it has
/// none.
RunPin find_pin(const Journal& journal, const Manifest& wanted);

/// In words, why `actual` is not the run that was `expected`; or nothing. It compares only what both give.
std::string pin_mismatch(const RunPin& expected, const RunPin& actual);

} // namespace totality
