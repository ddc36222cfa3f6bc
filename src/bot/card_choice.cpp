#include "bot/card_choice.h"

#include "content/rules/dps_estimate.h"
#include "core/match.h"

namespace totality {
namespace {

/// The player conditions that are assumed when scoring a build.
constexpr PlayerConditionState typical_conditions{
    .health = 0.7F, .mana = 0.5F, .moving = true, .enemies_near = 8, .since_ability = 3, .since_hurt = 4};

/// An offer is rerolled if its best card multiplies the score by less than this.
constexpr float poor_gain = 1.02F;

/// A pact is accepted if it keeps this fraction of the score, because the score misses most of a pact's effects.
constexpr float pact_allowance = 0.9F;

/// Estimates how many enemies a weapon hits in a crowd for each hit on a single target.
float crowd_factor(const WeaponDef& weapon, const WeaponStats& level_stats) {
    const float covered = 1 + square(level_stats.area) / 2;
    const float lane = 1 + level_stats.range * (level_stats.area + 0.4F) / 2;
    const float targets = match(
        weapon.motion, [&](const auto&) { return std::min(1 + static_cast<float>(level_stats.pierce), lane); },
        [&](const motion::Aura& aura) { return covered * aura.arc / 360; },
        [&](const motion::Wave&) { return covered; }, [&](const motion::Lob&) { return covered; },
        [&](const motion::Mine&) { return covered; }, [&](const motion::Pool&) { return covered; },
        [&](const motion::Orbit&) { return 2 * level_stats.range; }, [&](const motion::Boomerang&) { return lane; },
        [&](const motion::Beam&) { return lane; }, [&](const motion::Sentry&) { return 3.0F; });
    const bool spreads =
        std::holds_alternative<pattern::Fan>(weapon.pattern) || std::holds_alternative<pattern::Ring>(weapon.pattern);
    return targets * (spreads ? std::sqrt(level_stats.count) : 1);
}

struct BuildEvaluator {
    Loadout loadout;
    Stats stats = player_stats(loadout);
    const Content& content = loadout.content;
    const Build& build = loadout.build;

    /// The square root favours several weapons over one that overkills.
    float weapon_score(Id<WeaponDef> id, int level) const {
        const WeaponDef& def = content.weapons[id];
        const WeaponStats level_stats = compute_weapon_stats(loadout, stats, id, level);
        const float afforded =
            level_stats.mana > 0 ? std::min(1.5F * stats.mana_recovery * level_stats.cooldown / level_stats.mana, 1.0F)
                                 : 1;
        return std::sqrt(estimate_dps(loadout, stats, id, level_stats).damage_per_second *
                         crowd_factor(def, level_stats) * afforded * (def.when.holds(typical_conditions) ? 1 : 0.3F));
    }

    /// The closer an evolution is to complete, the more each further step scores.
    float evolution_score(const EvolutionDef& recipe) const {
        const Ingredient& first = recipe.ingredients.front();
        if (std::ranges::none_of(recipe.ingredients,
                                 [&](const Ingredient& part) { return part.weapon && build.has(part.weapon); }) ||
            !is_recipe_possible(content, build, recipe))
            return 0;
        float progress = 1;
        for (const Ingredient& part : recipe.ingredients) {
            const int level = std::min(build.level_of(grantable_in(part)), part.level);
            progress *= level == 0 ? 0.3F : mix(0.4F, 1.0F, static_cast<float>(level) / static_cast<float>(part.level));
        }
        return square(progress) * std::max(weapon_score(recipe.result, 1) - weapon_score(first.weapon, first.level),
                                           weapon_score(first.weapon, first.level) / 2);
    }

    float trigger_factor() const {
        const auto backfires = [](const Effect& effect) {
            return std::holds_alternative<effect::Hazard>(effect) || std::holds_alternative<effect::HealthCost>(effect);
        };
        float factor = 1;
        each_perk(content, build, [&](const HeldPerk& held) {
            for (const Trigger& trigger : held.perk.triggers)
                factor *= std::ranges::any_of(trigger.effects, backfires)
                              ? 0.93F
                              : 1 + 0.035F * std::sqrt(held.scale.strength * held.scale.frequency);
        });
        return factor;
    }

    float score() const {
        float attack = 0;
        build.each<WeaponDef>([&](Id<WeaponDef> id, int level) { attack += weapon_score(id, level); });
        for (const EvolutionDef& recipe : content.evolutions.defs) attack += evolution_score(recipe);

        const float criticals = 1 + stats.critical_chance * (stats.critical_damage - 1);
        const float toughness = (stats.health + 60 * stats.recovery) / (1 - stats.armor) / stats.damage_taken;
        const float threat = stats.enemy_health * stats.enemy_speed * std::sqrt(stats.spawn_rate);
        const float room_to_grow = 6 + stats.weapon_slots;
        return attack * trigger_factor() * room_to_grow * (1 + 0.1F * stats.choices) *
               std::sqrt(criticals * stats.xp / threat *
                         std::sqrt(toughness * stats.speed * std::sqrt(stats.magnet * stats.luck)));
    }
};

float score_after(const Offer& offer, GrantableId card, Build build, const Content& content) {
    if (offer.kind == OfferKind::replace && card.as<PactDef>()) {
        build.set(card, 0);
        card = offer.incoming;
    }
    add_to_build(build, card, content);
    return BuildEvaluator{{content, build, &typical_conditions}}.score();
}

} // namespace

OfferChoice best_choice(const Offer& offer, const PlayerView& self, const Content& content) {

    std::vector<float> scores(offer.cards.size());
    std::ranges::transform(offer.cards, scores.begin(),
                           [&](GrantableId card) { return score_after(offer, card, self.build, content); });
    const auto best = std::ranges::max_element(scores);
    const float current = BuildEvaluator{{content, self.build, &typical_conditions}}.score();

    if (offer.kind == OfferKind::level && *best < poor_gain * current && self.charges.rerolls > 0 &&
        offer.cards.front())
        return {0, OfferAction::reroll};
    if (offer.kind != OfferKind::level && *best < pact_allowance * current) return {0, OfferAction::skip};
    return {static_cast<int>(best - scores.begin())};
}

} // namespace totality
