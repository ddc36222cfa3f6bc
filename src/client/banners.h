/// Chooses the banner text for game mode events, such as a new floor or wave.
#pragma once

#include "client/vfx.h"

#include <optional>

namespace totality {

std::optional<Banner> banner_for(WorldEventKind kind, const View& view, const StageDef& stage);

} // namespace totality
