#include "content/pipeline.h"

#include "schema/describe.h"

namespace totality {
namespace {

float bounded(double value, const About& about) {
    return static_cast<float>(std::clamp(value, about.min, about.max));
}

} // namespace

Stats player_stats(const Content& content, const CharacterDef& character, std::span<const int> stacks) {
    constexpr auto& rows = describe::rows<Stats>;
    constexpr double vast = 1e30; // keeps a long product finite, so that it can be multiplied by zero
    std::array<double, rows.size()> added{};
    std::array<double, rows.size()> factor{};
    factor.fill(1);
    for (std::size_t upgrade = 0; upgrade < stacks.size(); ++upgrade) {
        for (int stack = 0; stack < stacks[upgrade]; ++stack) {
            for (const Modifier& modifier : content.upgrades.defs[upgrade].modifiers) {
                const auto row = static_cast<std::size_t>(modifier.stat);
                added[row] += modifier.add;
                factor[row] = std::min(factor[row] * modifier.multiply, vast);
            }
        }
    }

    Stats stats = character.stats;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        float& value = *static_cast<float*>(rows[row].in(&stats));
        value = bounded((value + added[row]) * factor[row], rows[row].about);
    }
    return stats;
}

WeaponLevel weapon_figures(const WeaponDef& weapon, int level, const Stats& stats) {
    const auto blend = [](float weight, float stat) { return 1 + weight * (stat - 1); };
    WeaponLevel figures = weapon.levels[level - 1];
    figures.damage *= blend(weapon.scaling.damage, stats.damage);
    figures.cooldown *= blend(weapon.scaling.cooldown, stats.cooldown);
    figures.area *= blend(weapon.scaling.area, stats.area);
    figures.count *= blend(weapon.scaling.count, stats.count);

    for (const Field& row : describe::rows<WeaponLevel>) {
        if (&row.type() != &type_of<float>()) continue;
        float& value = *static_cast<float*>(row.in(&figures));
        value = bounded(value, row.about);
    }
    return figures;
}

} // namespace totality
