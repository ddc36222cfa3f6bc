#include "sim/ai/telegraphed_shots.h"

#include "world/collision.h"

namespace totality {
namespace {

/// Anything narrower is hard to see.
constexpr float min_telegraph_radius = 0.2F;

/// The largest part of an aura's arc that one straight segment covers, in radians.
constexpr float max_segment_angle = tau / 8;

/// Emits a disc for a full aura. For an arc or a hollow aura, emits capsules along the arc; their rounded ends cover
/// the remainder of the angle.
template <class Emit> void lay_out_aura(const motion::Aura& aura, Vec2 centre, Vec2 dir, float radius, Emit emit) {
    const bool full_circle = aura.arc >= 360;
    if (full_circle && aura.inner == 0) return emit(disc(centre, radius));
    const float half_width = (1 - aura.inner) / 2;
    const float span = full_circle ? tau : std::max(radians(aura.arc) - 2 * half_width, 0.0F);
    const int segments = std::max(static_cast<int>(std::ceil(span / max_segment_angle)), 1);
    const auto joint = [&](int i) {
        const float angle = span * (static_cast<float>(i) / static_cast<float>(segments) - 0.5F);
        return centre + rotate(dir, unit_vector(angle)) * (radius * (1 - half_width));
    };
    for (int i = 0; i < segments; ++i)
        emit({joint(i), joint(i + 1), std::max(radius * half_width, min_telegraph_radius)});
}

/// The capsule's rounded end stops where the shot does.
Capsule shot_lane(const Shot& shot, Vec2 dir, const Terrain& terrain) {
    const float radius = std::max(shot.stats.area, min_telegraph_radius);
    const Ray ray = clip_ray(terrain, {shot.shooter.muzzle, with_height(dir, 0), shot.stats.range});
    return {ray.origin.xy(), ray.at(std::max(ray.length - radius, 0.0F)).xy(), radius};
}

/// Applies one telegraph, hitting each player at most once.
struct TelegraphedHit {
    const Shot& shot;
    const TickContext& context;
    std::vector<PlayerDamage>& player_damage;
    Events& events;
    std::array<bool, max_players> already_hit{};

    bool can_hit(std::size_t player_index) const {
        return !already_hit[player_index] && context.players[player_index].can_be_hit(context.now);
    }

    void damage_player(std::size_t player_index) {
        already_hit[player_index] = true;
        player_damage.push_back(
            {PlayerId::at(player_index), shot.stats.damage, shot.shooter.enemy, false, {}, shot.shooter.ignored_enemy});
    }

    void trace(Vec2 from, Vec2 to, bool hit) const {
        const float height = shot.shooter.muzzle.z;
        events.emplace_back(
            event::HitscanTraced{shot.weapon, {}, with_height(from, height), with_height(to, height), hit, true});
    }

    /// Damages the nearest player for whom `reaches` is true, and returns that player's position.
    template <class Reaches> std::optional<Vec2> damage_nearest(Vec2 from, Reaches reaches) {
        std::optional<std::size_t> best;
        const auto dist = [&](std::size_t player_index) {
            return distance(from, context.players[player_index].position);
        };
        for (std::size_t player_index = 0; player_index < context.players.size(); ++player_index)
            if (can_hit(player_index) && reaches(context.players[player_index]) &&
                (!best || dist(player_index) < dist(*best)))
                best = player_index;
        if (!best) return std::nullopt;
        damage_player(*best);
        return context.players[*best].position;
    }

    void continue_chain(Vec2 from, float leap) {
        const float height = shot.shooter.muzzle.z;
        for (int leaps = 0; leaps < shot.stats.pierce; ++leaps) {
            const std::optional<Vec2> to = damage_nearest(from, [&](const Player& player) {
                return distance(from, player.position) <= leap &&
                       in_sight(context.terrain, with_height(from, height), with_height(player.position, height));
            });
            if (!to) return;
            trace(std::exchange(from, *to), *to, true);
        }
    }

    void apply(const Capsule& shape, const Motion& motion) {
        const auto is_inside = [&](const Player& player) {
            return overlaps_disc(shape, player.position, player.radius);
        };
        if (const auto* chain = std::get_if<motion::Chain>(&motion)) {
            const std::optional<Vec2> first = damage_nearest(shape.from, is_inside);
            trace(shape.from, first.value_or(shape.to), first.has_value());
            if (first) continue_chain(*first, chain->leap);
            return;
        }
        for (std::size_t player_index = 0; player_index < context.players.size(); ++player_index)
            if (can_hit(player_index) && is_inside(context.players[player_index])) damage_player(player_index);
        if (is_any<motion::Aura>(motion))
            events.emplace_back(event::GroundHit{shape});
        else
            trace(shape.from, shape.to, false);
    }
};

} // namespace

void telegraph_shots(const Attacker& attacker, const Shot& shot, const TickContext& context, Random& random) {
    const WeaponDef& weapon = context.content.weapons[shot.weapon];
    const FirePatternState salvo = begin_enemy_fire_pattern(weapon, attacker.ai.pose_ends);
    for (int i = 0; i < salvo.count; ++i) {
        const auto add_telegraph = [&](const Capsule& shape) {
            attacker.telegraphs.push_back({attacker.ai.enemy, shape, context.now, salvo.time_of(i)});
        };
        const Vec2 dir =
            rotate(shot.shooter.aim.xy(),
                   unit_vector(draw_shot_yaw(firing_style(context.content, shot.weapon), i, salvo.count, random)));
        if (const auto* aura = std::get_if<motion::Aura>(&weapon.motion))
            lay_out_aura(*aura, attacker.position(), dir, std::max(shot.stats.area, min_telegraph_radius),
                         add_telegraph);
        else
            add_telegraph(shot_lane(shot, dir, context.terrain));
    }
}

ActionStatus fire_telegraphed_shots(const Attacker& attacker, const Shot& shot, const TickContext& context,
                                    std::vector<PlayerDamage>& player_damage, Events& events) {
    const auto is_own = [&](const Telegraph& telegraph) { return telegraph.owner == attacker.ai.enemy; };
    const auto is_due = [&](const Telegraph& telegraph) {
        return is_own(telegraph) && telegraph.hits_at <= context.now;
    };
    for (const Telegraph& telegraph : attacker.telegraphs)
        if (is_due(telegraph))
            TelegraphedHit{shot, context, player_damage, events}.apply(telegraph.shape,
                                                                       context.content.weapons[shot.weapon].motion);
    if (std::erase_if(attacker.telegraphs, is_due) > 0)
        events.emplace_back(event::WeaponFired{shot.weapon, {}, attacker.muzzle()});
    return std::ranges::any_of(attacker.telegraphs, is_own) ? ActionStatus::running : ActionStatus::finished;
}

} // namespace totality
