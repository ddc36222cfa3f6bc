/// Where a run or a replay is seen and heard from: the camera, and what lingers of its Events.
#pragma once

#include "client/audio/ear.h"
#include "client/render/camera.h"
#include "client/render/frame.h"
#include "client/settings.h"

#include <memory>

namespace totality {

/// After a stall the game slows down; it does not leap ahead.
constexpr float longest_frame = 0.1F;

/// All that a display needs.
struct Spectacle {
    const std::shared_ptr<const Content>& content;
    const StageDef& stage;
    const Terrain& terrain;
    Frame frame;
};

/// Who turns the shoulder camera.
enum class Gaze : std::uint8_t { person, follows_facing, on_the_sun };

class Vantage {
public:
    Vantage(const Content& content, const StageDef& stage, Vec2 subject);

    void witness(const Events& events, const View& view, std::vector<Cue>& cues);

    /// Moves the camera, which goes on while play is paused. `between` is as in Frame.
    void frame_up(const View& view, const Terrain& terrain, float between, Gaze gaze, const Settings& settings,
                  float aspect, float seconds);
    Frame frame(const View& view, float between, const Settings& settings) const;

    Camera camera;
    Feedback feedback;

private:
    const Content& content_;
    const StageDef& stage_;
    Ear ear_;
    float clock_ = 0;
    bool is_steady_ = false;
};

} // namespace totality
