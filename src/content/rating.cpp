#include "content/rating.h"

#include "core/match.h"
#include "core/shapes.h"
#include "core/trig.h"

namespace totality {
namespace {

/// The distance from a sentry to the dummy, in metres.
constexpr float sentry_standoff = 2;

float stated_range(const WeaponDef& weapon, const WeaponLevel& figures) {
    if (const auto* aura = std::get_if<motion::Aura>(&weapon.motion)) return figures.area * (1 + aura->inner) / 2;
    if (is_radial(weapon.motion)) return figures.area / 2;
    if (is_any<motion::Orbit>(weapon.motion)) return orbit_radius(figures);
    if (!is_placed(weapon.motion) || weapon.targeting != Targeting::ahead) return figures.range * weapon.rated_at;
    return figures.range + (is_any<motion::Sentry>(weapon.motion) ? sentry_standoff : 0);
}

int pulses_in(float life, float interval) {
    return (std::max(ticks(life).count, 1) - 1) / ticks(interval).count + 1;
}

/// The result of one shot.
struct Fate {
    float strikes = 0;
    Vec2 ends;       ///< where the shot ends, relative to the dummy
    float lasts = 0; ///< seconds from its first hit to its last
};

/// Computes one shot's outcome for each motion. The muzzle is at the origin, and the dummy is on the x axis.
struct Geometry {
    const WeaponDef& weapon;
    const WeaponLevel& figures;
    Vec2 dummy;
    float bearing;
    Vec2 way = direction(bearing);
    Vec2 place = way * (weapon.targeting == Targeting::ahead ? figures.range : std::min(dummy.x, figures.range));

    bool crosses(Vec2 along, float length) const {
        return touches({{}, along * length, figures.area}, dummy, dummy_radius);
    }
    float covers(float radius) const { return touches(disc(place, radius), dummy, dummy_radius) ? 1 : 0; }

    Fate flown(float length, float strikes) const {
        if (!crosses(way, length)) return {0, way * length - dummy};
        return {strikes, figures.pierce == 0 ? Vec2{} : way * length - dummy};
    }

    Fate operator()(const motion::Hitscan& /*motion*/) const { return flown(figures.range, 1); }
    Fate operator()(const motion::Chain& /*motion*/) const { return flown(figures.range, 1); }
    Fate operator()(const motion::Arc& /*motion*/) const { return flown(figures.range, 1); }
    Fate operator()(const motion::Straight& /*motion*/) const { return flown(figures.speed * figures.duration, 1); }
    Fate operator()(const motion::Homing& /*motion*/) const { return {1, figures.pierce == 0 ? Vec2{} : way * 100}; }
    Fate operator()(const motion::Wave& /*motion*/) const {
        return {dummy.x - dummy_radius <= figures.area ? 1.0F : 0, -dummy};
    }
    Fate operator()(const motion::Lob& /*motion*/) const { return {covers(figures.area), place - dummy}; }
    Fate operator()(const motion::Mine& mine) const { return {covers(mine.reach), place - dummy}; }

    Fate operator()(const motion::Boomerang& /*motion*/) const {
        return {crosses(way, figures.range) ? 2.0F : 0, -dummy, 2 * (figures.range - dummy.x) / figures.speed};
    }

    Fate operator()(const motion::Aura& aura) const {
        const bool within =
            dummy.x - dummy_radius <= figures.area && dummy.x + dummy_radius >= aura.inner * figures.area;
        return {within && std::abs(wrap_angle(bearing)) <= radians(aura.arc) / 2 ? 1.0F : 0};
    }

    /// An orbiting shot starts anywhere on its circle, and touches the dummy along one arc of it.
    Fate operator()(const motion::Orbit& orbit) const {
        const float radius = orbit_radius(figures);
        const float life = orbit_duration(figures);
        const float half = (figures.area + dummy_radius) / 2;
        const float stretch = 4 * radius * angle_of({std::sqrt(std::max(square(radius) - square(half), 0.0F)), half});
        const float passes = (life * figures.speed + stretch) / (tau * radius);
        return {std::min(passes * std::ceil(stretch / figures.speed / orbit.rehit), std::ceil(life / orbit.rehit)),
                {},
                life};
    }

    Fate operator()(const motion::Beam& beam) const {
        Fate fate{0, -dummy, figures.duration};
        for (int pulse = 0; pulse < pulses_in(figures.duration, beam.interval); ++pulse) {
            const float swept = radians(beam.sweep) * ticks(beam.interval).seconds() * static_cast<float>(pulse);
            fate.strikes += crosses(direction(bearing + swept), figures.range) ? 1.0F : 0;
        }
        return fate;
    }

    Fate pulsed(float interval, float share) const {
        const auto pulses = static_cast<float>(pulses_in(figures.duration, interval));
        return {pulses * share, place - dummy, (pulses - 1) * ticks(interval).seconds()};
    }
    Fate operator()(const motion::Pool& pool) const { return pulsed(pool.interval, covers(figures.area)); }
    Fate operator()(const motion::Sentry& sentry) const { return pulsed(sentry.interval, 1); }
};

/// Totals for all applications of one status in one use of a weapon.
struct Doses {
    Id<StatusDef> status;
    float count = 0;
    float sum = 0; ///< the sum of their damage values
    float hardest = 0;
    float lasts = 0;
};

/// Sums the damage from one use of a weapon.
struct Tally {
    const Loadout& loadout;
    const Stats& stats;
    float damage = 0;
    std::vector<Doses> doses;

    /// Effects that are applied `times` times, either to the dummy or at a distance from it.
    struct Scene {
        float figure = 0;
        float times = 0;
        float lasts = 0;
        float apart = 0;
        bool struck = false;
    };

    void dose(Id<StatusDef> status, float figure, const Scene& scene) {
        auto found = std::ranges::find(doses, status, &Doses::status);
        if (found == doses.end()) found = doses.insert(found, {status});
        *found = {status, found->count + scene.times, found->sum + figure * scene.times,
                  std::max(found->hardest, figure), std::max(found->lasts, scene.lasts)};
    }

    void happen(const Effects& effects, const Scene& scene) {
        if (scene.times <= 0) return;
        for (const Effect& effect : effects) {
            match(
                effect, [](const auto&) {},
                [&](const effect::Damage& e) { damage += scene.struck ? scene.figure * e.share * scene.times : 0; },
                [&](const effect::Afflict& e) {
                    if (scene.struck) dose(e.status, scene.figure * e.share, scene);
                },
                [&](const effect::Blast& e) {
                    if (scene.apart > blast_radius(e, stats) + dummy_radius) return;
                    damage += scene.figure * e.share * scene.times;
                    if (e.status) dose(e.status, scene.figure * e.share, scene);
                },
                [&](const effect::Cast& e) {
                    const Motion& motion = loadout.content.weapons[e.weapon].motion;
                    if (scene.struck && !is_placed(motion) && !is_radial(motion)) return;
                    use(loadout.content.weapons[e.weapon], cast_figures(loadout, stats, e, scene.figure), scene);
                });
        }
    }

    /// A fractional shot count is the probability of one extra shot.
    void use(const WeaponDef& weapon, const WeaponLevel& figures, Scene scene) {
        const float count = std::holds_alternative<pattern::Single>(weapon.pattern) ? 1 : figures.count;
        const float often = count - std::floor(count);
        const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern);
        const int strays = burst != nullptr && burst->spread > 0 ? 64 : 1;
        for (const int shots : {static_cast<int>(count), static_cast<int>(count) + 1}) {
            const float times =
                scene.times * (shots > static_cast<int>(count) ? often : 1 - often) / static_cast<float>(strays);
            const float lasts =
                scene.lasts + gap_of(weapon.pattern, shots, figures.cooldown) * static_cast<float>(shots - 1);
            for (int i = 0; i < shots * strays && times > 0; ++i) {
                const float stray =
                    strays == 1 ? 0
                                : radians(burst->spread) *
                                      ((static_cast<float>(i % strays) + 0.5F) / static_cast<float>(strays) - 0.5F);
                shoot(weapon, figures, bearing_of(weapon.pattern, i / strays, shots) + stray,
                      {figures.damage, times, lasts, scene.apart});
            }
        }
    }

    void shoot(const WeaponDef& weapon, const WeaponLevel& figures, float bearing, const Scene& scene) {
        constexpr int most_shots_followed = 20000; // nested casts multiply the shot count
        if (++followed > most_shots_followed) return;
        const Fate fate = std::visit(Geometry{weapon, figures, {scene.apart, 0}, bearing}, weapon.motion);
        const bool sentry = is_any<motion::Sentry>(weapon.motion);
        const float lasts = scene.lasts + fate.lasts;
        happen(weapon.effects,
               {scene.figure, scene.times * fate.strikes, lasts, sentry ? length(fate.ends) : 0, !sentry});
        if (!is_instant(weapon.motion))
            happen(weapon.ending, {scene.figure, scene.times, scene.lasts, length(fate.ends)});
    }

    int followed = 0;
};

} // namespace

Rating rate(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, const WeaponLevel& figures) {
    const WeaponDef& def = loadout.content.weapons[weapon];
    const float range = stated_range(def, figures);
    Tally tally{loadout, stats};
    tally.use(def, figures, {.times = 1, .apart = range});

    float per_second = tally.damage / figures.cooldown;
    float frailty = 1;
    for (const Doses& doses : tally.doses) {
        const StatusDef& status = loadout.content.statuses[doses.status];
        const float covered = status.stacking == Stacking::extend
                                  ? std::min(doses.count * status.duration, status.longest + doses.lasts)
                                  : std::min(doses.count * status.duration, status.duration + doses.lasts);
        const float uptime = std::min(covered / figures.cooldown, 1.0F);
        per_second +=
            status.share_per_second * (status.stacking == Stacking::add ? doses.sum * status.duration / figures.cooldown
                                                                        : doses.hardest * uptime);
        frailty *= mix(1.0F, status.damage_taken, uptime);
    }
    return {range, per_second * frailty};
}

} // namespace totality
