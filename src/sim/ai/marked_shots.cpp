#include "sim/ai/marked_shots.h"

#include "world/collide.h"

namespace totality {
namespace {

/// Anything narrower is hard to see.
constexpr float narrowest_mark = 0.2F;

/// The largest part of an aura's arc that one straight segment covers, in radians.
constexpr float widest_bend = tau / 8;

/// Emits a disc for a full aura. For an arc or a hollow aura, emits capsules along the arc; their rounded ends cover
/// the remainder of the angle.
template <class Mark> void lay_out(const motion::Aura& aura, Vec2 centre, Vec2 way, float radius, Mark mark) {
    const bool whole = aura.arc >= 360;
    if (whole && aura.inner == 0) return mark(disc(centre, radius));
    const float half_width = (1 - aura.inner) / 2;
    const float span = whole ? tau : std::max(radians(aura.arc) - 2 * half_width, 0.0F);
    const int pieces = std::max(static_cast<int>(std::ceil(span / widest_bend)), 1);
    const auto joint = [&](int i) {
        const float angle = span * (static_cast<float>(i) / static_cast<float>(pieces) - 0.5F);
        return centre + rotate(way, direction(angle)) * (radius * (1 - half_width));
    };
    for (int i = 0; i < pieces; ++i) mark({joint(i), joint(i + 1), std::max(radius * half_width, narrowest_mark)});
}

/// The capsule's rounded end stops where the shot does.
Capsule lane_of(const Shot& shot, Vec2 way, const Terrain& terrain) {
    const float radius = std::max(shot.figures.area, narrowest_mark);
    const Ray ray = clipped(terrain, {shot.shooter.muzzle, lift(way, 0), shot.figures.range});
    return {ray.origin.xy(), ray.at(std::max(ray.length - radius, 0.0F)).xy(), radius};
}

/// Applies one telegraph, hitting each player at most once.
struct MarkedBlow {
    const Battlefield& field;
    const Shot& shot;
    std::array<bool, most_players> struck{};

    bool is_open(std::size_t seat) const { return !struck[seat] && field.players[seat].tangible(field.now); }

    void harm(std::size_t seat) {
        struck[seat] = true;
        field.queues.harms.push_back({PlayerId::at(seat), shot.figures.damage, shot.shooter.enemy});
    }

    void trace(Vec2 from, Vec2 to, bool met) const {
        const float height = shot.shooter.muzzle.z;
        field.events.emplace_back(event::Traced{shot.weapon, {}, lift(from, height), lift(to, height), met, true});
    }

    /// Damages the nearest player for whom `reaches` is true, and returns that player's position.
    template <class Reaches> std::optional<Vec2> harm_nearest(Vec2 from, Reaches reaches) {
        std::optional<std::size_t> best;
        const auto apart = [&](std::size_t seat) { return distance(from, field.players[seat].position); };
        for (std::size_t seat = 0; seat < field.players.size(); ++seat)
            if (is_open(seat) && reaches(field.players[seat]) && (!best || apart(seat) < apart(*best))) best = seat;
        if (!best) return std::nullopt;
        harm(*best);
        return field.players[*best].position;
    }

    void leap_on(Vec2 from, float leap) {
        const float height = shot.shooter.muzzle.z;
        for (int leaps = 0; leaps < shot.figures.pierce; ++leaps) {
            const std::optional<Vec2> to = harm_nearest(from, [&](const Player& player) {
                return distance(from, player.position) <= leap &&
                       in_sight(field.terrain, lift(from, height), lift(player.position, height));
            });
            if (!to) return;
            trace(std::exchange(from, *to), *to, true);
        }
    }

    void strike(const Capsule& mark, const Motion& motion) {
        const auto is_on_mark = [&](const Player& player) { return touches(mark, player.position, player.radius); };
        if (const auto* chain = std::get_if<motion::Chain>(&motion)) {
            const std::optional<Vec2> first = harm_nearest(mark.from, is_on_mark);
            trace(mark.from, first.value_or(mark.to), first.has_value());
            if (first) leap_on(*first, chain->leap);
            return;
        }
        for (std::size_t seat = 0; seat < field.players.size(); ++seat)
            if (is_open(seat) && is_on_mark(field.players[seat])) harm(seat);
        if (is_any<motion::Aura>(motion))
            field.events.emplace_back(event::GroundStruck{mark});
        else
            trace(mark.from, mark.to, false);
    }
};

} // namespace

void mark_shots(const Attacker& attacker, const Battlefield& field, const Shot& shot) {
    const WeaponDef& weapon = field.content.weapons[shot.weapon];
    const Salvo salvo = enemys_salvo(weapon, attacker.mind.pose_ends);
    for (int i = 0; i < salvo.count; ++i) {
        const auto mark = [&](const Capsule& shape) {
            attacker.warnings.push_back({attacker.mind.enemy, shape, field.now, salvo.time_of(i)});
        };
        const Vec2 way = rotate(shot.shooter.aim.xy(), direction(draw_turn(weapon, i, salvo.count, field.random)));
        if (const auto* aura = std::get_if<motion::Aura>(&weapon.motion))
            lay_out(*aura, attacker.position(), way, std::max(shot.figures.area, narrowest_mark), mark);
        else
            mark(lane_of(shot, way, field.terrain));
    }
}

Acting strike_marked_shots(const Attacker& attacker, const Battlefield& field, const Shot& shot) {
    const auto is_own = [&](const Warning& warning) { return warning.owner == attacker.mind.enemy; };
    const auto is_due = [&](const Warning& warning) { return is_own(warning) && warning.strikes <= field.now; };
    for (const Warning& warning : attacker.warnings)
        if (is_due(warning)) MarkedBlow{field, shot}.strike(warning.shape, field.content.weapons[shot.weapon].motion);
    if (std::erase_if(attacker.warnings, is_due) > 0)
        field.events.emplace_back(event::Fired{shot.weapon, {}, attacker.muzzle()});
    return std::ranges::any_of(attacker.warnings, is_own) ? Acting::goes_on : Acting::over;
}

} // namespace totality
