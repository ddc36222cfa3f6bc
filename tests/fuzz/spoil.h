/// Changes what a stored file holds, beneath its checksums and its compression.
#pragma once

#include "core/random.h"
#include "schema/column.h"

namespace totality {

/// One number becomes another, or one list loses or gains an element. The tree keeps its shape, so it is still read.
/// Returns false, having done anything or nothing, if the tree had lost its shape already.
bool spoil(Column& root, Random& random);

} // namespace totality
