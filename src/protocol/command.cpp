#include "protocol/command.h"

namespace totality {

Vec2 ground_move(const Command& command) {
    const Vec2 ahead = direction(command.heading);
    return cap_length(ahead * command.move.y - left_of(ahead) * command.move.x, 1);
}

Command sanitised(Command command) {
    constexpr float vast = 1e4F;
    for (float* figure :
         {&command.move.x, &command.move.y, &command.aim.x, &command.aim.y, &command.aim.z, &command.heading})
        *figure = std::isfinite(*figure) ? std::clamp(*figure, -vast, vast) : 0;
    return command;
}

} // namespace totality
