/// The presentation state of a run or replay: the camera, and the visual effects and sounds that its events produce.
#pragma once

#include "client/audio/event_sounds.h"
#include "client/render/camera.h"
#include "client/render/frame.h"
#include "client/settings.h"

#include "client/cutscene_player.h"
#include "game/boss_framing.h"
#include <memory>

namespace totality {

/// Everything that a `Display` needs to draw one frame.
struct RenderScene {
    const std::shared_ptr<const Content>& content;
    Id<StageDef> stage_id;
    const Terrain& terrain;
    Frame frame;
    const StageDef& stage = content->stages[stage_id];
};

/// What controls the shoulder camera's heading.
enum class CameraControl : std::uint8_t { human, follows_facing, title_screen };

class Presentation {
public:
    Presentation(const Content& content, const StageDef& stage, const LocalPlayers& local_players);

    /// Moves the camera there without easing. Call it before the first frame.
    void cut_to_primary_player(const View& view) { camera.cut_to(local_players_.primary_in(view).position); }

    const LocalPlayers& local_players() const { return local_players_; }
    void set_local_players(const LocalPlayers& local_players);

    void handle_events(const Events& events, const View& view, std::vector<Cue>& cues);

    /// Advances the effects of a run that is being played. Those of one that has ended advance with the camera.
    void advance_effects(const View& view, float seconds);
    /// Appends the sounds that visuals and cutscenes have asked for.
    void take_sounds(std::vector<Cue>& cues);

    /// Moves the camera, which keeps moving while the game is paused. `alpha` interpolates between the last two ticks.
    void update_camera(const View& view, const Terrain& terrain, float alpha, CameraControl camera_control,
                       const Settings& settings, float aspect, float seconds);
    Frame frame(const View& view, float alpha, const Settings& settings) const;

    Camera camera;
    Vfx vfx;
    CutscenePlayer cutscenes;
    std::optional<OrbitPose> free_camera; ///< for photo mode; it replaces any other, and holds cutscenes still

private:
    void steer_camera(const View& view, CameraControl camera_control, const Settings& settings, float aspect,
                      float seconds);

    const Content& content_;
    const StageDef& stage_;
    LocalPlayers local_players_;
    EventSounds event_sounds_;
    BossFraming boss_framing_;
    std::optional<OrbitPose> cutscene_pose_;
    float last_heading_ = 0;
    float seconds_since_look_ = 0; ///< since a person last turned the shoulder camera
    float clock_ = 0;
    bool shake_disabled_ = false;
};

} // namespace totality
