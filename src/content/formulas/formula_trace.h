/// Lists the values that a formula reads, to explain its result.
#pragma once

#include "content/content.h"
#include "schema/formula.h"

#include <string>

namespace totality {

/// "stat.armor = 0.2, count(tag.blade) = 3": each name that the formula reads in this scope, once.
std::string formula_trace(const Formula& formula, const FormulaScope& scope, const Content& content);

} // namespace totality
