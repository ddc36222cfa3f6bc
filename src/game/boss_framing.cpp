#include "game/boss_framing.h"

namespace totality {
namespace {

/// In metres. To frame a boss that is further away, the camera would show too little of the fight.
constexpr float max_framed_distance = 27;

} // namespace

const EliteView* nearest_boss(const View& view, Vec2 point, const Content& content) {
    const EliteView* nearest = nullptr;
    for (const EliteView& elite : view.elites)
        if (content.enemies[elite.kind].rank == EnemyRank::boss &&
            (nearest == nullptr || distance(elite.position, point) < distance(nearest->position, point)))
            nearest = &elite;
    return nearest;
}

void BossFraming::update(const EliteView* boss, Vec2 player, const Content& content, float seconds) {
    const bool is_framed = boss != nullptr && distance(boss->position, player) < max_framed_distance;
    weight_ = mix(weight_, is_framed ? 1.0F : 0.0F, damping_factor(is_framed ? 4 : 1.5F, seconds));
    bearing_.reset();
    if (!is_framed) return;
    const EnemyDef& def = content.enemies[boss->kind];
    radius_ = def.radius;
    height_ = def.height;
    offset_ = mix(offset_, boss->position - player, damping_factor(5, seconds));
    // At close quarters its bearing swings too fast to follow.
    if (distance(boss->position, player) > 0.6F * def.radius) bearing_ = angle_of(boss->position - player);
}

Rect BossFraming::framed_bounds(const Rect& party) const {
    // From overhead, a metre of height reaches about as far up the screen as 0.8 m of ground.
    const Vec2 boss = party.centre() + offset_;
    const Vec2 low = boss - Vec2{radius_, radius_ + 1.5F};
    const Vec2 high = boss + Vec2{radius_, 0.8F * height_};
    return {mix(party.low, Vec2{std::min(party.low.x, low.x), std::min(party.low.y, low.y)}, weight_),
            mix(party.high, Vec2{std::max(party.high.x, high.x), std::max(party.high.y, high.y)}, weight_)};
}

float BossFraming::clamp_heading(float wanted, float aspect) const {
    if (!bearing_) return wanted;
    const float slack = radians(aspect < 1 ? 10 : 32);
    return *bearing_ + std::clamp(wrap_angle(wanted - *bearing_), -slack, slack);
}

void BossFraming::steer(Camera& camera, bool may_turn, float aspect, float seconds) const {
    camera.pull_back = weight_;
    if (may_turn && camera.kind == CameraKind::shoulder)
        camera.look(wrap_angle(clamp_heading(camera.heading(), aspect) - camera.heading()) * damping_factor(4, seconds),
                    0);
}

} // namespace totality
