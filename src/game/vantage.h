/// The presentation state of a run or replay: the camera, and the visual effects and sounds that its events produce.
#pragma once

#include "client/audio/ear.h"
#include "client/render/camera.h"
#include "client/render/frame.h"
#include "client/settings.h"

#include <memory>

namespace totality {

/// Frame time is clamped to this, so that the game slows down after a stall instead of jumping ahead.
constexpr float longest_frame = 0.1F;

/// Everything that a `Display` needs to draw one frame.
struct Spectacle {
    const std::shared_ptr<const Content>& content;
    const StageDef& stage;
    const Terrain& terrain;
    Frame frame;
};

/// What controls the shoulder camera's heading.
enum class Gaze : std::uint8_t { person, follows_facing, on_the_sun };

class Vantage {
public:
    Vantage(const Content& content, const StageDef& stage, Vec2 subject);

    void witness(const Events& events, const View& view, std::vector<Cue>& cues);

    /// Moves the camera, which keeps moving while the game is paused. `alpha` interpolates between the last two ticks.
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
