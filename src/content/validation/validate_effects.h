/// Checks that an effect can work where it is written.
#pragma once

#include "content/validation/checker.h"

namespace totality {

/// `inputs` says what there is to work with there. Returns the rest of a message that begins with the effect's path,
/// or an empty string. The effects inside it are not checked.
std::string effect_problem(const Effect& effect, std::uint16_t inputs, const Content& content);

EffectReach reach_of(const Effects& effects);

} // namespace totality
