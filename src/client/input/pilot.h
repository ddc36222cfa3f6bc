/// Turns one player's input into Commands. It aims, follows a path to a clicked destination, and buffers presses until
/// a tick consumes them.
#pragma once

#include "client/input/aim.h"
#include "client/input/input.h"
#include "client/render/camera.h"
#include "client/settings.h"
#include "world/path.h"

namespace totality {

struct Crosshair {
    Vec2 screen;
    bool on_enemy = false;
};

/// The state that a player controller reads, and the camera that it turns.
struct Cockpit {
    const View& view;
    const Content& content;
    const Terrain& terrain;
    const Settings& settings;
    Camera& camera;
};

class Pilot {
public:
    explicit Pilot(PlayerId seat) : seat_(seat) {}

    /// Call once a frame. It also turns the shoulder camera.
    void take(const Input& input, const Cockpit& cockpit, float seconds);
    /// Call once a tick.
    Command command(const Cockpit& cockpit);
    const Crosshair& crosshair() const { return crosshair_; }

private:
    void aim_by_hand(const Input& input, const Cockpit& cockpit, float seconds);
    void walk_on(Command& command, const Cockpit& cockpit);

    PlayerId seat_;
    Command held_;
    bool fire_owed_ = false; ///< buffers a click, which may come in a frame that has no tick
    float ability_owed_ = 0; ///< seconds for which a press waits for the ability to be ready
    bool aims_itself_ = false;
    bool fires_itself_ = false;
    std::optional<Vec2> pointer_;   ///< smoothed position
    std::optional<Vec2> stick_way_; ///< set while a stick controls the aim
    std::optional<Vec2> destination_;
    Path path_;
    PathFinder finder_;
    Crosshair crosshair_;
};

} // namespace totality
