/// Mutates the decoded contents of a stored file, below its checksums and compression.
#pragma once

#include "core/random.h"
#include "schema/column.h"

namespace totality {

/// Changes one number, or adds or removes list elements. The tree keeps its structure, so it can still be read. Returns
/// false if the tree was already malformed, in which case it may have been partly changed.
bool mutate_columns(Column& root, Random& random);

} // namespace totality
