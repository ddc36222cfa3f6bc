/// Table-driven audit tests: each case is a mistake that the audit must report, and its correction.
#pragma once

#include "support/scenario.h"

namespace totality {

/// `text` has an @ where the mistake goes.
struct AuditCase {
    std::string text;
    std::string bad;
    std::string good;
    std::string warning; ///< the start of the message, after the location
    /// If set, the bad text must play exactly as this text does, and the good text differently.
    std::optional<std::string> same_as;
};

/// Returns the audit's warnings, except those about missing models, missing sounds and unused enemies, which test
/// content always has.
std::vector<std::string> findings_in(const std::string& toml);

/// Expects each bad text to get only its warning, with a line and column in the mod, and each good text to get none.
void expect_audit_warnings(const std::vector<AuditCase>& cases);

} // namespace totality
