#include "protocol/mode_view.h"

namespace totality {

void extrapolate_mode_view(ModeView& view, float elapsed_ticks) {
    std::visit([&](auto& status) { status.extrapolate(elapsed_ticks); }, view.status);
}

} // namespace totality
