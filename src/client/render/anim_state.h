/// A character's animation state. It exists only in the client.
#pragma once

#include "client/render/mesh.h"
#include "client/render/model_instance.h"
#include "content/content.h"
#include "protocol/view.h"

namespace totality {

struct AnimState {
    std::uint32_t generation = 0;
    Vec2 facing{1, 0};
    float clock = 0;
    float stride = 0;
    float lean = 0;
    float wind_up = 0;
    Tick flashed_at{-1000};
    Animation animation;
    Tick hurt_at; ///< of the hit that last started the hurt clip

    /// Follows the enemy in a row of the view. The clock stops while the enemy is immobilised.
    void follow_enemy(const View& view, std::size_t row, const Content& content, const Mesh& mesh, float seconds);
    /// `is_firing` is whether the player has just used their primary weapon.
    void follow_player(const PlayerView& player, bool is_firing, const Mesh& mesh, float seconds);

private:
    void play_enemy_clips(const View& view, std::size_t row, const EnemyDef& def, const Mesh& mesh, float seconds);
    /// Fades from the clip that was playing, if it is another.
    void play(ClipTime time, float seconds);
    /// Starts a clip, or moves it on at its own speed.
    void play_on(Clip clip, const Mesh& mesh, float seconds);
    void play_gait(Clip wanted, bool is_moving, const Mesh& mesh, float seconds);
    bool is_midway(Clip clip) const { return animation.main.clip == clip && animation.main.cycles < 1; }
};

} // namespace totality
