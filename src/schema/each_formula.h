/// Finds the formulas inside any described value.
#pragma once

#include "schema/formula.h"
#include "schema/type.h"

#include <functional>

namespace totality {

void each_formula_in(const Type& type, const void* value, const std::function<void(const Formula&)>& visit);

} // namespace totality
