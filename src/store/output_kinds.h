/// How each kind of file that the program writes for a user is recognised, so that only its own kind replaces it.
#pragma once

#include "platform/output.h"

#include <span>

namespace totality {

namespace output_kind {
extern const OutputKind screenshot;
extern const OutputKind suspended_run;
extern const OutputKind replay;
extern const OutputKind schema;
} // namespace output_kind

struct NamedOutput {
    std::string_view name;
    OutputKind kind;
};

/// What a sweep writes into its folder.
std::span<const NamedOutput> sweep_files();

} // namespace totality
