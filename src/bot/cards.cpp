#include "bot/cards.h"

#include "content/pipeline.h"
#include "core/match.h"

namespace totality {
namespace {

/// Damage a second, times a guess at how many enemies each shot finds.
float weapon_worth(const WeaponDef& weapon, int level, const Stats& stats) {
    const WeaponLevel figures = weapon_figures(weapon, level, stats);
    const float uses =
        std::min(1 / figures.cooldown, figures.mana > 0 ? 1.5F * stats.mana_recovery / figures.mana : 1000);
    const float struck = match(
        weapon.motion, [&](const motion::Aura&) { return square(figures.area) / 2; },
        [&](const motion::Orbit&) {
            return std::min(figures.duration, figures.cooldown) * figures.speed * figures.area / 3;
        },
        [&](const auto&) { return std::min(1 + static_cast<float>(figures.pierce), 3 + 4 * figures.area); });
    return figures.damage * figures.count * uses * struck;
}

float build_worth(const PlayerView& self, Card card, const Content& content) {
    std::vector<int> stacks = self.stacks;
    if (card.upgrade) ++stacks[card.upgrade.index];
    const Stats stats = player_stats(content, content.characters[self.character], stacks);

    // Roots favour a spread of weapons over one that overkills.
    float attack = 0;
    for (std::size_t i = 0; i < content.weapons.size(); ++i) {
        const auto id = Id<WeaponDef>::at(i);
        const int level = self.level_of(id) + (card.weapon == id ? 1 : 0);
        if (level > 0) attack += std::sqrt(weapon_worth(content.weapons[id], level, stats));
    }
    float tricks = 1;
    for (std::size_t i = 0; i < stacks.size(); ++i)
        tricks += 0.04F * static_cast<float>(stacks[i]) * static_cast<float>(content.upgrades.defs[i].triggers.size());

    const float criticals = 1 + stats.critical_chance * (stats.critical_damage - 1);
    const float toughness = (stats.health + 60 * stats.recovery) / (1 - stats.armour);
    return attack * tricks * (1 + 0.08F * stats.choices) *
           std::sqrt(criticals * std::sqrt(toughness * stats.speed * std::sqrt(stats.magnet)));
}

} // namespace

int best_card(const Offer& offer, const PlayerView& self, const Content& content) {
    const auto best =
        std::ranges::max_element(offer.cards, {}, [&](Card card) { return build_worth(self, card, content); });
    return static_cast<int>(best - offer.cards.begin());
}

} // namespace totality
