/// Pins `lab replay` to the exact run that a sweep played, so that it fails rather than recording a different run.
#pragma once

#include "lab/sweep/journal.h"

#include <optional>

namespace totality {

/// Empty members are not checked.
struct RunPin {
    std::optional<int> simulation_version;
    std::string content_hash;
    std::string state_hash; ///< at the end of the run

    bool empty() const { return !simulation_version && content_hash.empty() && state_hash.empty(); }
};

/// The pin as `lab replay` flags, with a space before each.
std::string pin_flags(const RunPin& pin);

/// The pin of the journal's run that has the same flags and seed as `wanted`, a sweep of one run. Throws `FileError` if
/// there is no such run.
RunPin find_pin(const Journal& journal, const Manifest& wanted);

/// Explains how `actual` differs from `expected`, or is empty if they match. Only members set in both are compared.
std::string pin_mismatch(const RunPin& expected, const RunPin& actual);

} // namespace totality
