#include "bot/cards.h"

#include "content/rating.h"
#include "core/match.h"

namespace totality {
namespace {

/// The player conditions that are assumed when scoring a build.
constexpr Situation usual{
    .health = 0.7F, .mana = 0.5F, .moving = true, .enemies_near = 8, .since_ability = 3, .since_hurt = 4};

/// An offer is rerolled if its best card multiplies the score by less than this.
constexpr float poor_gain = 1.02F;

/// A pact is accepted if it keeps this fraction of the score, because the score misses most of a pact's effects.
constexpr float decree_allowance = 0.9F;

/// Estimates how many enemies a weapon hits in a crowd for each hit on a single target.
float crowd_factor(const WeaponDef& weapon, const WeaponLevel& figures) {
    const float covered = 1 + square(figures.area) / 2;
    const float lane = 1 + figures.range * (figures.area + 0.4F) / 2;
    const float struck = match(
        weapon.motion, [&](const auto&) { return std::min(1 + static_cast<float>(figures.pierce), lane); },
        [&](const motion::Aura& aura) { return covered * aura.arc / 360; },
        [&](const motion::Wave&) { return covered; }, [&](const motion::Lob&) { return covered; },
        [&](const motion::Mine&) { return covered; }, [&](const motion::Pool&) { return covered; },
        [&](const motion::Orbit&) { return 2 * figures.range; }, [&](const motion::Boomerang&) { return lane; },
        [&](const motion::Beam&) { return lane; }, [&](const motion::Sentry&) { return 3.0F; });
    const bool spreads =
        std::holds_alternative<pattern::Fan>(weapon.pattern) || std::holds_alternative<pattern::Ring>(weapon.pattern);
    return struck * (spreads ? std::sqrt(figures.count) : 1);
}

struct Appraisal {
    Loadout loadout;
    Stats stats = player_stats(loadout);
    const Content& content = loadout.content;
    const Build& build = loadout.build;

    /// The square root favours several weapons over one that overkills.
    float weapon(Id<WeaponDef> id, int level) const {
        const WeaponDef& def = content.weapons[id];
        const WeaponLevel figures = weapon_figures(loadout, stats, id, level);
        const float afforded =
            figures.mana > 0 ? std::min(1.5F * stats.mana_recovery * figures.cooldown / figures.mana, 1.0F) : 1;
        return std::sqrt(rate(loadout, stats, id, figures).damage_per_second * crowd_factor(def, figures) * afforded *
                         (def.when.holds(usual) ? 1 : 0.3F));
    }

    /// The closer an evolution is to complete, the more each further step scores.
    float promise(const EvolutionDef& recipe) const {
        const Ingredient& first = recipe.ingredients.front();
        if (std::ranges::none_of(recipe.ingredients,
                                 [&](const Ingredient& part) { return part.weapon && build.has(part.weapon); }) ||
            !is_open(content, build, recipe))
            return 0;
        float progress = 1;
        for (const Ingredient& part : recipe.ingredients) {
            const int level = std::min(build.level_of(gift_in(part)), part.level);
            progress *= level == 0 ? 0.3F : mix(0.4F, 1.0F, static_cast<float>(level) / static_cast<float>(part.level));
        }
        return square(progress) * std::max(weapon(recipe.result, 1) - weapon(first.weapon, first.level),
                                           weapon(first.weapon, first.level) / 2);
    }

    float tricks() const {
        const auto backfires = [](const Effect& effect) {
            return std::holds_alternative<effect::Hazard>(effect) || std::holds_alternative<effect::Bleed>(effect);
        };
        float factor = 1;
        each_perk(content, build, [&](const HeldPerk& held) {
            for (const Trigger& trigger : held.perk.triggers)
                factor *= std::ranges::any_of(trigger.effects, backfires)
                              ? 0.93F
                              : 1 + 0.035F * std::sqrt(held.potency.strength * held.potency.frequency);
        });
        return factor;
    }

    float worth() const {
        float attack = 0;
        build.each<WeaponDef>([&](Id<WeaponDef> id, int level) { attack += weapon(id, level); });
        for (const EvolutionDef& recipe : content.evolutions.defs) attack += promise(recipe);

        const float criticals = 1 + stats.critical_chance * (stats.critical_damage - 1);
        const float toughness = (stats.health + 60 * stats.recovery) / (1 - stats.armor) / stats.harm;
        const float threat = stats.enemy_health * stats.enemy_speed * std::sqrt(stats.spawn_rate);
        const float room_to_grow = 6 + stats.weapon_slots;
        return attack * tricks() * room_to_grow * (1 + 0.1F * stats.choices) *
               std::sqrt(criticals * stats.xp / threat *
                         std::sqrt(toughness * stats.speed * std::sqrt(stats.magnet * stats.luck)));
    }
};

float worth_after(const Offer& offer, Gift card, Build build, const Content& content) {
    if (offer.kind == OfferKind::replace && card.as<DecreeDef>()) {
        build.set(card, 0);
        card = offer.incoming;
    }
    add_to(build, card, content);
    return Appraisal{{content, build, &usual}}.worth();
}

} // namespace

Choice best_choice(const Offer& offer, const PlayerView& self, const Content& content) {

    std::vector<float> worths(offer.cards.size());
    std::ranges::transform(offer.cards, worths.begin(),
                           [&](Gift card) { return worth_after(offer, card, self.build, content); });
    const auto best = std::ranges::max_element(worths);
    const float present = Appraisal{{content, self.build, &usual}}.worth();

    if (offer.kind == OfferKind::level && *best < poor_gain * present && self.charges.rerolls > 0 &&
        offer.cards.front())
        return {0, Answer::reroll};
    if (offer.kind != OfferKind::level && *best < decree_allowance * present) return {0, Answer::skip};
    return {static_cast<int>(best - worths.begin())};
}

} // namespace totality
