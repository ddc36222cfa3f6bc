#include "bot/build_score.h"

#include "content/rules/dps_estimate.h"
#include "content/rules/inventory.h"
#include "core/match.h"

#include <algorithm>
#include <cmath>

namespace totality {
namespace {

/// Estimates how many enemies a weapon hits in a crowd for each hit on a single target.
float crowd_factor(const FiringStyle& weapon, const WeaponStats& level_stats) {
    const float covered = 1 + square(level_stats.area) / 2;
    const float lane = 1 + level_stats.range * (level_stats.area + 0.4F) / 2;
    const float targets = match(
        weapon.motion, [&](const auto&) { return std::min(1 + static_cast<float>(level_stats.pierce), lane); },
        [&](const motion::Aura& aura) { return covered * aura.arc / 360; },
        [&](const motion::Wave&) { return covered; }, [&](const motion::Lob&) { return covered; },
        [&](const motion::Mine&) { return covered; }, [&](const motion::Pool&) { return covered; },
        [&](const motion::Orbit&) { return 2 * level_stats.range; }, [&](const motion::Boomerang&) { return lane; },
        [&](const motion::Beam&) { return lane; }, [&](const motion::Box&) { return lane; },
        [&](const motion::Sentry&) { return 3.0F; });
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
        const WeaponForm form = weapon_form(loadout, stats, id);
        const auto additions = std::ranges::count_if(form.changes, [&](Id<WeaponChange> change) {
            return change && (!content.index.weapon_changes[change.index].effects.empty() ||
                              !content.index.weapon_changes[change.index].ending.empty());
        });
        const bool fires = def.when.holds(BuildScope{loadout, stats, {.level = level, .weapon = id}});
        return std::sqrt(estimate_dps(loadout, stats, id, level_stats).damage_per_second *
                         crowd_factor(firing_style(content, id, form), level_stats) * afforded * (fires ? 1 : 0.3F) *
                         (1 + 0.2F * static_cast<float>(additions)));
    }

    float allies_score() const {
        float sum = 0;
        each_perk(content, build, [&](const HeldPerk& held) {
            const BuildScope scope{loadout, stats, subject_of(held)};
            for (const AllyGrant& grant : held.perk.allies) {
                const AllyDef& ally = content.allies[grant.ally];
                const float touch = ally.touch.empty() ? 0
                                                       : effect_damage(ally.damage, held.scale, stats) /
                                                             std::max(ally.interval.value, 0.05F);
                sum += static_cast<float>(grant.count(scope)) *
                       (std::sqrt(touch) + (ally.weapon ? weapon_score(ally.weapon, held.level) : 0));
            }
        });
        return sum;
    }

    /// What content says that its own variables are worth.
    float variables_factor() const {
        float bonus = 0;
        for (std::size_t i = 0; i < content.variables.size(); ++i)
            if (const float worth = content.variables.defs[i].worth; worth != 0)
                bonus += worth * BuildScope{loadout, stats}.variable(Id<VariableDef>::at(i));
        return std::max(1 + bonus, 0.1F);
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
            return std::holds_alternative<effect::Hazard>(effect) ||
                   std::holds_alternative<effect::HealthCost>(effect) || std::holds_alternative<effect::Hurt>(effect);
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
        float attack = allies_score();
        build.each<WeaponDef>([&](Id<WeaponDef> id, int level) {
            attack += weapon_score(id, level) * static_cast<float>(copies_at(content, id, level));
        });
        for (const EvolutionDef& recipe : content.evolutions.defs) attack += evolution_score(recipe);

        const float criticals = 1 + stats.critical_chance * (stats.critical_damage - 1);
        const float toughness = (stats.health + 60 * stats.recovery) / (1 - stats.armor) / stats.damage_taken;
        const float threat = stats.enemy_health * stats.enemy_speed * std::sqrt(stats.spawn_rate);
        const float room_to_grow = 6 + stats.weapon_slots;
        return attack * trigger_factor() * variables_factor() * room_to_grow * (1 + 0.1F * stats.choices) *
               std::sqrt(criticals * stats.xp / threat *
                         std::sqrt(toughness * stats.speed * std::sqrt(stats.magnet * stats.luck)));
    }
};

} // namespace

PlayerFacts typical_facts(const PlayerView& player) {
    PlayerFacts facts{.health = 0.7F,
                      .mana = 0.5F,
                      .moving = true,
                      .enemies_near = 8,
                      .since_ability = 3,
                      .since_hurt = 4,
                      .health_points = 0.7F * player.max_health,
                      .mana_points = 0.5F * player.max_mana,
                      .moving_for = 2,
                      .firing_for = 1};
    facts.walked = player.facts.walked;
    facts.coins = player.facts.coins;
    facts.run = player.facts.run;
    facts.variables = player.facts.variables;
    facts.allies = player.facts.allies;
    return facts;
}

float build_score(const Content& content, const Build& build, const PlayerFacts& facts) {
    return BuildEvaluator{{content, build, &facts}}.score();
}

} // namespace totality
