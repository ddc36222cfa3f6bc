/// Validates weapons, characters, perks and evolution recipes.
#include "content/rules/build.h"
#include "content/validation/checker.h"
#include "content/validation/validate_effects.h"

#include <fmt/core.h>

namespace totality {
namespace {

constexpr int max_cast_depth = 3;
constexpr int max_recipe_depth = 4;

/// Whether these effects start a chain of casts more than `allowed` deep. True for a cycle.
bool casts_too_deep(const Content& content, const Effects& effects, int allowed) {
    return std::ranges::any_of(all_effects(effects), [&](const Effect* effect) {
        const auto* cast = std::get_if<effect::Cast>(effect);
        if (cast == nullptr || !cast->weapon) return false;
        const WeaponDef& weapon = content.weapons[cast->weapon];
        return allowed == 0 || casts_too_deep(content, weapon.effects, allowed - 1) ||
               casts_too_deep(content, weapon.ending, allowed - 1) ||
               casts_too_deep(content, weapon.flight, allowed - 1);
    });
}

/// Whether the weapon can evolve more than `allowed` times in a row. True for a cycle.
bool evolves_too_far(const Content& content, Id<WeaponDef> weapon, int allowed) {
    return weapon && std::ranges::any_of(content.evolutions.defs, [&](const EvolutionDef& recipe) {
               return std::ranges::count(recipe.ingredients, weapon, &Ingredient::weapon) > 0 &&
                      (allowed == 0 || evolves_too_far(content, recipe.result, allowed - 1));
           });
}

void check_perk(const Checker& checker, const Perk& perk, const std::string& prefix, bool is_about_enemy = false) {
    check_triggers(checker, perk.triggers, prefix + "triggers", is_about_enemy);
    for (std::size_t i = 0; i < perk.modifiers.size(); ++i) {
        const Modifier& modifier = perk.modifiers[i];
        const std::string row = element_path(prefix + "modifiers", i);
        if (checker.diagnostics.has_error_on(checker.origins.of(row + ".stat")) ||
            checker.diagnostics.has_error_on(checker.origins.of(row + ".variable")))
            continue;
        checker.require(modifier.stat || modifier.variable, row + ".stat",
                        "is missing. The stat to change, or else a `variable`.");
        checker.require(!modifier.stat || !modifier.variable, row, "has both a `stat` and a `variable`; remove one");
        const VariableOwner owner =
            modifier.variable ? checker.content.variables[modifier.variable].owner : VariableOwner::player;
        checker.require(
            !is_per_object(owner) && owner != VariableOwner::run, row + ".variable",
            fmt::format("belongs to the {}, and a modifier changes only what is one player's", name_of(owner)));
        const std::string_view stat = modifier.stat ? name_of(*modifier.stat) : "";
        checker.require(!perk.when.has_short_keys() ||
                            (stat != "health" && stat != "mana" && !stat.ends_with("_slots")),
                        row + ".stat", fmt::format("is {}, which cannot come and go with a condition", stat));
    }
}

void check_copies(const Checker& checker, int copies, std::size_t levels) {
    checker.require(copies == 1 || levels <= 1, "copies", "is above 1, so there can be only one row of `levels`");
}

void check_ingredient(const Checker& checker, const Ingredient& part, const std::string& row) {
    const Content& content = checker.content;
    if (static_cast<bool>(part.weapon) == static_cast<bool>(part.item))
        return checker.require(false, row, "must name one weapon or one item");
    const int max_level = max_level_of(content, grantable_in(part));
    checker.require(
        part.level <= max_level, row + ".level",
        fmt::format("is {}, but \"{}\" has only {}", part.level, label_of(content, grantable_in(part)).id, max_level));
}

} // namespace

void check_triggers(const Checker& checker, const std::vector<Trigger>& triggers, const std::string& path,
                    bool is_about_enemy) {
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        const Trigger& trigger = triggers[i];
        const std::string row = element_path(path, i) + ".";
        if (checker.diagnostics.has_error_on(checker.origins.of(row + "on"))) continue;
        checker.require(trigger.on != TriggerEventKind::timer || !trigger.cooldown.is_constant() ||
                            trigger.cooldown.value >= 0.01F,
                        row + "cooldown", "is a timer's interval, and must be 0.01 s, which is every tick, or more");
        checker.require((trigger.on == TriggerEventKind::signal) != trigger.signal.empty(), row + "signal",
                        trigger.signal.empty() ? "is missing; name the signal that it waits for"
                                               : R"(needs on = "signal")");
        if (has_target_enemy(trigger.on) || is_about_enemy) continue;
        const std::string message = fmt::format("needs an enemy, and \"{}\" has none", name_of(trigger.on));
        const bool is_about_status = trigger.on == TriggerEventKind::buff || trigger.on == TriggerEventKind::buff_end ||
                                     trigger.on == TriggerEventKind::before_buff;
        checker.require(!trigger.status || is_about_status, row + "status", message);
        checker.require(!trigger.elite_only, row + "champion", message);
    }
}

void check(const Checker& checker, const StatusDef& status, Id<StatusDef> /*id*/) {
    check_perk(checker, status.perk, "", true);
    checker.require(status.permanent || status.health == 1, "health",
                    "lasts for the enemy's life, so it needs permanent = true");
    checker.require(status.permanent || status.xp == 1, "xp",
                    "lasts for the enemy's life, so it needs permanent = true");
}

void check(const Checker& checker, const TraitDef& trait, Id<TraitDef> /*id*/) {
    checker.require(!trait.set || std::ranges::adjacent_find(trait.set->thresholds, std::greater_equal{}) ==
                                      trait.set->thresholds.end(),
                    "set.at", "must be in increasing order");
    check_perk(checker, trait.perk, "");
}

void check(const Checker& checker, const PickupDef& pickup, Id<PickupDef> /*id*/) {
    check_triggers(checker, pickup.triggers, "triggers");
    for (std::size_t i = 0; i < pickup.triggers.size(); ++i) {
        const Trigger& trigger = pickup.triggers[i];
        checker.require(trigger.on != TriggerEventKind::timer || (trigger.every == 1 && trigger.uses == 0),
                        element_path("triggers", i),
                        "is a pickup's timer, which cannot have `every` or `uses`; count in a variable of the pickup");
    }
    check_currency(checker, pickup.currency);
}

void check_currency(const Checker& checker, const Currency& currency) {
    if (!currency.variable) return;
    const VariableDef& variable = checker.content.variables[currency.variable];
    checker.require(!variable.value && !is_per_object(variable.owner) && variable.owner != VariableOwner::weapon,
                    "currency", "must be a variable of the player, the run or the profile, with no `value`");
}

void check(const Checker& checker, const OfferDef& offer, Id<OfferDef> /*id*/) {
    check_currency(checker, offer.currency);
    for (const auto& [is_set, key] : {std::pair{offer.price.has_value(), "price"},
                                      {offer.sell_price.has_value(), "sell_price"},
                                      {offer.locks, "locks"}})
        checker.require(offer.shop || !is_set, key, "needs shop = true");
}

void check_stage_perk(const Checker& checker, const StageDef& stage) {
    check_perk(checker, stage.perk, "");
}

void check(const Checker& checker, const WeaponDef& weapon, Id<WeaponDef> id) {
    const std::string message =
        fmt::format("casts weapons that cast weapons more than {} deep, or in a circle", max_cast_depth);
    checker.require(!casts_too_deep(checker.content, weapon.effects, max_cast_depth), "effects", message);
    checker.require(!casts_too_deep(checker.content, weapon.ending, max_cast_depth), "ending", message);
    checker.require(!casts_too_deep(checker.content, weapon.flight, max_cast_depth), "flight", message);
    checker.require(weapon.flight.empty() || !is_instant(weapon.motion), "flight",
                    "needs a projectile, and this motion strikes at once");
    checker.require(weapon.ending.empty() || !is_instant(weapon.motion), "ending",
                    "needs a projectile, and this motion strikes at once");
    for (std::size_t i = 0; i < weapon.effects.size() && is_any<motion::Sentry>(weapon.motion); ++i)
        if (const std::string problem =
                effect_problem(weapon.effects[i], reads::on_hit & ~reads::living_target, checker.content);
            !problem.empty())
            checker.require(false, element_path("effects", i), problem);
    check_triggers(checker, weapon.triggers, "triggers");
    if (weapon.perk) check_perk(checker, *weapon.perk, "perk.");
    check_copies(checker, weapon.copies, weapon.levels.size());
    if (!weapon.merge) return;
    checker.require(weapon.merge->count <= weapon.copies, "merge",
                    fmt::format("takes {0} copies; set copies = {0} or more", weapon.merge->count));
    Id<WeaponDef> next = id;
    for (std::size_t step = 0; step < checker.content.weapons.size() && next; ++step) {
        const auto& merge = checker.content.weapons[next].merge;
        next = merge ? merge->into : Id<WeaponDef>{};
        if (next == id) return checker.require(false, "merge.into", "leads back to this weapon");
    }
}

void check(const Checker& checker, const CharacterDef& character, Id<CharacterDef> /*id*/) {
    const auto& starters = character.starters;
    for (std::size_t i = 0; i < starters.size(); ++i)
        checker.require(!starters[i] || checker.content.weapons[starters[i]].copies > 1 ||
                            (starters[i] != character.primary && std::ranges::count(starters, starters[i]) == 1),
                        element_path("starters", i), "is held twice");

    check_perk(checker, character.trait, "trait.");
}

void check(const Checker& checker, const UpgradeDef& upgrade, Id<UpgradeDef> id) {
    std::vector<Id<UpgradeDef>> needed = upgrade.requires_upgrades;
    for (std::size_t i = 0; i < needed.size(); ++i)
        if (needed[i])
            for (const auto further : checker.content.upgrades[needed[i]].requires_upgrades)
                if (std::ranges::count(needed, further) == 0) needed.push_back(further);
    checker.require(std::ranges::count(needed, id) == 0, "requires",
                    "leads back to this upgrade, which could never be offered");
    check_perk(checker, upgrade.perk, "");
}

void check(const Checker& checker, const ItemDef& item, Id<ItemDef> /*id*/) {
    checker.require(!item.levels.empty(), "levels", "needs at least one row");
    check_copies(checker, item.copies, item.levels.size());
    check_perk(checker, item.perk, "");
}

void check(const Checker& checker, const PartyBuffDef& party_buff, Id<PartyBuffDef> /*id*/) {
    check_perk(checker, party_buff.perk, "");
}

void check(const Checker& checker, const DifficultyDef& difficulty, Id<DifficultyDef> /*id*/) {
    check_perk(checker, difficulty.perk, "");
}

void check(const Checker& checker, const MetaUpgradeDef& meta_upgrade, Id<MetaUpgradeDef> /*id*/) {
    checker.require(!meta_upgrade.one_run || meta_upgrade.prices.size() == 1, "one_run", "needs exactly one price");
    check_perk(checker, meta_upgrade.perk, "");
}

void check(const Checker& checker, const AbilityDef& ability, Id<AbilityDef> /*id*/) {
    checker.require(!ability.ability.name.empty(), "name", "is missing");
    check_perk(checker, ability.perk, "perk.");
}

void check(const Checker& checker, const HandicapDef& handicap, Id<HandicapDef> /*id*/) {
    check_perk(checker, handicap.perk, "");
}

void check(const Checker& checker, const ChallengeDef& challenge, Id<ChallengeDef> /*id*/) {
    check_perk(checker, challenge.perk, "");
}

void check(const Checker& checker, const PactDef& pact, Id<PactDef> /*id*/) {
    check_perk(checker, pact.benefit, "boon.");
    check_perk(checker, pact.price, "price.");
}

void check(const Checker& checker, const EvolutionDef& recipe, Id<EvolutionDef> /*id*/) {
    const Content& content = checker.content;
    const std::vector<Ingredient>& parts = recipe.ingredients;
    for (std::size_t i = 0; i < parts.size(); ++i)
        if (!checker.diagnostics.has_error_on(checker.origins.of(element_path("ingredients", i) + ".weapon")) &&
            !checker.diagnostics.has_error_on(checker.origins.of(element_path("ingredients", i) + ".item")))
            check_ingredient(checker, parts[i], element_path("ingredients", i));
    if (parts.empty() || !grantable_in(parts.front())) return;

    checker.require(parts.front().weapon && parts.front().consumed, "ingredients[1]",
                    "must be a weapon that is consumed, as the result takes its place");
    if (recipe.is_automatic())
        checker.require(recipe.character || !recipe.when.always(), "ingredients",
                        "is missing its second ingredient; only a recipe for one `character`, or with a `when`, "
                        "evolves from a single weapon");
    else
        checker.require(grantable_in(parts.front()) != grantable_in(parts.back()), "ingredients[2]",
                        "is the same as the first");
    checker.require(!evolves_too_far(content, recipe.result, max_recipe_depth - 1), "result",
                    fmt::format("starts a chain of more than {} evolutions, or one that loops", max_recipe_depth));
}

} // namespace totality
