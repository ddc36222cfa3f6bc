#include "client/render/enemy_look.h"

namespace totality {

void add_burning(const Frame& frame, float burnt, float height, ModelInstance& instance, ShapeBatch& shapes) {
    instance.tint = mix(burning_color, rgb(0x401808), square(burnt));
    instance.tint_amount = saturate(4 * burnt) * 0.85F;
    if (burnt >= 1 || distance(instance.position, frame.projection.eye) < 6) return;
    const Vec3 at = instance.position + Vec3{0, 0, height * (0.5F + 1.6F * burnt)};
    shapes.spot(at, frame.projection.right * (0.45F * (1 - burnt)), Vec3{0, 0, 0.4F + 0.7F * height * burnt},
                additive(mix(rgb(0xFFE8A0), rgb(0xFF5A18), burnt), saturate(5 * burnt) * (1 - burnt)), soft_edge);
}

void apply_phase_and_leap(const Frame& frame, std::size_t row, const EnemyDef& def, Id<ModelDef>& model,
                          ModelInstance& instance) {
    const EnemyColumns& enemies = frame.view.enemies;
    const auto elite = std::ranges::find_if(frame.view.elites, [&](const EliteView& other) {
        return other.kind == enemies.kind[row] && distance(other.position, enemies.position[row]) < 0.5F;
    });
    if (elite == frame.view.elites.end()) return;
    model = def.in_phase(elite->phase, &BossPhase::model, def.model);
    const float left = elite->airborne;
    if (left == 0) return;
    constexpr float min_leap = 5;
    const bool leaps = distance(elite->leap_from, elite->position) > min_leap;
    instance.position = leaps ? with_height(mix(elite->position, elite->leap_from, left), 26 * left * (1 - left))
                              : with_height(elite->position, 13 * left * (2 - left));
    instance.width *= 1 - 0.15F * (1 - left);
    instance.height *= 1 + 0.25F * (1 - left);
}

void add_pointer(const Frame& frame, Vec3 head, Color color, ShapeBatch& shapes) {
    const ViewProjection& projection = frame.projection;
    const Vec3 centre = head + projection.up * 0.5F;
    for (const auto& [size, fill] : {std::pair{0.36F, palette::ink}, {0.24F, mix(color, palette::white, 0.35F)}}) {
        const Vec3 tip = centre - projection.up * size;
        const Vec3 top = centre + projection.up * (0.55F * size);
        shapes.quad({tip, tip, top + projection.right * size, top - projection.right * size}, premultiplied(fill),
                    premultiplied(fill));
    }
}

} // namespace totality
