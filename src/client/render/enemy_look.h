/// How one enemy differs from the others of its kind, and how it shows a hit, a fall, a phase and the sunrise.
#pragma once

#include "client/render/frame.h"
#include "client/render/lighting.h"
#include "client/render/model_instance.h"
#include "client/render/shape_batch.h"

namespace totality {

/// Whether it should stand out from the horde.
inline bool is_marked(const EnemyDef& def) {
    return def.visuals.marked.value_or(def.rank == EnemyRank::common &&
                                       std::ranges::any_of(def.attacks, [](const AttackDef& attack) {
                                           return std::holds_alternative<action::Shoot>(attack.action) ||
                                                  std::holds_alternative<action::Laser>(attack.action);
                                       }));
}

inline float drawn_size(const EnemyDef& def, EnemyHandle enemy) {
    return 1 + def.visuals.size_variation * (2 * bits_to_unit_float(mix_bits(enemy.slot + 77)) - 1);
}

/// Multiplies its colours.
inline float drawn_shade(const EnemyDef& def, EnemyHandle enemy) {
    if (is_marked(def)) return 1.2F;
    return def.rank != EnemyRank::common
               ? 1.2F
               : 1 - def.visuals.shade_variation * bits_to_unit_float(mix_bits(enemy.slot + 31));
}

/// A hit brightens a body's own colours. `strength` is from 0 to 1.
inline Color hit_flash_gain(const Frame& frame, float strength) {
    return Color{} * (1 + (frame.flashes ? 0.85F : 0.25F) * strength);
}

/// How much of an enemy at this point a cutscene has burnt away.
inline float burnt_fraction(const Frame& frame, const Lighting& light, Vec2 position) {
    constexpr float depth = 6;
    const CutsceneKey& key = frame.staging.key;
    return key.burn == 0
               ? 0
               : key.burn * saturate((dot(position - light.fog_centre, umbra_direction()) - key.edge) / depth);
}

/// The scale of an enemy or a prop at this point: 0 inside the capsule that a cutscene keeps clear, and 1 outside.
inline float uncleared_fraction(const Capsule& clearing, Vec2 position) {
    if (clearing.radius <= 0) return 1;
    return smoothstep(clearing.radius - 1.5F, clearing.radius,
                      distance(closest_point_on_axis(clearing, position), position));
}

constexpr Color burning_color = rgb(0xFFB040);

/// Tints a body that is burning away, and adds its flame.
void add_burning(const Frame& frame, float burnt, float height, ModelInstance& instance, ShapeBatch& shapes);

/// Gives the elite or boss in that row the model of its phase, and lifts it while it falls.
void apply_phase_and_leap(const Frame& frame, std::size_t row, const EnemyDef& def, Id<ModelDef>& model,
                          ModelInstance& instance);

/// A small triangle over a marked enemy's head.
void add_pointer(const Frame& frame, Vec3 head, Color color, ShapeBatch& shapes);

} // namespace totality
