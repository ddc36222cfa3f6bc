/// Tables of mistakes that the audit must name, each with its correction.
#pragma once

#include "support/scenario.h"

namespace totality {

/// `text` has an @ where the mistake goes.
struct AuditCase {
    std::string text;
    std::string bad;
    std::string good;
    std::string warning; ///< how it starts, after the place
    /// If given, the bad text must play just as this does, and the good one differently.
    std::optional<std::string> same_as;
};

/// Leaves out the warnings about models, sounds and unplaced enemies, which tests' content does without.
std::vector<std::string> findings_in(const std::string& toml);

/// Each bad text gets just its warning, at a line and a column of the mod, and each good one gets none.
void expect_named(const std::vector<AuditCase>& cases);

} // namespace totality
