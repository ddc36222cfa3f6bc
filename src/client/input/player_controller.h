/// Turns one player's input into Commands. It aims, follows a path to a clicked destination, and buffers presses until
/// a tick consumes them.
#pragma once

#include "client/input/aim.h"
#include "client/input/input.h"
#include "client/render/camera.h"
#include "client/settings.h"
#include "world/path_finder.h"

namespace totality {

struct Crosshair {
    Vec2 screen;
    bool on_enemy = false;
};

/// The state that a player controller reads, and the camera that it turns.
struct ControllerContext {
    const View& view;
    const Content& content;
    const Terrain& terrain;
    const Settings& settings;
    Camera& camera;
};

class PlayerController {
public:
    explicit PlayerController(PlayerId player) : player_(player) {}

    /// Call once a frame. It also turns the shoulder camera.
    void handle_input(const Input& input, const ControllerContext& context, float seconds);
    /// Call once a tick.
    Command command(const ControllerContext& context);
    const Crosshair& crosshair() const { return crosshair_; }

private:
    void update_manual_aim(const Input& input, const ControllerContext& context, float seconds);
    void walk_to_destination(Command& command, const ControllerContext& context);

    PlayerId player_;
    Command held_;
    bool fire_pending_ = false; ///< buffers a click, which may come in a frame that has no tick
    float ability_buffer_ = 0;  ///< seconds for which a press waits for the ability to be ready
    bool auto_aim_ = false;
    bool auto_fire_ = false;
    std::optional<Vec2> pointer_;         ///< smoothed position
    std::optional<Vec2> stick_direction_; ///< set while a stick controls the aim
    std::optional<Vec2> destination_;
    Path path_;
    PathFinder finder_;
    Crosshair crosshair_;
};

} // namespace totality
