#include "content/rules/dps_estimate.h"

#include "content/rules/inventory.h"
#include "core/match.h"
#include "core/shapes.h"
#include "core/trig.h"

namespace totality {
namespace {

/// The distance from a sentry to the dummy, in metres.
constexpr float sentry_standoff = 2;

float rated_range(const WeaponDef& weapon, const WeaponStats& weapon_stats) {
    if (const auto* aura = std::get_if<motion::Aura>(&weapon.motion)) return weapon_stats.area * (1 + aura->inner) / 2;
    if (is_radial(weapon.motion)) return weapon_stats.area / 2;
    if (is_any<motion::Orbit>(weapon.motion)) return orbit_radius(weapon_stats);
    if (!is_placed(weapon.motion) || weapon.targeting != Targeting::ahead) return weapon_stats.range * weapon.rated_at;
    return weapon_stats.range + (is_any<motion::Sentry>(weapon.motion) ? sentry_standoff : 0);
}

int pulses_in(float life, float interval) {
    return (std::max(ticks(life).count, 1) - 1) / ticks(interval).count + 1;
}

/// The result of one shot.
struct ShotOutcome {
    float hits = 0;
    Vec2 end_offset;    ///< where the shot ends, relative to the dummy
    float duration = 0; ///< seconds from its first hit to its last
};

/// Computes one shot's outcome for each motion. The muzzle is at the origin, and the dummy is on the x axis.
struct ShotGeometry {
    const WeaponDef& weapon;
    const WeaponStats& weapon_stats;
    Vec2 dummy;
    float bearing;
    Vec2 heading = unit_vector(bearing);
    Vec2 landing_point =
        heading * (weapon.targeting == Targeting::ahead ? weapon_stats.range : std::min(dummy.x, weapon_stats.range));

    bool crosses(Vec2 along, float length) const {
        return overlaps_disc({{}, along * length, weapon_stats.area}, dummy, dummy_radius);
    }
    float covers(float radius) const { return overlaps_disc(disc(landing_point, radius), dummy, dummy_radius) ? 1 : 0; }

    ShotOutcome straight_flight(float length, float hits) const {
        if (!crosses(heading, length)) return {0, heading * length - dummy};
        return {hits, weapon_stats.pierce == 0 ? Vec2{} : heading * length - dummy};
    }

    ShotOutcome operator()(const motion::Hitscan& /*motion*/) const { return straight_flight(weapon_stats.range, 1); }
    ShotOutcome operator()(const motion::Chain& /*motion*/) const { return straight_flight(weapon_stats.range, 1); }
    ShotOutcome operator()(const motion::Arc& /*motion*/) const { return straight_flight(weapon_stats.range, 1); }
    ShotOutcome operator()(const motion::Box& /*motion*/) const {
        return {box_overlaps_disc({{}, heading * weapon_stats.range, weapon_stats.area}, dummy, dummy_radius) ? 1.0F
                                                                                                              : 0};
    }
    ShotOutcome operator()(const motion::Straight& /*motion*/) const {
        return straight_flight(weapon_stats.speed * weapon_stats.duration, 1);
    }
    ShotOutcome operator()(const motion::Homing& /*motion*/) const {
        return {1, weapon_stats.pierce == 0 ? Vec2{} : heading * 100};
    }
    ShotOutcome operator()(const motion::Wave& /*motion*/) const {
        return {dummy.x - dummy_radius <= weapon_stats.area ? 1.0F : 0, -dummy};
    }
    ShotOutcome operator()(const motion::Lob& /*motion*/) const {
        return {covers(weapon_stats.area), landing_point - dummy};
    }
    ShotOutcome operator()(const motion::Mine& mine) const { return {covers(mine.reach), landing_point - dummy}; }

    ShotOutcome operator()(const motion::Boomerang& /*motion*/) const {
        return {crosses(heading, weapon_stats.range) ? 2.0F : 0, -dummy,
                2 * (weapon_stats.range - dummy.x) / weapon_stats.speed};
    }

    ShotOutcome operator()(const motion::Aura& aura) const {
        const bool within =
            dummy.x - dummy_radius <= weapon_stats.area && dummy.x + dummy_radius >= aura.inner * weapon_stats.area;
        return {within && std::abs(wrap_angle(bearing)) <= radians(aura.arc) / 2 ? 1.0F : 0};
    }

    /// An orbiting shot starts anywhere on its circle, and touches the dummy along one arc of it.
    ShotOutcome operator()(const motion::Orbit& orbit) const {
        const float radius = orbit_radius(weapon_stats);
        const float life = orbit_duration(weapon_stats);
        const float half = (weapon_stats.area + dummy_radius) / 2;
        const float contact_length =
            4 * radius * angle_of({std::sqrt(std::max(square(radius) - square(half), 0.0F)), half});
        const float passes = (life * weapon_stats.speed + contact_length) / (tau * radius);
        return {std::min(passes * std::ceil(contact_length / weapon_stats.speed / orbit.rehit),
                         std::ceil(life / orbit.rehit)),
                {},
                life};
    }

    ShotOutcome operator()(const motion::Beam& beam) const {
        ShotOutcome outcome{0, -dummy, weapon_stats.duration};
        for (int pulse = 0; pulse < pulses_in(weapon_stats.duration, beam.interval); ++pulse) {
            const float swept = radians(beam.sweep) * ticks(beam.interval).seconds() * static_cast<float>(pulse);
            outcome.hits += crosses(unit_vector(bearing + swept), weapon_stats.range) ? 1.0F : 0;
        }
        return outcome;
    }

    ShotOutcome pulsed(float interval, float fraction) const {
        const auto pulses = static_cast<float>(pulses_in(weapon_stats.duration, interval));
        return {pulses * fraction, landing_point - dummy, (pulses - 1) * ticks(interval).seconds()};
    }
    ShotOutcome operator()(const motion::Pool& pool) const { return pulsed(pool.interval, covers(weapon_stats.area)); }
    ShotOutcome operator()(const motion::Sentry& sentry) const { return pulsed(sentry.interval, 1); }
};

/// Totals for all applications of one status in one use of a weapon.
struct StatusTotals {
    Id<StatusDef> status;
    float count = 0;
    float stacks = 0;
    float damage_seconds = 0; ///< the sum of each one's damage times its duration
    float max_damage = 0;
    float longest = 0; ///< the greatest duration of one application
    float spread = 0;  ///< seconds from the first application to the last
};

/// A status's averages over time, once the weapon has been in use for a while.
struct StatusAverages {
    float uptime = 0;
    float stacks = 0; ///< counted as 0 while it is absent
};

StatusAverages status_averages(const StatusTotals& totals, const StatusDef& status, float cooldown) {
    const float limit = status.stacking == Stacking::extend ? status.max_duration : totals.longest;
    const float covered = std::min(totals.count * totals.longest, limit + totals.spread);
    const float max_stacks = status.max_stacks.value;
    if (status.permanent || covered > cooldown) return {1, max_stacks};
    const float applied = std::clamp(totals.stacks, 1.0F, std::max(max_stacks, 1.0F));
    if (!status.fades) return {covered / cooldown, applied * covered / cooldown};

    // It loses a stack each time that it runs out. If a use adds more than are lost, they build up to the limit.
    const float lost_in_cooldown = 1 + std::floor((cooldown - covered) / totals.longest);
    float stacks = applied > lost_in_cooldown ? max_stacks : applied;
    StatusAverages averages;
    for (float seconds = covered; stacks > 0 && averages.uptime < 1; seconds = totals.longest) {
        const float fraction = std::min(seconds / cooldown, 1 - averages.uptime);
        averages = {averages.uptime + fraction, averages.stacks + stacks-- * fraction};
    }
    return averages;
}

/// Sums the damage from one use of a weapon.
struct DamageTally {
    const Loadout& loadout;
    const Stats& stats;
    float damage = 0;
    std::vector<StatusTotals> statuses;

    /// Effects that are applied `times` times, either to the dummy or at a distance from it.
    struct EffectBatch {
        float base_damage = 0;
        float times = 0;
        float duration = 0;
        float dummy_distance = 0;
        bool hits_dummy = false;
    };

    void add_status(const effect::ApplyStatus& effect, const EffectBatch& batch) {
        auto found = std::ranges::find(statuses, effect.status, &StatusTotals::status);
        if (found == statuses.end()) found = statuses.insert(found, {effect.status});
        const float base_damage = batch.base_damage * effect.fraction.value;
        const float duration =
            effect.duration.value > 0 ? effect.duration.value : loadout.content.statuses[effect.status].duration.value;
        found->count += batch.times;
        found->stacks += batch.times * effect.stacks.value;
        found->damage_seconds += batch.times * base_damage * duration;
        found->max_damage = std::max(found->max_damage, base_damage);
        found->longest = std::max(found->longest, duration);
        found->spread = std::max(found->spread, batch.duration);
    }

    void apply_effects(const Effects& effects, const EffectBatch& batch) {
        if (batch.times <= 0) return;
        for (const Effect& effect : effects) {
            match(
                effect, [](const auto&) {},
                [&](const effect::Damage& e) {
                    damage +=
                        batch.hits_dummy ? (batch.base_damage * e.fraction.value + e.amount.value) * batch.times : 0;
                },
                [&](const effect::ApplyStatus& e) {
                    if (batch.hits_dummy) add_status(e, batch);
                },
                [&](const effect::Blast& e) {
                    if (batch.dummy_distance > blast_radius(e, stats) + dummy_radius) return;
                    damage += batch.base_damage * e.fraction.value * batch.times;
                    if (e.status) add_status({e.status, e.fraction.value}, batch);
                },
                [&](const effect::Repeat& e) {
                    apply_effects(e.effects, {batch.base_damage, batch.times * e.times.value, batch.duration,
                                              batch.dummy_distance, batch.hits_dummy});
                },
                [&](const effect::After& e) {
                    apply_effects(e.effects, {batch.base_damage, batch.times * e.times.value, batch.duration,
                                              batch.dummy_distance, batch.hits_dummy});
                },
                [&](const effect::If& e) { apply_effects(e.when.value != 0 ? e.effects : e.otherwise, batch); },
                [&](const effect::At& e) { apply_effects(e.effects, batch); },
                [&](const effect::EachEnemy& e) {
                    if (!(e.others && batch.hits_dummy) &&
                        batch.dummy_distance <= e.radius.value + e.length.value + dummy_radius)
                        apply_effects(e.effects, {batch.base_damage, batch.times, batch.duration, 0, true});
                },
                [&](const effect::Cast& e) {
                    const Motion& motion = loadout.content.weapons[e.weapon].motion;
                    if (batch.hits_dummy && !is_placed(motion) && !is_radial(motion)) return;
                    use(loadout.content.weapons[e.weapon], compute_cast_stats(loadout, stats, e, batch.base_damage),
                        batch);
                });
        }
    }

    /// A fractional shot count is the probability of one extra shot.
    void use(const WeaponDef& weapon, const WeaponStats& weapon_stats, EffectBatch batch) {
        const float count = std::holds_alternative<pattern::Single>(weapon.pattern) ? 1 : weapon_stats.count;
        const float extra_shot_chance = count - std::floor(count);
        const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern);
        const int spread_samples = burst != nullptr && burst->spread > 0 ? 64 : 1;
        for (const int shots : {static_cast<int>(count), static_cast<int>(count) + 1}) {
            const float times = batch.times *
                                (shots > static_cast<int>(count) ? extra_shot_chance : 1 - extra_shot_chance) /
                                static_cast<float>(spread_samples);
            const float duration = batch.duration + shot_interval(weapon.pattern, shots, weapon_stats.cooldown) *
                                                        static_cast<float>(shots - 1);
            for (int i = 0; i < shots * spread_samples && times > 0; ++i) {
                const float deviation =
                    spread_samples == 1 ? 0
                                        : radians(burst->spread) * ((static_cast<float>(i % spread_samples) + 0.5F) /
                                                                        static_cast<float>(spread_samples) -
                                                                    0.5F);
                shoot(weapon, weapon_stats, shot_angle(weapon.pattern, i / spread_samples, shots) + deviation,
                      {weapon_stats.damage, times, duration, batch.dummy_distance});
            }
        }
    }

    void shoot(const WeaponDef& weapon, const WeaponStats& weapon_stats, float bearing, const EffectBatch& batch) {
        constexpr int max_shots_simulated = 20000; // nested casts multiply the shot count
        if (++shots_simulated > max_shots_simulated) return;
        const ShotOutcome outcome =
            std::visit(ShotGeometry{weapon, weapon_stats, {batch.dummy_distance, 0}, bearing}, weapon.motion);
        const bool sentry = is_any<motion::Sentry>(weapon.motion);
        const float duration = batch.duration + outcome.duration;
        apply_effects(weapon.effects, {batch.base_damage, batch.times * outcome.hits, duration,
                                       sentry ? length(outcome.end_offset) : 0, !sentry});
        if (!is_instant(weapon.motion))
            apply_effects(weapon.ending, {batch.base_damage, batch.times, batch.duration, length(outcome.end_offset)});
    }

    int shots_simulated = 0;
};

} // namespace

DpsEstimate estimate_dps(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon,
                         const WeaponStats& weapon_stats) {
    // Only the parts that the estimate reads are copied, with the build's changes to them.
    const WeaponForm form = loadout.build.has(weapon) ? weapon_form(loadout, stats, weapon) : WeaponForm{};
    const FiringStyle style = firing_style(loadout.content, weapon, form);
    const WeaponDef& authored = loadout.content.weapons[weapon];
    std::optional<WeaponDef> changed;
    if (form.changes.front())
        changed = {.targeting = style.targeting,
                   .pattern = style.pattern,
                   .motion = style.motion,
                   .effects = authored.effects,
                   .ending = authored.ending,
                   .rated_at = authored.rated_at};
    for (const Id<WeaponChange> id : form.changes) {
        if (!id || !changed) break;
        const WeaponChange& change = loadout.content.index.weapon_changes[id.index];
        changed->effects.insert(changed->effects.end(), change.effects.begin(), change.effects.end());
        changed->ending.insert(changed->ending.end(), change.ending.begin(), change.ending.end());
    }
    const WeaponDef& def = changed ? *changed : authored;
    const float range = rated_range(def, weapon_stats);
    DamageTally tally{loadout, stats};
    tally.use(def, weapon_stats, {.times = 1, .dummy_distance = range});

    float per_second = tally.damage / weapon_stats.cooldown;
    float damage_taken_factor = 1;
    for (const StatusTotals& totals : tally.statuses) {
        const StatusDef& status = loadout.content.statuses[totals.status];
        const StatusAverages averages = status_averages(totals, status, weapon_stats.cooldown);
        if (averages.uptime <= 0) continue;
        const float damage_of_stack = status.stacking == Stacking::add && !status.permanent
                                          ? totals.damage_seconds / (averages.uptime * weapon_stats.cooldown)
                                          : totals.max_damage;
        per_second += status.damage_fraction_per_second.value * damage_of_stack * averages.stacks;
        const float weight = status.damage_taken.is_plain() ? averages.stacks : averages.uptime;
        damage_taken_factor *= std::max(mix(1.0F, status.damage_taken.value, weight), 0.0F);
    }
    return {range, per_second * damage_taken_factor};
}

} // namespace totality
