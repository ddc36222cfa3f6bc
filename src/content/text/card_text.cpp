#include "content/text/card_text.h"

#include "content/rules/dps_estimate.h"
#include "content/rules/weapon_use.h"
#include "content/text/effect_text.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// A grantable evaluated in one build. Its own condition is assumed to hold, so that its card shows what it can do.
struct CardSubject {
    Loadout loadout;
    GrantableId grantable;
    Stats stats = player_stats(loadout);
    int level = loadout.build.level_of(grantable);

    CardSubject(const Content& content, const Build& build, GrantableId subject)
        : loadout{content, build, nullptr, subject}, grantable(subject) {}

    /// Every label and value that might be shown, in the same order at any level; empty if the grantable is not held.
    std::vector<std::pair<std::string, std::string>> values() const {
        std::vector<std::pair<std::string, std::string>> rows;
        if (const auto weapon = grantable.as<WeaponDef>(); weapon && level > 0) {
            WeaponStats values = compute_weapon_stats(loadout, stats, weapon, level);
            if (is_any<motion::Orbit>(loadout.content.weapons[weapon].motion)) values.duration = orbit_duration(values);
            rows.emplace_back("Damage a second",
                              stat_value_text(estimate_dps(loadout, stats, weapon, values).damage_per_second));
            for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i) {
                const auto weapon_stat = static_cast<WeaponStat>(i);
                if (why_stat_is_ignored(loadout.content.weapons[weapon], WeaponUse::held, weapon_stat, loadout.content)
                        .empty())
                    rows.emplace_back(stat_meta(weapon_stat).help,
                                      stat_value_text(value_in(values, weapon_stat), stat_meta(weapon_stat).unit));
            }
        } else if (level > 0) {
            each_perk(loadout.content, grantable, level, [&](const HeldPerk& held) { add_perk(rows, held); });
        }
        return rows;
    }

    void add_perk(std::vector<std::pair<std::string, std::string>>& rows, const HeldPerk& held) const {
        const auto [strength, frequency] = held.scale;
        for (const WeaponModifier& modifier : held.perk.weapon_modifiers)
            rows.emplace_back(modifier_subject_text(modifier, loadout.content),
                              modifier_text(modifier.add, modifier.multiply, strength, stat_meta(modifier.stat).unit));
        for (const Trigger& trigger : held.perk.triggers) {
            if (trigger.damage > 0 && uses_damage(trigger.effects, loadout.content))
                rows.emplace_back("Its damage", stat_value_text(effect_damage(trigger.damage, held.scale, stats)));
            if (trigger.chance < 1)
                rows.emplace_back("Chance", stat_value_text(trigger_chance(trigger, held.scale, stats), percent_unit));
            if (trigger.cooldown > 0) rows.emplace_back("Once in", stat_value_text(trigger.cooldown / frequency, "s"));
            for (const Effect& effect : trigger.effects) {
                if (const auto* heal = std::get_if<effect::Heal>(&effect))
                    rows.emplace_back("Heals", stat_value_text(heal->amount * strength));
                if (const auto* mana = std::get_if<effect::Mana>(&effect))
                    rows.emplace_back("Mana gained", stat_value_text(mana->amount * strength));
                if (const auto* revive = std::get_if<effect::Revive>(&effect))
                    rows.emplace_back("Rise with",
                                      stat_value_text(std::min(revive->fraction * strength, 1.0F), percent_unit));
            }
        }
    }
};

std::vector<CardValueChange> changes_between(const CardSubject& before, const CardSubject& after) {
    std::vector<CardValueChange> changes;
    for (std::size_t i = 0; i < names_of(Stat{}).size(); ++i) {
        const auto stat = static_cast<Stat>(i);
        const auto text = [&](const CardSubject& evaluated) {
            return stat_value_text(value_in(evaluated.stats, stat), stat_meta(stat).unit);
        };
        if (text(before) != text(after))
            changes.push_back({std::string{stat_meta(stat).help}, text(before), text(after)});
    }
    const auto old_rows = before.values();
    const auto rows = after.values();
    for (std::size_t i = 0; i < old_rows.size(); ++i)
        if (old_rows[i] != rows[i]) changes.push_back({rows[i].first, old_rows[i].second, rows[i].second});
    return changes;
}

std::vector<RecipeHint> recipes_with(const Content& content, const Build& build, GrantableId grantable) {
    std::vector<RecipeHint> hints;
    for (const EvolutionDef& recipe : content.evolutions.defs) {
        const auto own = std::ranges::find(recipe.ingredients, grantable, grantable_in);
        if (own == recipe.ingredients.end() || !is_recipe_possible(content, build, recipe)) continue;
        if (recipe.is_automatic()) {
            hints.push_back({{},
                             recipe.result,
                             true,
                             fmt::format("At its level {} and your level {}", own->level, recipe.player_level)});
            continue;
        }
        const Ingredient& other = recipe.ingredients[own == recipe.ingredients.begin() ? 1 : 0];
        const std::string partner = fmt::format("{}{}", label_of(content, grantable_in(other)).name,
                                                other.level > 1 ? fmt::format(" {}", other.level) : "");
        hints.push_back({grantable_in(other), recipe.result, build.has(grantable_in(other)),
                         own->level > 1 ? fmt::format("Level {} + {}", own->level, partner) : "With " + partner});
    }
    std::ranges::stable_partition(hints, &RecipeHint::partner_held);
    return hints;
}

/// Describes what a weapon's stats do not show: its condition, statuses and triggers.
std::string weapon_rules(const WeaponDef& weapon, float damage, const Stats& stats, const Content& content) {
    Effects notable = weapon.effects;
    std::erase_if(notable, [](const Effect& effect) {
        return std::holds_alternative<effect::Damage>(effect) || std::holds_alternative<effect::Knockback>(effect) ||
               std::holds_alternative<effect::Cast>(effect);
    });
    std::string text = weapon.when.always() ? "" : sentence("only " + condition_text(weapon.when));
    text = joined(text, sentence(effects_text(notable, damage, 1, content, stats)));
    for (const Trigger& trigger : weapon.triggers)
        text = joined(text, trigger_text(trigger, {}, damage, stats, content));
    return text;
}

/// Fills in everything except the tag. A weapon lists its main stats; anything else is described in sentences.
CardText describe_card(const CardSubject& now) {
    const Content& content = now.loadout.content;
    const GrantableLabel label = label_of(content, now.grantable);
    CardText card{.title = std::string{label.name},
                  .flavour = std::string{label.description},
                  .recipes = recipes_with(content, now.loadout.build, now.grantable),
                  .icon = label.icon};
    each_perk(content, now.grantable, now.level, [&](const HeldPerk& held) {
        (held.side == 0 ? card.rules : card.price) = perk_text(held.perk, held.scale, now.stats, content);
    });
    if (const auto weapon = now.grantable.as<WeaponDef>()) {
        const WeaponStats values = compute_weapon_stats(now.loadout, now.stats, weapon, now.level);
        const DpsEstimate estimate = estimate_dps(now.loadout, now.stats, weapon, values);
        card.rules = weapon_rules(content.weapons[weapon], values.damage, now.stats, content);
        card.changes = {{"Damage a second", "", stat_value_text(estimate.damage_per_second)},
                        {"Rated on one foe at", "", stat_value_text(std::round(10 * estimate.range) / 10, "m")},
                        {"Cooldown", "", stat_value_text(values.cooldown, "s")}};
    }
    return card;
}

std::string card_noun_for(GrantableId grantable) {
    return grantable.as<WeaponDef>()      ? "Weapon"
           : grantable.as<ItemDef>()      ? "Item"
           : grantable.as<UpgradeDef>()   ? "Charm"
           : grantable.as<PactDef>()      ? "Decree"
           : grantable.as<PartyBuffDef>() ? "Blessing"
                                          : "Trait";
}

std::string card_tag_of(const Content& content, GrantableId grantable, int level) {
    if (max_level_of(content, grantable) == 1) return card_noun_for(grantable);
    if (grantable.as<PartyBuffDef>())
        return level == 1 ? card_noun_for(grantable) : fmt::format("{} × {}", card_noun_for(grantable), level);
    return fmt::format("{}, level {} of {}", card_noun_for(grantable), level, max_level_of(content, grantable));
}

} // namespace

CardText offered_card(const Content& content, const Build& build, GrantableId grantable) {
    if (!grantable)
        return {.title = "Rest",
                .tag = "Nothing left to learn",
                .flavour = "Catch your breath.",
                .changes = {{"Heals", "", stat_value_text(content.rules().levels.rest_heal, percent_unit)}},
                .icon = content.rules().ui_icons.rest};
    Build upgraded = build;
    add_to_build(upgraded, grantable, content);
    if (const auto recipe = grantable.as<EvolutionDef>()) {
        const EvolutionDef& def = content.evolutions[recipe];
        CardText card = describe_card({content, upgraded, def.result});
        card.tag = "Evolution";
        card.changes.front().before =
            describe_card({content, build, def.ingredients.front().weapon}).changes.front().after;
        return card;
    }

    const CardSubject after{content, upgraded, grantable};
    CardText card = describe_card(after);
    card.tag = after.level == 1 && !grantable.as<PactDef>() && !grantable.as<PartyBuffDef>()
                   ? "New " + card_noun_for(grantable)
                   : card_tag_of(content, grantable, after.level);
    if (grantable.as<PactDef>() || (grantable.as<WeaponDef>() && after.level == 1)) return card;
    card.changes = changes_between({content, build, grantable}, after);
    each_perk(content, grantable, after.level, [&](const HeldPerk& held) {
        const Perk& perk = held.perk;
        if (perk.when.always() && perk.weapon_modifiers.empty())
            card.rules = triggers_text(perk, held.scale, after.stats, content);
    });
    return card;
}

CardText held_card(const Content& content, const Build& build, GrantableId grantable) {
    CardText card = describe_card({content, build, grantable});
    card.tag = card_tag_of(content, grantable, build.level_of(grantable));
    return card;
}

std::string ability_text(const Ability& ability, const Stats& stats, const Content& content) {
    return sentence(
        fmt::format("every {}: {}", stat_value_text(ability_cooldown(ability, stats), "s"),
                    effects_text(ability.effects, effect_damage(ability.damage, {}, stats), 1, content, stats)));
}

} // namespace totality
