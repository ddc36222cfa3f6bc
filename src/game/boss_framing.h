/// Keeps a boss on screen with the players.
#pragma once

#include "client/render/camera.h"
#include "content/content.h"
#include "protocol/view.h"

namespace totality {

/// The nearest boss to a point, or null.
const EliteView* nearest_boss(const View& view, Vec2 point, const Content& content);

class BossFraming {
public:
    /// `boss` is null if there is none to follow.
    void update(const EliteView* boss, Vec2 player, const Content& content, float seconds);

    /// For the overhead camera: the party's bounds, grown toward the boss.
    Rect framed_bounds(const Rect& party) const;
    /// Draws the shoulder camera back. If `may_turn`, it also turns it just far enough to keep the boss in view.
    void steer(Camera& camera, bool may_turn, float aspect, float seconds) const;
    /// The nearest heading to `wanted` from which the boss is in view.
    float clamp_heading(float wanted, float aspect) const;

private:
    Vec2 offset_; ///< from the player to the boss, eased
    float weight_ = 0;
    float radius_ = 0;
    float height_ = 0;
    std::optional<float> bearing_;
};

} // namespace totality
