/// Validates weapons, characters, perks and evolution recipes.
#include "content/rules/build.h"
#include "content/validation/checker.h"

#include <fmt/core.h>

namespace totality {
namespace {

constexpr int max_cast_depth = 3;
constexpr int max_recipe_depth = 4;

/// Whether these effects start a chain of casts more than `allowed` deep. True for a cycle.
bool casts_too_deep(const Content& content, const Effects& effects, int allowed) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* cast = std::get_if<effect::Cast>(&effect);
        if (cast == nullptr || !cast->weapon) return false;
        const WeaponDef& weapon = content.weapons[cast->weapon];
        return allowed == 0 || casts_too_deep(content, weapon.effects, allowed - 1) ||
               casts_too_deep(content, weapon.ending, allowed - 1);
    });
}

/// Whether the weapon can evolve more than `allowed` times in a row. True for a cycle.
bool evolves_too_far(const Content& content, Id<WeaponDef> weapon, int allowed) {
    return weapon && std::ranges::any_of(content.evolutions.defs, [&](const EvolutionDef& recipe) {
               return std::ranges::count(recipe.ingredients, weapon, &Ingredient::weapon) > 0 &&
                      (allowed == 0 || evolves_too_far(content, recipe.result, allowed - 1));
           });
}

bool needs_target_enemy(const Effect& effect) {
    return std::holds_alternative<effect::Damage>(effect) || std::holds_alternative<effect::Knockback>(effect) ||
           std::holds_alternative<effect::ApplyStatus>(effect) || std::holds_alternative<effect::Execute>(effect);
}

void check_needs_no_target(const Checker& checker, const Effects& effects, const std::string& path) {
    for (std::size_t i = 0; i < effects.size(); ++i)
        checker.require(!needs_target_enemy(effects[i]), element_path(path, i),
                        "acts on a living enemy, and here there is none; a blast or a cast reaches those near");
}

void check_triggers(const Checker& checker, const std::vector<Trigger>& triggers, const std::string& path) {
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        const Trigger& trigger = triggers[i];
        const std::string row = element_path(path, i) + ".";
        if (checker.diagnostics.has_error_on(checker.origins.of(row + "on"))) continue;
        checker.require(trigger.on != TriggerEventKind::timer || trigger.cooldown >= 0.05F, row + "cooldown",
                        "is a timer's interval, and must be 0.05 s or more");
        if (!has_target_enemy(trigger.on)) {
            checker.require(!trigger.status, row + "status",
                            fmt::format("asks about an enemy, and \"{}\" happens to none", name_of(trigger.on)));
            checker.require(!trigger.elite_only, row + "champion",
                            fmt::format("asks about an enemy, and \"{}\" happens to none", name_of(trigger.on)));
        }
        if (!has_target_enemy(trigger.on) || trigger.on == TriggerEventKind::kill)
            check_needs_no_target(checker, trigger.effects, row + "do");
    }
}

void check_perk(const Checker& checker, const Perk& perk, const std::string& prefix) {
    check_triggers(checker, perk.triggers, prefix + "triggers");
    for (std::size_t i = 0; i < perk.modifiers.size() && !perk.when.always(); ++i) {
        const std::string_view stat = name_of(perk.modifiers[i].stat);
        checker.require(stat != "health" && stat != "mana" && !stat.ends_with("_slots"),
                        element_path(prefix + "modifiers", i) + ".stat",
                        fmt::format("is {}, which cannot come and go with a condition", stat));
    }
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

void check(const Checker& checker, const WeaponDef& weapon, Id<WeaponDef> /*id*/) {
    const std::string message =
        fmt::format("casts weapons that cast weapons more than {} deep, or in a circle", max_cast_depth);
    checker.require(!casts_too_deep(checker.content, weapon.effects, max_cast_depth), "effects", message);
    checker.require(!casts_too_deep(checker.content, weapon.ending, max_cast_depth), "ending", message);
    checker.require(weapon.ending.empty() || !is_instant(weapon.motion), "ending",
                    "needs a projectile, and this motion strikes at once");
    check_needs_no_target(checker, weapon.ending, "ending");
    if (is_any<motion::Sentry>(weapon.motion)) check_needs_no_target(checker, weapon.effects, "effects");
    check_triggers(checker, weapon.triggers, "triggers");
    for (std::size_t i = 0; i < weapon.triggers.size(); ++i)
        checker.require(weapon.triggers[i].on == TriggerEventKind::kill ||
                            weapon.triggers[i].on == TriggerEventKind::critical,
                        element_path("triggers", i) + ".on",
                        R"(must be "kill" or "critical"; what a weapon does on every hit goes in its effects)");
}

void check(const Checker& checker, const CharacterDef& character, Id<CharacterDef> /*id*/) {
    const auto& starters = character.starters;
    for (std::size_t i = 0; i < starters.size(); ++i)
        checker.require(!starters[i] ||
                            (starters[i] != character.primary && std::ranges::count(starters, starters[i]) == 1),
                        element_path("starters", i), "is held twice");
    check_needs_no_target(checker, character.ability.effects, "ability.effects");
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
    check_perk(checker, item.perk, "");
}

void check(const Checker& checker, const PartyBuffDef& party_buff, Id<PartyBuffDef> /*id*/) {
    check_perk(checker, party_buff.perk, "");
}

void check(const Checker& checker, const DifficultyDef& difficulty, Id<DifficultyDef> /*id*/) {
    check_perk(checker, difficulty.perk, "");
}

void check(const Checker& checker, const MetaUpgradeDef& meta_upgrade, Id<MetaUpgradeDef> /*id*/) {
    check_perk(checker, meta_upgrade.perk, "");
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
        checker.require(
            static_cast<bool>(recipe.character), "ingredients",
            "is missing its second ingredient; only a recipe for one `character` evolves from a single weapon");
    else
        checker.require(grantable_in(parts.front()) != grantable_in(parts.back()), "ingredients[2]",
                        "is the same as the first");
    checker.require(!evolves_too_far(content, recipe.result, max_recipe_depth - 1), "result",
                    fmt::format("evolves on more than {} deep, or in a circle", max_recipe_depth));
}

} // namespace totality
