#include "content/rules/stat_pipeline.h"

#include "schema/describe.h"

#include <span>

namespace totality {
namespace {

constexpr auto& stat_rows = describe::rows<Stats>;
constexpr auto& weapon_stat_rows = describe::rows<WeaponStats>;
constexpr auto& weight_rows = describe::rows<WeaponScaling>;

/// Accumulates a stat's value through the pipeline, and optionally records each step.
struct StatCalculation {
    StatTrace* trace;
    double value = 0;

    void apply(StatStep::Kind kind, GrantableId source, double operand) {
        constexpr double limit = 1e30; // keeps a long product finite, so that it can be multiplied by zero
        const bool adds = kind == StatStep::Kind::authored || kind == StatStep::Kind::add;
        if (kind != StatStep::Kind::authored && kind != StatStep::Kind::blend && operand == (adds ? 0 : 1)) return;
        value = std::clamp(adds ? value + operand : value * operand, -limit, limit);
        if (trace != nullptr) trace->push_back({kind, source, operand, value});
    }

    /// Applies every add and then every multiply, for the modifiers of these grantables that `wanted` accepts.
    template <class M, class Wanted>
    void modify(const Loadout& loadout, std::span<const Build::LevelEntry> grantables, std::vector<M> Perk::*list,
                Wanted wanted) {
        for (const StatStep::Kind kind : {StatStep::Kind::add, StatStep::Kind::multiply}) {
            for (const auto& [grantable, level] : grantables) {
                each_perk(loadout.content, grantable, level, [&](const HeldPerk& held) {
                    const float strength = held.scale.strength;
                    for (const M& modifier : held.perk.*list)
                        if (wanted(modifier) && loadout.is_active(held))
                            apply(kind, held.source,
                                  kind == StatStep::Kind::add ? modifier.add * strength
                                                              : factor_at(modifier.multiply, strength));
                });
            }
        }
    }

    float clamped_to(const FieldMeta& bounds) const {
        const double bounded = std::clamp(value, bounds.min, bounds.max);
        if (trace != nullptr) trace->push_back({StatStep::Kind::bounds, {}, 0, bounded});
        return static_cast<float>(bounded);
    }
};

bool is_integer(const Field& row) {
    return &row.type() == &type_of<int>();
}

/// A weapon stat is scaled by the player stat with the same key, if `WeaponScaling` has a weight with that key.
struct ScalingLink {
    std::size_t weight = 0;
    std::size_t stat = 0;
};

constexpr auto scaling_links = [] {
    std::array<std::optional<ScalingLink>, weapon_stat_rows.size()> found{};
    for (std::size_t weapon_stat = 0; weapon_stat < found.size(); ++weapon_stat) {
        const auto row_in = [&](const auto& rows) {
            return static_cast<std::size_t>(std::ranges::find(rows, weapon_stat_rows[weapon_stat].key, &Field::key) -
                                            rows.begin());
        };
        if (row_in(weight_rows) < weight_rows.size())
            found[weapon_stat] = ScalingLink{row_in(weight_rows), row_in(stat_rows)};
    }
    return found;
}();

} // namespace

const FieldMeta& stat_meta(Stat stat) {
    return stat_rows[static_cast<std::size_t>(stat)].meta;
}

const FieldMeta& stat_meta(WeaponStat weapon_stat) {
    return weapon_stat_rows[static_cast<std::size_t>(weapon_stat)].meta;
}

float value_in(const Stats& stats, Stat stat) {
    return *static_cast<const float*>(stat_rows[static_cast<std::size_t>(stat)].in(&stats));
}

float value_in(const WeaponStats& weapon_stats, WeaponStat weapon_stat) {
    const Field& row = weapon_stat_rows[static_cast<std::size_t>(weapon_stat)];
    return is_integer(row) ? static_cast<float>(*static_cast<const int*>(row.in(&weapon_stats)))
                           : *static_cast<const float*>(row.in(&weapon_stats));
}

bool is_integer_stat(Stat stat) {
    constexpr auto integer_stats = names("choices", "weapon_slots", "item_slots", "rerolls", "skips", "banishes");
    return std::ranges::count(integer_stats, name_of(stat)) > 0;
}

bool is_integer_stat(WeaponStat weapon_stat) {
    return is_integer(weapon_stat_rows[static_cast<std::size_t>(weapon_stat)]);
}

std::optional<Stat> scaling_stat_of(WeaponStat weapon_stat) {
    const std::optional<ScalingLink>& link = scaling_links[static_cast<std::size_t>(weapon_stat)];
    return link ? std::optional{static_cast<Stat>(link->stat)} : std::nullopt;
}

float scaling_weight_of(const WeaponScaling& scaling, WeaponStat weapon_stat) {
    const std::optional<ScalingLink>& link = scaling_links[static_cast<std::size_t>(weapon_stat)];
    return link ? *static_cast<const float*>(weight_rows[link->weight].in(&scaling)) : 0;
}

float stat_value(const Loadout& loadout, Stat stat, StatTrace* trace) {
    const Id<CharacterDef> character = character_in(loadout.build);
    StatCalculation calculation{trace};
    calculation.apply(StatStep::Kind::authored, character, value_in(loadout.content.characters[character].stats, stat));
    calculation.modify(loadout, loadout.build.held, &Perk::modifiers,
                       [stat](const Modifier& modifier) { return modifier.stat == stat; });
    return calculation.clamped_to(stat_meta(stat));
}

Stats player_stats(const Loadout& loadout) {
    Stats stats;
    for (std::size_t row = 0; row < stat_rows.size(); ++row)
        *static_cast<float*>(stat_rows[row].in(&stats)) = stat_value(loadout, static_cast<Stat>(row));
    return stats;
}

bool applies_to(const Loadout& loadout, const WeaponModifier& modifier, Id<WeaponDef> weapon) {
    const bool primary = loadout.content.characters[character_in(loadout.build)].primary == weapon;
    const bool automatic = !primary && loadout.build.has(weapon); // a weapon that is only cast is neither
    return (modifier.role == WeaponRole::any || (modifier.role == WeaponRole::primary ? primary : automatic)) &&
           (!modifier.weapon || evolves_from(loadout.content, weapon, modifier.weapon));
}

float weapon_stat_value(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level,
                        WeaponStat weapon_stat, StatTrace* trace) {
    const WeaponDef& def = loadout.content.weapons[weapon];
    StatCalculation calculation{trace};
    calculation.apply(StatStep::Kind::authored, weapon, value_in(def.levels[level - 1], weapon_stat));

    if (const auto stat = scaling_stat_of(weapon_stat))
        calculation.apply(StatStep::Kind::blend, weapon,
                          factor_at(value_in(stats, *stat), scaling_weight_of(def.scaling, weapon_stat)));

    for (std::span<const Build::LevelEntry> rest = loadout.build.held; !rest.empty();) {
        const auto same_kind_count = static_cast<std::size_t>(
            std::ranges::find_if(rest,
                                 [&](Build::LevelEntry rank) { return rank.id.kind() != rest.front().id.kind(); }) -
            rest.begin());
        calculation.modify(loadout, rest.first(same_kind_count), &Perk::weapon_modifiers,
                           [&](const WeaponModifier& modifier) {
                               return modifier.stat == weapon_stat && applies_to(loadout, modifier, weapon);
                           });
        rest = rest.subspan(same_kind_count);
    }
    const float value = calculation.clamped_to(stat_meta(weapon_stat));
    return is_integer_stat(weapon_stat) ? std::floor(value) : value;
}

WeaponStats compute_weapon_stats(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level) {
    WeaponStats weapon_stats;
    for (std::size_t i = 0; i < weapon_stat_rows.size(); ++i) {
        const Field& row = weapon_stat_rows[i];
        const float value = weapon_stat_value(loadout, stats, weapon, level, static_cast<WeaponStat>(i));
        if (is_integer(row))
            *static_cast<int*>(row.in(&weapon_stats)) = static_cast<int>(value);
        else
            *static_cast<float*>(row.in(&weapon_stats)) = value;
    }
    return weapon_stats;
}

WeaponStats compute_cast_stats(const Loadout& loadout, const Stats& stats, const effect::Cast& cast,
                               float caster_damage) {
    WeaponStats weapon_stats = compute_weapon_stats(loadout, stats, cast.weapon, 1);
    weapon_stats.damage = cast_damage(caster_damage, cast);
    return weapon_stats;
}

PerkScale perk_scale_of(const Content& content, GrantableId grantable, int level) {
    PerkScale scale;
    each_perk(content, grantable, level, [&](const HeldPerk& held) { scale = held.scale; });
    return scale;
}

} // namespace totality
