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

    void apply(StatStep::Kind kind, GrantableId source, double operand, const Formula* formula = nullptr) {
        if (formula != nullptr && formula->is_constant()) formula = nullptr;
        constexpr double limit = 1e30; // keeps a long product finite, so that it can be multiplied by zero
        const bool adds = kind == StatStep::Kind::authored || kind == StatStep::Kind::add;
        if (kind != StatStep::Kind::authored && kind != StatStep::Kind::blend && formula == nullptr &&
            operand == (adds ? 0 : 1))
            return;
        value = std::clamp(adds ? value + operand : value * operand, -limit, limit);
        if (trace != nullptr) trace->push_back({kind, source, operand, value, formula});
    }

    /// Applies every add and then every multiply, for the modifiers of these grantables that `wanted` accepts.
    /// `after_adds` is called between the two.
    template <class M, class Wanted, class AfterAdds = void (*)()>
    void modify(
        const BuildScope& scope, std::span<const Build::LevelEntry> grantables, std::vector<M> Perk::*list,
        Wanted wanted, AfterAdds after_adds = [] {}) {
        const Id<WeaponDef> weapon = scope.subject.weapon;
        bool multiplies = false;
        for (const StatStep::Kind kind : {StatStep::Kind::add, StatStep::Kind::multiply}) {
            const bool adds = kind == StatStep::Kind::add;
            const auto apply_perk = [&](const HeldPerk& held) {
                for (const M& modifier : held.perk.*list) {
                    scope.subject = subject_of(held);
                    if (weapon) scope.subject.weapon = weapon;
                    if (!wanted(modifier) || !scope.is_active(held)) continue;
                    multiplies = multiplies || modifier.multiply != 1;
                    apply(kind, held.source,
                          adds ? scaled(modifier.add, held.scale.strength, scope)
                               : factor_of(modifier.multiply, held.scale.strength, scope),
                          adds ? &modifier.add : &modifier.multiply);
                }
            };
            for (const auto& [grantable, level] : grantables)
                each_perk(scope.loadout.content, grantable, level, apply_perk);
            if (adds) after_adds();
            if (!multiplies) break;
        }
        scope.subject = {.weapon = weapon};
    }

    /// Scales the change from `base` by the `gain` of each modifier that `wanted` accepts.
    template <class Wanted> void apply_gains(const BuildScope& scope, double base, Wanted wanted) {
        each_perk(scope.loadout.content, scope.loadout.build, [&](const HeldPerk& held) {
            for (const Modifier& modifier : held.perk.modifiers) {
                if (modifier.gain == 1 || !wanted(modifier) || !scope.is_active(held)) continue;
                const double gain = factor_at(modifier.gain, held.scale.strength);
                value = std::clamp(base + (value - base) * gain, -1e30, 1e30);
                if (trace != nullptr) trace->push_back({StatStep::Kind::gain, held.source, gain, value});
            }
        });
    }

    float clamped_to(const FieldMeta& bounds) const {
        const double bounded = std::clamp(value, bounds.min, bounds.max);
        if (trace != nullptr) trace->push_back({StatStep::Kind::bounds, {}, 0, bounded});
        return static_cast<float>(bounded);
    }
};

float calculate_stat(const BuildScope& scope, Stat stat, StatTrace* trace) {
    const Loadout& loadout = scope.loadout;
    const Id<CharacterDef> character = character_in(loadout.build);
    StatCalculation calculation{trace};
    calculation.apply(StatStep::Kind::authored, character, value_in(loadout.content.characters[character].stats, stat));
    const double base = calculation.value;
    bool has_gain = false;
    calculation.modify(scope, loadout.build.held, &Perk::modifiers, [&](const Modifier& modifier) {
        has_gain = has_gain || modifier.gain != 1;
        return modifier.stat == stat;
    });
    if (has_gain)
        calculation.apply_gains(scope, base, [stat](const Modifier& modifier) { return modifier.stat == stat; });
    return calculation.clamped_to(stat_meta(stat));
}

static_assert(keys_of<WeaponLevel>() == keys_of<WeaponStats>(), "the one takes its ranges from the other by position");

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

const Formula& formula_in(const WeaponLevel& level, WeaponStat weapon_stat) {
    return *static_cast<const Formula*>(describe::rows<WeaponLevel>[static_cast<std::size_t>(weapon_stat)].in(&level));
}

void set_value(WeaponStats& weapon_stats, WeaponStat weapon_stat, float value) {
    const Field& row = weapon_stat_rows[static_cast<std::size_t>(weapon_stat)];
    if (is_integer(row))
        *static_cast<int*>(row.in(&weapon_stats)) = static_cast<int>(value);
    else
        *static_cast<float*>(row.in(&weapon_stats)) = value;
}

static_assert(stat_rows.size() <= 32, "a mask has a bit for each stat");

StatSolver::StatSolver(const Loadout& loadout, const Stats& stats, std::uint32_t stale_stats,
                       std::uint64_t stale_bonuses)
    : loadout_(loadout), stats_(stats), known_stats_(~stale_stats),
      known_bonuses_(loadout.bonuses.empty() ? 0 : ~stale_bonuses) {
    std::ranges::copy(loadout.bonuses, bonuses_.begin());
}

float StatSolver::stat(Stat stat) {
    const auto row = static_cast<std::size_t>(stat);
    float& value = *static_cast<float*>(stat_rows[row].in(&stats_));
    if ((known_stats_ >> row & 1U) == 0) value = calculate_stat({loadout_, *this}, stat, nullptr);
    known_stats_ |= 1U << row;
    return value;
}

VariableBonus StatSolver::bonus(Id<VariableBonus> id) {
    if ((known_bonuses_ >> id.index & 1U) != 0) return bonuses_[id.index];
    const Id<VariableDef> variable = loadout_.content.index.modified_variables[id.index];
    VariableBonus total;
    double gain = 1;
    each_perk(loadout_.content, loadout_.build, [&](const HeldPerk& held) {
        for (const Modifier& modifier : held.perk.modifiers) {
            if (modifier.variable != variable) continue;
            const BuildScope scope{loadout_, *this, subject_of(held)};
            if (!scope.is_active(held)) continue;
            total.add += scaled(modifier.add, held.scale.strength, scope);
            gain *= factor_at(modifier.gain, held.scale.strength);
            total.multiply =
                std::min(total.multiply * factor_of(modifier.multiply, held.scale.strength, scope), max_formula_value);
        }
    });
    total.add =
        static_cast<float>(std::clamp<double>(total.add * std::min(gain, 1e30), -max_formula_value, max_formula_value));
    known_bonuses_ |= std::uint64_t{1} << id.index;
    return bonuses_[id.index] = total;
}

const Stats& StatSolver::all_stats() {
    for (std::size_t row = 0; row < stat_rows.size(); ++row)
        if ((known_stats_ >> row & 1U) == 0) stat(static_cast<Stat>(row));
    return stats_;
}

float stat_value(const Loadout& loadout, Stat stat, StatTrace* trace) {
    StatSolver solver{loadout};
    return calculate_stat({loadout, solver}, stat, trace);
}

float variable_value(const Loadout& loadout, Id<VariableDef> variable, StatTrace* trace) {
    StatSolver solver{loadout};
    const BuildScope scope{loadout, solver};
    const VariableDef& def = loadout.content.variables[variable];
    StatCalculation calculation{trace};
    calculation.apply(StatStep::Kind::authored, {}, scope.stored_variable(variable),
                      def.value ? &*def.value : &def.start);
    const double base = calculation.value;
    const auto wanted = [variable](const Modifier& modifier) { return modifier.variable == variable; };
    calculation.modify(scope, loadout.build.held, &Perk::modifiers, wanted,
                       [&] { calculation.apply_gains(scope, base, wanted); });
    const float value = scope.variable(variable);
    if (trace != nullptr) trace->push_back({StatStep::Kind::bounds, {}, 0, value});
    return value;
}

Stats player_stats(const Loadout& loadout) {
    return StatSolver{loadout}.all_stats();
}

float weapon_stat_value(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level,
                        WeaponStat weapon_stat, StatTrace* trace) {
    const WeaponDef& def = loadout.content.weapons[weapon];
    StatCalculation calculation{trace};
    const BuildScope scope{loadout, stats, {level, 1, weapon}};
    const Formula& authored = formula_in(level_row(def, level), weapon_stat);
    calculation.apply(StatStep::Kind::authored, weapon, authored(scope), &authored);

    if (const auto stat = scaling_stat_of(weapon_stat))
        calculation.apply(StatStep::Kind::blend, weapon,
                          factor_at(value_in(stats, *stat), scaling_weight_of(def.scaling, weapon_stat)));

    for (std::span<const Build::LevelEntry> rest = loadout.build.held; !rest.empty();) {
        const auto same_kind_count = static_cast<std::size_t>(
            std::ranges::find_if(rest,
                                 [&](Build::LevelEntry entry) { return entry.id.kind() != rest.front().id.kind(); }) -
            rest.begin());
        calculation.modify(scope, rest.first(same_kind_count), &Perk::weapon_modifiers,
                           [&](const WeaponModifier& modifier) {
                               return modifier.stat == weapon_stat && applies_to(modifier, scope);
                           });
        rest = rest.subspan(same_kind_count);
    }
    const float value = calculation.clamped_to(stat_meta(weapon_stat));
    return is_integer_stat(weapon_stat) ? std::floor(value) : value;
}

WeaponStats compute_weapon_stats(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level) {
    WeaponStats weapon_stats;
    for (std::size_t i = 0; i < weapon_stat_rows.size(); ++i)
        set_value(weapon_stats, static_cast<WeaponStat>(i),
                  weapon_stat_value(loadout, stats, weapon, level, static_cast<WeaponStat>(i)));
    return weapon_stats;
}

WeaponStats compute_cast_stats(const Loadout& loadout, const Stats& stats, const effect::Cast& cast,
                               float caster_damage) {
    WeaponStats weapon_stats = compute_weapon_stats(loadout, stats, cast.weapon, 1);
    weapon_stats.damage = cast_damage(caster_damage, cast.fraction.value);
    if (cast.count.value > 0) weapon_stats.count = std::max(cast.count.value, min_weapon_shots);
    return weapon_stats;
}

PerkScale perk_scale_of(const Content& content, GrantableId grantable, int level) {
    PerkScale scale;
    each_perk(content, grantable, level, [&](const HeldPerk& held) { scale = held.scale; });
    return scale;
}

} // namespace totality
