/// Plays cutscenes. One that interrupts a run follows the run's clock, and an ending follows the frame's.
#pragma once

#include "client/render/orbit_pose.h"
#include "client/staging.h"
#include "client/vfx.h"

namespace totality {

/// Whether the run ends with the cutscene and sound of a victory. A won run in which every player has died does not.
bool shows_victory(const View& view);

struct CutsceneCameraOptions {
    bool is_flat = false; ///< it can only pan and zoom
    bool cuts = false;    ///< it cuts between subjects instead of moving
};

class CutscenePlayer {
public:
    CutscenePlayer(const Content& content, const StageDef& stage) : content_(content), stage_(stage) {}

    /// Starts, advances and ends cutscenes, and plays their cues on `vfx`. `now` is the run's interpolated time.
    void update(const View& view, PlayerId self, float now, float seconds, Vfx& vfx);
    /// Plays one without stopping the run, for the workshop.
    void preview(Id<CutsceneDef> cutscene);

    const Staging& staging() const { return staging_; }
    bool has_ending_finished() const { return staging_.is_ending && staging_.time >= staging_.cutscene->length; }

    /// `play` is the pose of the gameplay camera. Returns nothing if that camera should be used unchanged.
    std::optional<OrbitPose> camera(const OrbitPose& play, CutsceneCameraOptions options);

private:
    struct Subject {
        Vec2 position;
        Vec2 facing;
        float height = 2;
    };

    const CutsceneDef* ending_for(const View& view) const;
    void find_subjects(const View& view, PlayerId self, const Vfx& vfx);
    void play_cues(float from, float to, Vfx& vfx) const;
    OrbitPose pose_of(const CutsceneKey& key, const OrbitPose& play, bool is_flat) const;

    const Content& content_;
    const StageDef& stage_;
    Staging staging_;
    const CutsceneDef* previewed_ = nullptr;
    Subject player_;
    Subject enemy_;
    Vec2 horde_direction_;                ///< as the cutscene began
    std::optional<OrbitPose> first_pose_; ///< where the cutscene before left the camera
    std::optional<OrbitPose> last_pose_;  ///< which the camera returns from
};

} // namespace totality
