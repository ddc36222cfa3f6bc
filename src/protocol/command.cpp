#include "protocol/command.h"

namespace totality {
namespace {

constexpr float move_steps = 127;
constexpr float aim_steps = 64;
constexpr float heading_step = tau / 65536;

} // namespace

Vec2 ground_move(const Command& command) {
    const Vec2 ahead = unit_vector(command.heading);
    return clamp_length(ahead * command.move.y - left_of(ahead) * command.move.x, 1);
}

PackedControls pack_controls(const Command& command) {
    const Command safe = sanitised(command);
    const auto round = [](float value) { return static_cast<std::int32_t>(std::floor(value + 0.5F)); };
    // Each axis is limited, and not the length, so that packing twice changes nothing.
    const float longest_axis = std::max({std::abs(safe.move.x), std::abs(safe.move.y), 1.0F});
    const Vec2 move = safe.move * (move_steps / longest_axis);
    return {{static_cast<std::int8_t>(round(move.x)), static_cast<std::int8_t>(round(move.y))},
            static_cast<std::int16_t>(round(safe.heading / heading_step)), // wraps to one turn
            {round(safe.aim.x * aim_steps), round(safe.aim.y * aim_steps), round(safe.aim.z * aim_steps)},
            safe.fire};
}

void unpack_controls(const PackedControls& controls, Command& command) {
    const auto metres = [&](std::size_t axis) { return static_cast<float>(controls.aim[axis]) / aim_steps; };
    command.move = {static_cast<float>(controls.move[0]) / move_steps,
                    static_cast<float>(controls.move[1]) / move_steps};
    command.heading = static_cast<float>(controls.heading) * heading_step;
    command.aim = {metres(0), metres(1), metres(2)};
    command.fire = controls.fire;
}

Command quantized(Command command) {
    unpack_controls(pack_controls(command), command);
    return command;
}

Command sanitised(Command command) {
    constexpr float limit = 1e4F;
    for (float* value :
         {&command.move.x, &command.move.y, &command.aim.x, &command.aim.y, &command.aim.z, &command.heading})
        *value = std::isfinite(*value) ? std::clamp(*value, -limit, limit) : 0;
    return command;
}

} // namespace totality
