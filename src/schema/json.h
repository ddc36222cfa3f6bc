/// A value tree as JSON text.
#pragma once

#include "schema/value.h"

namespace totality {

/// On one line, with tables in their own order.
std::string to_json(const Value& value);

} // namespace totality
