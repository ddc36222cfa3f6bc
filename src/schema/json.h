/// Writes a value tree as JSON.
#pragma once

#include "schema/value.h"

namespace totality {

/// The output is one line, and tables keep their key order.
std::string to_json(const Value& value);

} // namespace totality
