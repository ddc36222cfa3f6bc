/// Recognises each kind of output file from its first bytes, so that an output only overwrites a file of its own kind.
#pragma once

#include "platform/output_policy.h"

#include <span>

namespace totality {

namespace output_kind {
extern const OutputKind screenshot;
extern const OutputKind suspended_run;
extern const OutputKind replay;
extern const OutputKind schema;
extern const OutputKind package;
extern const OutputKind career_report;
extern const OutputKind message_template;
} // namespace output_kind

struct NamedOutput {
    std::string_view name;
    OutputKind kind;
};

/// The files that a sweep writes into its folder.
std::span<const NamedOutput> sweep_files();

} // namespace totality
