/// Moves version 1's enemy bodies into the saved form of the crowd library.
#pragma once

#include "store/migration.h"

namespace totality {

/// `state` is the whole section.
void move_bodies_into_crowd(Column& state);

} // namespace totality
