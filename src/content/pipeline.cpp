#include "content/pipeline.h"

#include "schema/describe.h"

#include <span>

namespace totality {
namespace {

constexpr auto& stat_rows = describe::rows<Stats>;
constexpr auto& figure_rows = describe::rows<WeaponLevel>;
constexpr auto& weight_rows = describe::rows<Scaling>;

/// Accumulates a stat's value through the pipeline, and optionally records each step.
struct Working {
    Steps* steps;
    double value = 0;

    void take(Step::Kind kind, Gift source, double operand) {
        constexpr double vast = 1e30; // keeps a long product finite, so that it can be multiplied by zero
        const bool adds = kind == Step::Kind::authored || kind == Step::Kind::add;
        if (kind != Step::Kind::authored && kind != Step::Kind::blend && operand == (adds ? 0 : 1)) return;
        value = std::clamp(adds ? value + operand : value * operand, -vast, vast);
        if (steps != nullptr) steps->push_back({kind, source, operand, value});
    }

    /// Applies every add and then every multiply, for the modifiers of these grantables that `wanted` accepts.
    template <class M, class Wanted>
    void modify(const Loadout& loadout, std::span<const Build::Rank> gifts, std::vector<M> Perk::*list, Wanted wanted) {
        for (const Step::Kind kind : {Step::Kind::add, Step::Kind::multiply}) {
            for (const auto& [gift, level] : gifts) {
                each_perk(loadout.content, gift, level, [&](const HeldPerk& held) {
                    const float strength = held.potency.strength;
                    for (const M& modifier : held.perk.*list)
                        if (wanted(modifier) && loadout.in_force(held))
                            take(kind, held.source,
                                 kind == Step::Kind::add ? modifier.add * strength
                                                         : factor_at(modifier.multiply, strength));
                });
            }
        }
    }

    float within(const About& bounds) const {
        const double bounded = std::clamp(value, bounds.min, bounds.max);
        if (steps != nullptr) steps->push_back({Step::Kind::bounds, {}, 0, bounded});
        return static_cast<float>(bounded);
    }
};

bool is_integer(const Field& row) {
    return &row.type() == &type_of<int>();
}

/// A weapon stat is scaled by the player stat with the same key, if `Scaling` has a weight with that key.
struct Link {
    std::size_t weight = 0;
    std::size_t stat = 0;
};

constexpr auto links = [] {
    std::array<std::optional<Link>, figure_rows.size()> found{};
    for (std::size_t figure = 0; figure < found.size(); ++figure) {
        const auto row_in = [&](const auto& rows) {
            return static_cast<std::size_t>(std::ranges::find(rows, figure_rows[figure].key, &Field::key) -
                                            rows.begin());
        };
        if (row_in(weight_rows) < weight_rows.size()) found[figure] = Link{row_in(weight_rows), row_in(stat_rows)};
    }
    return found;
}();

} // namespace

const About& about(Stat stat) {
    return stat_rows[static_cast<std::size_t>(stat)].about;
}

const About& about(Figure figure) {
    return figure_rows[static_cast<std::size_t>(figure)].about;
}

float value_in(const Stats& stats, Stat stat) {
    return *static_cast<const float*>(stat_rows[static_cast<std::size_t>(stat)].in(&stats));
}

float value_in(const WeaponLevel& figures, Figure figure) {
    const Field& row = figure_rows[static_cast<std::size_t>(figure)];
    return is_integer(row) ? static_cast<float>(*static_cast<const int*>(row.in(&figures)))
                           : *static_cast<const float*>(row.in(&figures));
}

bool is_whole(Stat stat) {
    constexpr auto counted = names("choices", "weapon_slots", "item_slots", "rerolls", "skips", "banishes");
    return std::ranges::count(counted, name_of(stat)) > 0;
}

bool is_whole(Figure figure) {
    return is_integer(figure_rows[static_cast<std::size_t>(figure)]);
}

std::optional<Stat> stat_behind(Figure figure) {
    const std::optional<Link>& link = links[static_cast<std::size_t>(figure)];
    return link ? std::optional{static_cast<Stat>(link->stat)} : std::nullopt;
}

float weight_of(const Scaling& scaling, Figure figure) {
    const std::optional<Link>& link = links[static_cast<std::size_t>(figure)];
    return link ? *static_cast<const float*>(weight_rows[link->weight].in(&scaling)) : 0;
}

float stat_value(const Loadout& loadout, Stat stat, Steps* steps) {
    const Id<CharacterDef> character = character_in(loadout.build);
    Working working{steps};
    working.take(Step::Kind::authored, character, value_in(loadout.content.characters[character].stats, stat));
    working.modify(loadout, loadout.build.held, &Perk::modifiers,
                   [stat](const Modifier& modifier) { return modifier.stat == stat; });
    return working.within(about(stat));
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
           (!modifier.weapon || descends(loadout.content, weapon, modifier.weapon));
}

float figure_value(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level, Figure figure,
                   Steps* steps) {
    const WeaponDef& def = loadout.content.weapons[weapon];
    Working working{steps};
    working.take(Step::Kind::authored, weapon, value_in(def.levels[level - 1], figure));

    if (const auto stat = stat_behind(figure))
        working.take(Step::Kind::blend, weapon, factor_at(value_in(stats, *stat), weight_of(def.scaling, figure)));

    for (std::span<const Build::Rank> rest = loadout.build.held; !rest.empty();) {
        const auto of_a_kind = static_cast<std::size_t>(
            std::ranges::find_if(rest, [&](Build::Rank rank) { return rank.id.kind() != rest.front().id.kind(); }) -
            rest.begin());
        working.modify(loadout, rest.first(of_a_kind), &Perk::weapon_modifiers, [&](const WeaponModifier& modifier) {
            return modifier.figure == figure && applies_to(loadout, modifier, weapon);
        });
        rest = rest.subspan(of_a_kind);
    }
    const float value = working.within(about(figure));
    return is_whole(figure) ? std::floor(value) : value;
}

WeaponLevel weapon_figures(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon, int level) {
    WeaponLevel figures;
    for (std::size_t i = 0; i < figure_rows.size(); ++i) {
        const Field& row = figure_rows[i];
        const float value = figure_value(loadout, stats, weapon, level, static_cast<Figure>(i));
        if (is_integer(row))
            *static_cast<int*>(row.in(&figures)) = static_cast<int>(value);
        else
            *static_cast<float*>(row.in(&figures)) = value;
    }
    return figures;
}

WeaponLevel cast_figures(const Loadout& loadout, const Stats& stats, const effect::Cast& cast, float casters_damage) {
    WeaponLevel figures = weapon_figures(loadout, stats, cast.weapon, 1);
    figures.damage = cast_damage(casters_damage, cast);
    return figures;
}

Potency potency_of(const Content& content, Gift gift, int level) {
    Potency potency;
    each_perk(content, gift, level, [&](const HeldPerk& held) { potency = held.potency; });
    return potency;
}

} // namespace totality
