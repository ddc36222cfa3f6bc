#include "protocol/command.h"

namespace totality {

Vec2 ground_move(const Command& command) {
    const Vec2 ahead = unit_vector(command.heading);
    return clamp_length(ahead * command.move.y - left_of(ahead) * command.move.x, 1);
}

Command sanitised(Command command) {
    constexpr float limit = 1e4F;
    for (float* value :
         {&command.move.x, &command.move.y, &command.aim.x, &command.aim.y, &command.aim.z, &command.heading})
        *value = std::isfinite(*value) ? std::clamp(*value, -limit, limit) : 0;
    return command;
}

} // namespace totality
