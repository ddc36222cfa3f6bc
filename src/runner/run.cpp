#include "runner/run.h"

namespace totality {

const Events& Run::step(std::span<const Command> commands) {
    tick(state_, commands, content_, scratch_);
    return scratch_.events;
}

void Run::observe(float radius, View& view) const {
    totality::observe(state_, content_, radius, view);
}

} // namespace totality
