/// The banners that a stage's moments bring.
#pragma once

#include "client/feedback.h"

#include <optional>

namespace totality {

std::optional<Banner> herald(Moment moment, const View& view, const StageDef& stage);

} // namespace totality
