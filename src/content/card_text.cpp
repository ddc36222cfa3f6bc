#include "content/card_text.h"

#include "content/phrases.h"
#include "content/rating.h"
#include "content/weapon_use.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// A grantable evaluated in one build. Its own condition is assumed to hold, so that its card shows what it can do.
struct Standing {
    Loadout loadout;
    Gift gift;
    Stats stats = player_stats(loadout);
    int level = loadout.build.level_of(gift);

    Standing(const Content& content, const Build& build, Gift subject)
        : loadout{content, build, nullptr, subject}, gift(subject) {}

    /// Every label and value that might be shown, in the same order at any level; empty if the grantable is not held.
    std::vector<std::pair<std::string, std::string>> figures() const {
        std::vector<std::pair<std::string, std::string>> rows;
        if (const auto weapon = gift.as<WeaponDef>(); weapon && level > 0) {
            WeaponLevel figures = weapon_figures(loadout, stats, weapon, level);
            if (is_any<motion::Orbit>(loadout.content.weapons[weapon].motion))
                figures.duration = orbit_duration(figures);
            rows.emplace_back("Damage a second", figure_text(rate(loadout, stats, weapon, figures).damage_per_second));
            for (std::size_t i = 0; i < names_of(Figure{}).size(); ++i) {
                const auto figure = static_cast<Figure>(i);
                if (why_ignored(loadout.content.weapons[weapon], WeaponUse::held, figure, loadout.content).empty())
                    rows.emplace_back(about(figure).help, figure_text(value_in(figures, figure), about(figure).unit));
            }
        } else if (level > 0) {
            each_perk(loadout.content, gift, level, [&](const HeldPerk& held) { add_perk(rows, held); });
        }
        return rows;
    }

    void add_perk(std::vector<std::pair<std::string, std::string>>& rows, const HeldPerk& held) const {
        const auto [strength, frequency] = held.potency;
        for (const WeaponModifier& modifier : held.perk.weapon_modifiers)
            rows.emplace_back(subject_of(modifier, loadout.content),
                              modifier_text(modifier.add, modifier.multiply, strength, about(modifier.figure).unit));
        for (const Trigger& trigger : held.perk.triggers) {
            if (trigger.damage > 0 && uses_damage(trigger.effects, loadout.content))
                rows.emplace_back("Its damage", figure_text(effect_damage(trigger.damage, held.potency, stats)));
            if (trigger.chance < 1)
                rows.emplace_back("Chance", figure_text(trigger_chance(trigger, held.potency, stats), share_unit));
            if (trigger.cooldown > 0) rows.emplace_back("Once in", figure_text(trigger.cooldown / frequency, "s"));
            for (const Effect& effect : trigger.effects) {
                if (const auto* heal = std::get_if<effect::Heal>(&effect))
                    rows.emplace_back("Heals", figure_text(heal->amount * strength));
                if (const auto* mana = std::get_if<effect::Mana>(&effect))
                    rows.emplace_back("Mana gained", figure_text(mana->amount * strength));
                if (const auto* revive = std::get_if<effect::Revive>(&effect))
                    rows.emplace_back("Rise with", figure_text(std::min(revive->share * strength, 1.0F), share_unit));
            }
        }
    }
};

std::vector<Change> changes_between(const Standing& before, const Standing& after) {
    std::vector<Change> changes;
    for (std::size_t i = 0; i < names_of(Stat{}).size(); ++i) {
        const auto stat = static_cast<Stat>(i);
        const auto text = [&](const Standing& standing) {
            return figure_text(value_in(standing.stats, stat), about(stat).unit);
        };
        if (text(before) != text(after)) changes.push_back({std::string{about(stat).help}, text(before), text(after)});
    }
    const auto old_rows = before.figures();
    const auto rows = after.figures();
    for (std::size_t i = 0; i < old_rows.size(); ++i)
        if (old_rows[i] != rows[i]) changes.push_back({rows[i].first, old_rows[i].second, rows[i].second});
    return changes;
}

std::vector<RecipeHint> recipes_with(const Content& content, const Build& build, Gift gift) {
    std::vector<RecipeHint> hints;
    for (const EvolutionDef& recipe : content.evolutions.defs) {
        const auto own = std::ranges::find(recipe.ingredients, gift, gift_in);
        if (own == recipe.ingredients.end() || !is_open(content, build, recipe)) continue;
        if (recipe.by_itself()) {
            hints.push_back({{},
                             recipe.result,
                             true,
                             fmt::format("At its level {} and your level {}", own->level, recipe.player_level)});
            continue;
        }
        const Ingredient& other = recipe.ingredients[own == recipe.ingredients.begin() ? 1 : 0];
        const std::string partner = fmt::format("{}{}", label_of(content, gift_in(other)).name,
                                                other.level > 1 ? fmt::format(" {}", other.level) : "");
        hints.push_back({gift_in(other), recipe.result, build.has(gift_in(other)),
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
CardText describe(const Standing& now) {
    const Content& content = now.loadout.content;
    const Label label = label_of(content, now.gift);
    CardText card{.title = std::string{label.name},
                  .flavour = std::string{label.description},
                  .recipes = recipes_with(content, now.loadout.build, now.gift),
                  .icon = label.icon};
    each_perk(content, now.gift, now.level, [&](const HeldPerk& held) {
        (held.side == 0 ? card.rules : card.price) = perk_text(held.perk, held.potency, now.stats, content);
    });
    if (const auto weapon = now.gift.as<WeaponDef>()) {
        const WeaponLevel figures = weapon_figures(now.loadout, now.stats, weapon, now.level);
        const Rating rating = rate(now.loadout, now.stats, weapon, figures);
        card.rules = weapon_rules(content.weapons[weapon], figures.damage, now.stats, content);
        card.changes = {{"Damage a second", "", figure_text(rating.damage_per_second)},
                        {"Rated on one foe at", "", figure_text(std::round(10 * rating.range) / 10, "m")},
                        {"Cooldown", "", figure_text(figures.cooldown, "s")}};
    }
    return card;
}

std::string noun_for(Gift gift) {
    return gift.as<WeaponDef>()     ? "Weapon"
           : gift.as<ItemDef>()     ? "Item"
           : gift.as<UpgradeDef>()  ? "Charm"
           : gift.as<DecreeDef>()   ? "Decree"
           : gift.as<BlessingDef>() ? "Blessing"
                                    : "Trait";
}

std::string tag_of(const Content& content, Gift gift, int level) {
    if (top_level(content, gift) == 1) return noun_for(gift);
    if (gift.as<BlessingDef>()) return level == 1 ? noun_for(gift) : fmt::format("{} × {}", noun_for(gift), level);
    return fmt::format("{}, level {} of {}", noun_for(gift), level, top_level(content, gift));
}

} // namespace

CardText offered_card(const Content& content, const Build& build, Gift gift) {
    if (!gift)
        return {.title = "Rest",
                .tag = "Nothing left to learn",
                .flavour = "Catch your breath.",
                .changes = {{"Heals", "", figure_text(content.rules().levels.rest_heal, share_unit)}},
                .icon = content.rules().emblems.rest};
    Build grown = build;
    add_to(grown, gift, content);
    if (const auto recipe = gift.as<EvolutionDef>()) {
        const EvolutionDef& def = content.evolutions[recipe];
        CardText card = describe({content, grown, def.result});
        card.tag = "Evolution";
        card.changes.front().before = describe({content, build, def.ingredients.front().weapon}).changes.front().after;
        return card;
    }

    const Standing after{content, grown, gift};
    CardText card = describe(after);
    card.tag = after.level == 1 && !gift.as<DecreeDef>() && !gift.as<BlessingDef>()
                   ? "New " + noun_for(gift)
                   : tag_of(content, gift, after.level);
    if (gift.as<DecreeDef>() || (gift.as<WeaponDef>() && after.level == 1)) return card;
    card.changes = changes_between({content, build, gift}, after);
    each_perk(content, gift, after.level, [&](const HeldPerk& held) {
        const Perk& perk = held.perk;
        if (perk.when.always() && perk.weapon_modifiers.empty())
            card.rules = triggers_text(perk, held.potency, after.stats, content);
    });
    return card;
}

CardText held_card(const Content& content, const Build& build, Gift gift) {
    CardText card = describe({content, build, gift});
    card.tag = tag_of(content, gift, build.level_of(gift));
    return card;
}

std::string ability_text(const Ability& ability, const Stats& stats, const Content& content) {
    return sentence(
        fmt::format("every {}: {}", figure_text(ability_cooldown(ability, stats), "s"),
                    effects_text(ability.effects, effect_damage(ability.damage, {}, stats), 1, content, stats)));
}

} // namespace totality
