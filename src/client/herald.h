/// Chooses the banner text for game mode events, such as a new floor or wave.
#pragma once

#include "client/feedback.h"

#include <optional>

namespace totality {

std::optional<Banner> herald(Moment moment, const View& view, const StageDef& stage);

} // namespace totality
