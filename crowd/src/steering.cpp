#include "steering.h"

#include "bottlenecks.h"
#include "navigation.h"

namespace tc {
namespace {

/// Where a body wants to go.
struct Intent {
    Vec2 direction;         ///< a unit vector
    float fraction;         ///< of its speed
    bool is_detour = false; ///< not toward its target
};

Intent intent_from(Vec2 desired, Vec2 look, Vec2 heading) {
    const float magnitude = length(desired);
    return {magnitude > 0.05F ? desired * (1 / magnitude) : normalize_or(look, heading), magnitude};
}

/// The rare case of a body near its ring, or one that weaves.
[[gnu::noinline]] Intent circling_intent(const TcBodyType& type, float side, Vec2 toward, float distance) {
    const float off_ring = distance - type.ring;
    const float seek = type.ring > 0 ? std::clamp(off_ring, -1.0F, 1.0F) : 1;
    float lateral = type.orbit * side * saturate(1 - std::abs(off_ring) / type.orbit_width);
    if (type.weave > 0) lateral += type.weave * side * sine(distance);
    const Intent intent = intent_from(toward * seek + left_of(toward) * lateral, toward, toward);
    return {intent.direction, std::min(intent.fraction, 1.0F)};
}

[[gnu::always_inline]] inline Intent chasing_intent(const Rows& rows, std::uint32_t row, const TcBodyType& type,
                                                    Vec2 target, Vec2 waypoint) {
    const Vec2 offset = waypoint - rows.position(row);
    const float distance = length(offset);
    if (distance < 1e-4F) return {rows.direction(row), 0};
    const Vec2 toward = offset * (1 / distance);
    if (!(waypoint == target)) return {toward, 1, true};
    if (distance >= type.ring + std::max(type.orbit_width, 1.0F) && type.weave == 0) return {toward, 1};
    return circling_intent(type, static_cast<float>(rows.traits[row].side) / side_unit, toward, distance);
}

[[gnu::always_inline]] inline void follow_intent(TcCrowd& crowd, std::uint32_t row, const TypeInfo& type,
                                                 const std::optional<Map>& map, Intent intent, Interval interval) {
    Rows& rows = crowd.rows;
    const std::uint8_t flags = rows.traits[row].flags;
    float speed = type.def.speed * crowd.settings.speed_scale * intent.fraction;
    if ((flags & has_speed_scale) != 0)
        speed *= static_cast<float>(crowd.slots.speed_scale[rows.slot[row]]) / speed_scale_unit;
    const std::uint8_t tile =
        map ? map->at(map->tile_at(rows.position(row))) : std::uint8_t{max_clearance << clearance_shift};
    if ((tile & TC_TILE_SLOW) != 0 && (type.def.flags & (TC_TYPE_FLIES | TC_TYPE_SWIMS)) == 0)
        speed *= map->slow_factor;
    if (tile >> clearance_shift <= 2 || (flags & at_bottleneck) != 0)
        rows.traits[row].set(at_bottleneck, map && is_bottleneck(*map, type.def, rows.position(row), intent.direction,
                                                                 intent.is_detour));

    const Vec2 before = rows.direction(row);
    const Vec2 turn = type.max_turn[static_cast<std::size_t>(interval)];
    Vec2 heading = intent.direction;
    if ((flags & has_heading) == 0) {
        rows.traits[row].set(has_heading, true);
    } else if (dot(before, heading) < turn.x * length_squared(before)) {
        const Vec2 left = left_of(before);
        heading = normalize_or(before * turn.x + left * (dot(left, heading) < 0 ? -turn.y : turn.y), heading);
        // It slows down while facing the wrong way, so that a wide turn does not make it circle a corner.
        speed *= saturate(0.5F + dot(heading, intent.direction));
    }
    rows.heading[row] = pack_heading(heading);
    rows.pace[row].speed = pack_speed(speed);
}

void follow_for_one_step(TcCrowd& crowd, std::uint32_t row, const std::optional<Map>& map, Intent intent) {
    if ((crowd.rows.traits[row].flags & TC_BODY_PINNED) != 0)
        crowd.rows.pace[row].speed = 0;
    else
        follow_intent(crowd, row, crowd.type_at(row), map, intent, Interval::step);
}

} // namespace

void steer_to_targets(TcCrowd& crowd, const Scene& scene, const RowList& due) {
    Rows& rows = crowd.rows;
    const float near_squared = square(crowd.settings.near_distance);
    const float sleep_squared = square(crowd.settings.sleep_distance);
    const bool has_fields = scene.map && (crowd.settings.flow_radius > 0 || crowd.settings.whole_map_flow != 0);
    for (const std::uint32_t row : due) {
        const Vec2 position = rows.position(row);
        std::size_t nearest = 0;
        float squared = length_squared(scene.chased_positions[0] - position);
        for (std::size_t i = 1; i < scene.chased_count; ++i) {
            const float other = length_squared(scene.chased_positions[i] - position);
            nearest = other < squared ? i : nearest;
            squared = std::min(other, squared);
        }
        if (scene.chased_count == 0 ||
            (squared > sleep_squared && (rows.traits[row].flags & TC_BODY_NEVER_SLEEPS) == 0)) {
            rows.pace[row].speed = 0;
            continue;
        }
        const TypeInfo& type = crowd.type_at(row);
        const Vec2 target = scene.chased_positions[nearest];
        Vec2 waypoint = target;
        if (const std::optional<NavClass> nav = has_fields ? nav_class_of(type.def, *scene.map) : std::nullopt)
            waypoint = next_waypoint(crowd.local_field(scene.chased_targets[nearest], *nav),
                                     crowd.whole_map_fields[static_cast<std::size_t>(*nav)], *scene.map, *nav, position,
                                     target);
        follow_intent(crowd, row, type, scene.map, chasing_intent(rows, row, type.def, target, waypoint),
                      squared <= near_squared || rows.pace[row].speed == 0 ? Interval::near : Interval::far);
    }
}

void steer(TcCrowd& crowd, std::uint32_t row, const std::optional<Map>& map, Vec2 desired, Vec2 look,
           float speed_factor) {
    const Intent intent = intent_from(desired, look, crowd.rows.direction(row));
    follow_for_one_step(crowd, row, map, {intent.direction, intent.fraction * speed_factor, true});
}

void chase(TcCrowd& crowd, std::uint32_t row, const std::optional<Map>& map, Vec2 target, Vec2 waypoint) {
    follow_for_one_step(crowd, row, map, chasing_intent(crowd.rows, row, crowd.type_at(row).def, target, waypoint));
}

} // namespace tc
