/// Finds the world point under the crosshair by casting the camera's ray. The shot casts its own from the muzzle.
#pragma once

#include "protocol/command.h"
#include "protocol/view.h"
#include "world/terrain.h"

namespace totality {

struct Aim {
    Vec3 point;
    bool on_enemy = false;
};

/// With the overhead camera, aim stays level with the muzzle, so that shots fly their full range. With the shoulder
/// camera, it is the ray's first hit beyond the player.
Aim find_aim(const Ray& camera_ray, CameraKind camera, const PlayerView& self, const EnemyColumns& enemies,
             const Content& content, const Terrain& terrain);

} // namespace totality
