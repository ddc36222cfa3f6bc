/// Evaluates the named constants, which must be known before any other number is decoded.
#pragma once

#include "content/loading/content_pack.h"
#include "schema/id_registry.h"

namespace totality {

/// Adds the value of each constant that the registry has an id for. Reports a constant that depends on itself; other
/// errors are left for decoding to report.
void evaluate_constants(std::span<const ContentPack> packs, IdRegistry& registry, Diagnostics& diagnostics);

} // namespace totality
