/// The first of a shot's two rays: the camera's, which finds the point under the crosshair.
#pragma once

#include "protocol/command.h"
#include "protocol/view.h"
#include "world/terrain.h"

namespace totality {

struct Aim {
    Vec3 point;
    bool on_enemy = false;
};

/// From overhead, aim stays level with the muzzle, so that shots fly their whole range. From the shoulder it is the
/// first thing past the player that the ray meets.
Aim find_aim(const Ray& sight, CameraKind camera, const PlayerView& self, const EnemyColumns& enemies,
             const Content& content, const Terrain& terrain);

} // namespace totality
