#include "content/text/card_text.h"

#include "content/rules/dps_estimate.h"
#include "content/rules/inventory.h"
#include "content/rules/weapon_use.h"
#include "content/text/effect_text.h"
#include "content/text/formula_text.h"
#include "content/text/nouns.h"
#include "content/text/perk_text.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::string_view dps_label = translatable("Damage a second");

/// A grantable evaluated in one build. Its own condition is assumed to hold, so that its card shows what it can do.
struct CardSubject {
    Loadout loadout;
    GrantableId grantable;
    Stats stats = player_stats(loadout);
    int level = loadout.build.level_of(grantable);
    BuildScope scope{loadout,
                     stats,
                     {std::max(level, 1), perk_scale_of(loadout.content, grantable, std::max(level, 1)).strength,
                      grantable.as<WeaponDef>()}};
    TextScope in{loadout.content, stats, &scope};
    const Translator& tr = loadout.content.tr;

    CardSubject(const Content& content, const Build& build, GrantableId subject, const PlayerFacts* facts)
        : loadout{content, build, facts, subject, true}, grantable(subject) {}
    CardSubject(const CardSubject&) = delete;
    CardSubject& operator=(const CardSubject&) = delete;

    /// Every label and value that might be shown, in the same order at any level; empty if the grantable is not held.
    std::vector<std::pair<std::string, std::string>> values() const {
        std::vector<std::pair<std::string, std::string>> rows;
        if (const auto weapon = grantable.as<WeaponDef>(); weapon && level > 0) {
            WeaponStats values = compute_weapon_stats(loadout, stats, weapon, level);
            if (is_any<motion::Orbit>(loadout.content.weapons[weapon].motion)) values.duration = orbit_duration(values);
            rows.emplace_back(tr(dps_label),
                              stat_value_text(tr, estimate_dps(loadout, stats, weapon, values).damage_per_second));
            for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i) {
                const auto weapon_stat = static_cast<WeaponStat>(i);
                if (why_stat_is_ignored(loadout.content.weapons[weapon], WeaponUse::held, weapon_stat, loadout.content)
                        .empty())
                    rows.emplace_back(stat_label(stat_meta(weapon_stat), loadout.content),
                                      stat_value_text(tr, value_in(values, weapon_stat), stat_meta(weapon_stat).unit));
            }
        } else if (level > 0) {
            each_perk(loadout.content, grantable, level, [&](const HeldPerk& held) { add_perk(rows, held); });
        }
        return rows;
    }

    void add_perk(std::vector<std::pair<std::string, std::string>>& rows, const HeldPerk& held) const {
        const auto [strength, frequency] = held.scale;
        for (const WeaponModifier& modifier : held.perk.weapon_modifiers)
            if (in.knows(modifier.add) && in.knows(modifier.multiply))
                rows.emplace_back(modifier_subject_text(modifier, loadout.content),
                                  modifier_text(tr, in.value(modifier.add, strength),
                                                factor_of(modifier.multiply, strength, scope), 1,
                                                stat_meta(modifier.stat).unit));
        for (const AllyGrant& grant : held.perk.allies)
            rows.emplace_back(loadout.content.allies[grant.ally].name, in.amount(grant.count));
        for (const Trigger& trigger : held.perk.triggers) {
            if (trigger.damage.can_be_positive() && in.knows(trigger.damage) &&
                uses_damage(trigger.effects, loadout.content))
                rows.emplace_back(tr.in("a figure on a card", "Its damage"),
                                  stat_value_text(tr, trigger_damage_text(trigger, held.scale, in).value));
            if (trigger.chance != 1 && in.knows(trigger.chance))
                rows.emplace_back(tr.in("a figure on a card", "Chance"),
                                  stat_value_text(tr,
                                                  trigger.chance.is_plain() ? trigger_chance(trigger, held.scale, stats)
                                                                            : in.value(trigger.chance),
                                                  percent_unit));
            if (trigger.cooldown != 0 && in.knows(trigger.cooldown))
                rows.emplace_back(tr.in("stat", "Cooldown"), in.amount(trigger.cooldown, "s", 1 / frequency));
            for (const Effect* effect : all_effects(trigger.effects)) {
                if (const auto* heal = std::get_if<effect::Heal>(effect))
                    rows.emplace_back(tr.in("a figure on a card", "Heals"), in.amount(heal->amount, {}, strength));
                if (const auto* mana = std::get_if<effect::Mana>(effect))
                    rows.emplace_back(tr_nouns("<Mana> gained", in.content), in.amount(mana->amount, {}, strength));
                if (const auto* revive = std::get_if<effect::Revive>(effect))
                    rows.emplace_back(
                        tr.in("a figure on a card", "Rise with"),
                        stat_value_text(tr, std::min(in.value(revive->fraction, strength), 1.0F), percent_unit));
            }
        }
    }
};

std::vector<CardValueChange> changes_between(const CardSubject& before, const CardSubject& after,
                                             const Content& content) {
    const Translator& tr = content.tr;
    std::vector<CardValueChange> changes;
    for (std::size_t i = 0; i < names_of(Stat{}).size(); ++i) {
        const auto stat = static_cast<Stat>(i);
        const auto text = [&](const CardSubject& evaluated) {
            return stat_value_text(tr, value_in(evaluated.stats, stat), stat_meta(stat).unit);
        };
        if (text(before) != text(after))
            changes.push_back({stat_label(stat_meta(stat), content), text(before), text(after)});
    }
    for (const Id<VariableDef> id : after.loadout.content.index.modified_variables) {
        const VariableDef& variable = after.loadout.content.variables[id];
        const auto text = [&](const CardSubject& evaluated) {
            return variable_value_text(tr, variable, evaluated.scope.variable(id));
        };
        if (text(before) != text(after)) changes.push_back({variable.name, text(before), text(after)});
    }
    const auto old_rows = before.values();
    const auto rows = after.values();
    for (std::size_t i = 0; i < old_rows.size(); ++i)
        if (old_rows[i] != rows[i]) changes.push_back({rows[i].first, old_rows[i].second, rows[i].second});
    return changes;
}

std::string cooldown_text(const Ability& ability, const TextScope& in) {
    return ability.cooldown.is_constant()
               ? stat_value_text(in.content.tr, ability_cooldown(ability, in.stats), "s")
               : in.amount(ability.cooldown, "s", in.stats.cooldown * in.stats.ability_cooldown);
}

/// Adds the recipe's condition, if it has one.
std::string with_condition(const std::string& needs, const EvolutionDef& recipe, const Content& content) {
    const Translator& tr = content.tr;
    return recipe.when.always()
               ? needs
               : tr("{event} if {condition}", {{"event", needs}, {"condition", formula_phrase(recipe.when, content)}});
}

std::vector<RecipeHint> recipes_with(const Content& content, const Build& build, GrantableId grantable) {
    const Translator& tr = content.tr;
    std::vector<RecipeHint> hints;
    for (const EvolutionDef& recipe : content.evolutions.defs) {
        const auto own = std::ranges::find(recipe.ingredients, grantable, grantable_in);
        if (own == recipe.ingredients.end() || !is_recipe_possible(content, build, recipe)) continue;
        if (recipe.is_automatic()) {
            hints.push_back({{},
                             recipe.result,
                             true,
                             with_condition(tr("At its level {level} and your level {player_level}",
                                               {{"level", own->level}, {"player_level", recipe.player_level}}),
                                            recipe, content)});
            continue;
        }
        const Ingredient& other = recipe.ingredients[own == recipe.ingredients.begin() ? 1 : 0];
        const std::string partner = fmt::format("{}{}", label_of(content, grantable_in(other)).name,
                                                other.level > 1 ? fmt::format(" {}", other.level) : "");
        hints.push_back({grantable_in(other), recipe.result, build.has(grantable_in(other)),
                         with_condition(own->level > 1 ? tr("Level {level} + {partner}",
                                                            {{"level", own->level}, {"partner", partner}})
                                                       : tr("With {partner}", {{"partner", partner}}),
                                        recipe, content)});
    }
    std::ranges::stable_partition(hints, &RecipeHint::partner_held);
    return hints;
}

/// Describes what a weapon's stats do not show: its condition, statuses and triggers.
std::string weapon_rules(const WeaponDef& weapon, float damage, const TextScope& in) {
    Effects notable = weapon.effects;
    std::erase_if(notable, [](const Effect& effect) {
        return std::holds_alternative<effect::Damage>(effect) || std::holds_alternative<effect::Knockback>(effect) ||
               std::holds_alternative<effect::Cast>(effect);
    });
    const Translator& tr = in.content.tr;
    const std::string condition = condition_text(weapon.when, in.content);
    std::string text = condition.empty() ? "" : tr("Only {condition}.", {{"condition", condition}});
    if (const std::string effects = effects_text(notable, {damage}, 1, in); !effects.empty())
        // TRANSLATORS: What a weapon's hits do: "Hits inflict burn for 2 s."
        text = tr.sentences(text, tr("Hits {effects}.", {{"effects", effects}}));
    for (const Trigger& trigger : weapon.triggers)
        text = tr.sentences(
            text,
            trigger_text(trigger, {},
                         trigger.damage.is_plain() ? DamageText{damage} : trigger_damage_text(trigger, {}, in), in));
    if (weapon.perk)
        text = tr.sentences(text, perk_text(*weapon.perk, {static_cast<float>(in.scope->subject.level)}, in));
    if (weapon.merge)
        text = tr.sentences(text,
                            tr.plural("{count} merges into {weapon}.", "{count} merge into {weapon}.",
                                      weapon.merge->count, {{"weapon", in.content.weapons[weapon.merge->into].name}}));
    return text;
}

/// Replaces the generated rules with the author's text, if there is any.
void add_authored_parts(CardText& card, const CardSubject& now, const BuildScope* before = nullptr) {
    std::vector<std::string> tags;
    now.grantable.visit([&]<class Def>(Id<Def> id) {
        const Def& def = catalog_of<Def>(now.loadout.content)[id];
        if constexpr (requires { def.text; })
            if (!def.text.empty()) card.rules = filled_template(def.text, now.scope, before);
        if constexpr (requires { def.trait_text; })
            if (!def.trait_text.empty()) card.rules = filled_template(def.trait_text, now.scope);
        if constexpr (requires { def.price_text; })
            if (!def.price_text.empty()) card.price = filled_template(def.price_text, now.scope);
        if constexpr (requires { def.tags; })
            for (const std::string& tag : def.tags) tags.push_back(tag_text(tag, now.loadout.content));
    });
    card.tags = now.tr.series(tags);
    card.rarity = rarity_of(now.loadout.content, now.grantable);
}

/// An item's card describes its last level from the start, so that the player can plan for it.
void add_last_level(CardText& card, const CardSubject& now) {
    const Id<ItemDef> item = now.grantable.as<ItemDef>();
    if (!item || now.loadout.content.items[item].last_level_text.empty()) return;
    const int last = max_level_of(now.loadout.content, item);
    const Arguments arguments{{"level", last}, {"rule", now.loadout.content.items[item].last_level_text}};
    card.last_level =
        now.level < last ? now.tr("At level {level}: {rule}", arguments) : now.tr("Now: {rule}", arguments);
}

/// Adds a row for each set that the card adds to.
void add_set_progress(CardText& card, const CardSubject& before, const CardSubject& after) {
    for (const TraitDef& trait : after.loadout.content.traits.defs) {
        if (!trait.set) continue;
        const CardSet& set = *trait.set;
        const int held = set.held(after.scope);
        const int level = set.level_for(set.held(before.scope));
        if (held <= set.held(before.scope) || level == std::ssize(set.thresholds)) continue;
        const Arguments arguments{{"held", held}, {"needed", std::max(held, set.thresholds[level])}};
        const CardValueChange row{after.tr("Set: {name}", {{"name", trait.name}}), "",
                                  set.level_for(held) > level ? after.tr("{held} of {needed}: gained", arguments)
                                                              : after.tr("{held} of {needed}", arguments)};
        card.changes.insert(card.changes.begin() + (card.changes.empty() ? 0 : 1), row);
    }
}

CardKind card_kind_of(GrantableId grantable) {
    return grantable.as<WeaponDef>()    ? CardKind::weapon
           : grantable.as<ItemDef>()    ? CardKind::item
           : grantable.as<UpgradeDef>() ? CardKind::upgrade
           : grantable.as<PactDef>()    ? CardKind::pact
                                        : CardKind::other;
}

/// A fraction of a shot is a chance of one more, so 3.3 is "3 or 4".
std::string whole_count_text(const std::string& exact, const Translator& tr) {
    const std::size_t point = exact.find_first_not_of("0123456789");
    if (point == std::string::npos || point == 0) return exact;
    return tr("{first} or {second}", {{"first", exact.substr(0, point)}, {"second", std::stoi(exact) + 1}});
}

/// Keeps a weapon's exact changes among its figures, and rounds its count for the card's face.
void show_weapon_changes(CardText& card, const Content& content) {
    constexpr auto weapon_stat_fields = WeaponStats::fields<WeaponStats>();
    for (CardValueChange& change : card.changes) {
        if (const auto figure = std::ranges::find(card.figures, change.label, &CardValueChange::label);
            figure != card.figures.end())
            *figure = change;
        else
            card.figures.push_back(change);
        if (change.label == stat_label(std::ranges::find(weapon_stat_fields, "count", &Field::key)->meta, content))
            change = {change.label, whole_count_text(change.before, content.tr),
                      whole_count_text(change.after, content.tr)};
    }
    std::erase_if(card.changes, [](const CardValueChange& change) { return change.before == change.after; });
    // A card has room for only so many, and those that change matter most.
    std::stable_partition(card.figures.begin() + 2, card.figures.end(),
                          [](const CardValueChange& figure) { return !figure.before.empty(); });
}

/// Fills in everything except the tag. A weapon lists its main stats; anything else is described in sentences.
CardText describe_card(const CardSubject& now) {
    const Content& content = now.loadout.content;
    const Translator& tr = content.tr;
    const GrantableLabel label = label_of(content, now.grantable);
    CardText card{.title = std::string{label.name},
                  .flavour = std::string{label.description},
                  .recipes = recipes_with(content, now.loadout.build, now.grantable),
                  .icon = label.icon,
                  .kind = card_kind_of(now.grantable)};
    each_perk(content, now.grantable, now.level, [&](const HeldPerk& held) {
        (held.perk_index == 0 || !now.grantable.as<PactDef>() ? card.rules : card.price) =
            perk_text(held.perk, held.scale, now.in);
    });
    if (const auto weapon = now.grantable.as<WeaponDef>()) {
        const WeaponStats values = compute_weapon_stats(now.loadout, now.stats, weapon, now.level);
        const DpsEstimate estimate = estimate_dps(now.loadout, now.stats, weapon, values);
        card.rules = weapon_rules(content.weapons[weapon], values.damage, now.in);
        card.changes = {{tr(dps_label), "", stat_value_text(tr, estimate.damage_per_second)}};
        for (const auto& [name, value] : now.values()) card.figures.push_back({name, "", value});
        if (card.figures.empty()) card.figures = card.changes; // it is not held
        // TRANSLATORS: Follows the row "Damage a second", and is followed by a distance.
        card.figures.insert(card.figures.begin() + 1, {tr_nouns("…to one <enemy>, from", content), "",
                                                       stat_value_text(tr, std::round(10 * estimate.range) / 10, "m")});
        // It may well do damage, in ways that the estimate leaves out.
        if (estimate.damage_per_second == 0) {
            card.changes.clear();
            card.figures.erase(card.figures.begin(), card.figures.begin() + 2);
        }
    }
    if (const auto ability = now.grantable.as<AbilityDef>())
        card.rules = tr.sentences(
            ability_text(content.abilities[ability].ability, now.loadout.build, now.stats, content), card.rules);
    add_authored_parts(card, now);
    return card;
}

std::string ability_sentence(const Ability& ability, const TextScope& in) {
    const DamageText damage = in.knows(ability.damage)
                                  ? DamageText{in.value(ability.damage, in.stats.damage)}
                                  : DamageText{ability.damage.value, formula_phrase(ability.damage, in.content)};
    const Translator& tr = in.content.tr;
    return tr("Once every {time}, {effects}.",
              {{"time", cooldown_text(ability, in)}, {"effects", effects_text(ability.effects, damage, 1, in)}});
}

/// The name of a kind of card, and the same for one that the player does not hold yet.
std::pair<std::string, std::string> card_nouns_for(GrantableId grantable, const Content& content) {
    const Translator& tr = content.tr;
    if (grantable.as<WeaponDef>()) return {tr("Weapon"), tr("New Weapon")};
    if (grantable.as<ItemDef>()) return {tr("Item"), tr("New Item")};
    if (grantable.as<UpgradeDef>()) return {tr_nouns("<Charm>", content), tr_nouns("New <Charm>", content)};
    if (grantable.as<MetaUpgradeDef>()) return {tr_nouns("<Upgrade>", content), tr_nouns("New <Upgrade>", content)};
    const std::string noun = grantable.as<PactDef>()        ? tr_nouns("<Pact>", content)
                             : grantable.as<PartyBuffDef>() ? tr_nouns("<Buff>", content)
                             : grantable.as<AbilityDef>()   ? tr("Ability")
                             : grantable.as<HandicapDef>()  ? tr("Handicap")
                             : grantable.as<ChallengeDef>() ? tr("Challenge")
                             : grantable.as<StatusDef>()    ? tr("Status")
                                                            : tr("Trait");
    return {noun, noun};
}

std::string card_tag_of(const Content& content, GrantableId grantable, int level) {
    std::string noun = card_nouns_for(grantable, content).first;
    if (max_level_of(content, grantable) == 1) return noun;
    if (grantable.as<PartyBuffDef>() || !is_obtainable_kind(grantable) || copies_at(content, grantable, 2) == 2)
        return level == 1 ? noun : fmt::format("{} × {}", noun, level);
    return content.tr("{kind}, level {level} of {last_level}",
                      {{"kind", noun}, {"level", level}, {"last_level", max_level_of(content, grantable)}});
}

} // namespace

CardText offered_card(const Content& content, const Build& build, GrantableId grantable, const PlayerFacts* facts,
                      int levels) {
    const Translator& tr = content.tr;
    if (!grantable)
        return {.title = tr.in("a card that heals", "Rest"),
                .tag = tr("Nothing left to learn"),
                .flavour = tr("Catch your breath."),
                .changes = {{tr.in("a figure on a card", "Heals"), "",
                             stat_value_text(tr, content.rules().levels.rest_heal, percent_unit)}},
                .icon = content.rules().ui_icons.rest};
    Build upgraded = build;
    for (int i = 0; i < levels; ++i) add_to_build(upgraded, grantable, content);
    // Traits are brought up to date in both, so that the changes shown are the card's own.
    Build current = build;
    update_traits(current, content, facts);
    update_traits(upgraded, content, facts);
    if (const auto recipe = grantable.as<EvolutionDef>()) {
        const EvolutionDef& def = content.evolutions[recipe];
        CardText card = describe_card({content, upgraded, def.result, facts});
        card.tag = tr("Evolution");
        card.kind = CardKind::evolution;
        card.changes.front().before =
            describe_card({content, current, def.ingredients.front().weapon, facts}).changes.front().after;
        card.figures.front() = card.changes.front();
        return card;
    }

    const CardSubject after{content, upgraded, grantable, facts};
    CardText card = describe_card(after);
    card.tag = !build.has(grantable) && levels == 1 && !grantable.as<PactDef>() && !grantable.as<PartyBuffDef>()
                   ? card_nouns_for(grantable, content).second
                   : card_tag_of(content, grantable, after.level);
    if (grantable.as<PactDef>()) return card;
    const CardSubject before{content, current, grantable, facts};
    const std::vector<CardValueChange> changes = changes_between(before, after, content);
    // A new weapon keeps its own figures, and adds what it does for the rest of the build.
    if (!grantable.as<WeaponDef>() || (build.has(grantable) && copies_at(content, grantable, 2) == 1))
        card.changes.clear();
    card.changes.insert(card.changes.end(), changes.begin(), changes.end());
    if (grantable.as<WeaponDef>()) {
        show_weapon_changes(card, content);
        add_set_progress(card, before, after);
        return card;
    }
    each_perk(content, grantable, after.level, [&](const HeldPerk& held) {
        const Perk& perk = held.perk;
        const auto is_plain = [](const Modifier& modifier) {
            return modifier.add.is_plain() && modifier.multiply.is_plain() && modifier.gain == 1;
        };
        if (perk.when.always() && perk.weapon_modifiers.empty() && perk.weapon_changes.empty() && perk.allies.empty() &&
            std::ranges::all_of(perk.modifiers, is_plain))
            card.rules = triggers_text(perk, held.scale, after.in);
    });
    add_authored_parts(card, after, build.has(grantable) ? &before.scope : nullptr);
    add_last_level(card, after);
    add_set_progress(card, before, after);
    return card;
}

CardText held_card(const Content& content, const Build& build, GrantableId grantable, const PlayerFacts* facts) {
    const CardSubject now{content, build, grantable, facts};
    CardText card = describe_card(now);
    add_last_level(card, now);
    if (grantable.as<ChallengeDef>()) card.rules = std::exchange(card.flavour, {});
    card.tag = card_tag_of(content, grantable, build.level_of(grantable));
    return card;
}

CardText ability_card(const Content& content, Id<CharacterDef> character, Id<AbilityDef> ability) {
    const Translator& tr = content.tr;
    Build build = starting_build(content, character);
    if (ability) build.set(ability, 1);
    const Ability& def = ability_in(content, build);
    const Loadout loadout{content, build};
    const Stats stats = player_stats(loadout);
    const BuildScope scope{loadout, stats};
    const TextScope in{content, stats, &scope};
    CardText card =
        ability
            ? held_card(content, build, ability)
            : CardText{.title = def.name, .tag = tr("Ability"), .rules = ability_sentence(def, in), .icon = def.icon};
    card.changes = {{tr.in("stat", "Cooldown"), "", cooldown_text(def, in)}};
    return card;
}

std::string ability_text(const Ability& ability, const Build& build, const Stats& stats, const Content& content) {
    const Loadout loadout{content, build};
    const BuildScope scope{loadout, stats};
    return ability_sentence(ability, {content, stats, &scope});
}

} // namespace totality
