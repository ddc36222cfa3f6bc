#include "content/rules/build.h"

namespace totality {
namespace {

constexpr int max_party_buff_stacks = 99;

/// A recursion limit, deeper than validation allows recipes to go.
constexpr int max_evolution_chain = 8;

bool evolves_from_within(const Content& content, Id<WeaponDef> weapon, Id<WeaponDef> ancestor, int steps) {
    if (weapon == ancestor) return true;
    for (const EvolutionDef& recipe : content.evolutions.defs)
        if (recipe.result == weapon && steps > 0)
            for (const Ingredient& part : recipe.ingredients)
                if (part.weapon && part.consumed && evolves_from_within(content, part.weapon, ancestor, steps - 1))
                    return true;
    return false;
}

} // namespace

GrantableLabel label_of(const Content& content, GrantableId grantable) {
    GrantableLabel label;
    grantable.visit([&]<class Def>(Id<Def> id) {
        const Def& def = catalog_of<Def>(content)[id];
        if constexpr (requires { def.result; }) {
            if (def.result) label = label_of(content, def.result);
        } else if constexpr (std::is_same_v<Def, AbilityDef>) {
            label = {.name = def.ability.name, .description = def.description, .icon = def.ability.icon};
        } else {
            label = {.name = def.name};
            if constexpr (requires { def.model; }) label.icon = def.model;
            if constexpr (requires { def.description; }) label.description = def.description;
            if constexpr (requires { def.sound; }) label.sound = def.sound;
            if constexpr (requires { def.icon; }) label.icon = def.icon ? def.icon : def.model;
        }
        label.kind = Def::kind;
        label.id = catalog_of<Def>(content).id_of(id);
    });
    return label;
}

int max_level_of(const Content& content, GrantableId grantable) {
    const auto levels_or_copies = [](const auto& def) {
        return std::max(static_cast<int>(def.levels.size()), def.copies);
    };
    if (const auto weapon = grantable.as<WeaponDef>()) return levels_or_copies(content.weapons[weapon]);
    if (const auto item = grantable.as<ItemDef>()) return levels_or_copies(content.items[item]);
    if (grantable.as<StatusDef>()) return max_status_stacks;
    if (grantable.as<TraitDef>()) return max_trait_level;
    if (const auto upgrade = grantable.as<UpgradeDef>()) return content.upgrades[upgrade].stacks;
    if (const auto meta_upgrade = grantable.as<MetaUpgradeDef>())
        return std::max(static_cast<int>(content.meta_upgrades[meta_upgrade].prices.size()), 1);
    return grantable.as<PartyBuffDef>() ? max_party_buff_stacks : 1;
}

int copies_at(const Content& content, GrantableId grantable, int level) {
    const auto weapon = grantable.as<WeaponDef>();
    const auto item = grantable.as<ItemDef>();
    return (weapon && content.weapons[weapon].copies > 1) || (item && content.items[item].copies > 1) ||
                   grantable.as<AllyDef>()
               ? level
               : std::min(level, 1);
}

std::size_t grantable_count(const Content& content) {
    std::size_t count = 0;
    each_grantable(content, [&](GrantableId) { ++count; });
    return count;
}

Build starting_build(const Content& content, Id<CharacterDef> character) {
    Build build;
    build.set(character, 1);
    build.set(content.characters[character].primary, 1);
    for (const Id<WeaponDef> starter : content.characters[character].starters) add_to_build(build, starter, content);
    return build;
}

bool can_evolve_primary(const Content& content, const EvolutionDef& recipe) {
    return content.weapons[recipe.result].targeting == Targeting::aimed;
}

Id<WeaponDef> primary_in(const Content& content, const Build& build) {
    const Id<WeaponDef> first = content.characters[character_in(build)].primary;
    Id<WeaponDef> primary = first;
    if (!build.has(first))
        build.each<WeaponDef>([&](Id<WeaponDef> held, int) {
            if (primary == first && content.weapons[held].targeting == Targeting::aimed &&
                evolves_from(content, held, first))
                primary = held;
        });
    return primary;
}

const Ability& ability_in(const Content& content, const Build& build) {
    const Id<CharacterDef> character = character_in(build);
    const Ability* ability = &content.characters[character].ability;
    build.each<AbilityDef>([&](Id<AbilityDef> held, int) {
        if (content.abilities[held].character == character) ability = &content.abilities[held].ability;
    });
    return *ability;
}

void add_to_build(Build& build, GrantableId grantable, const Content& content) {
    if (const auto recipe = grantable.as<EvolutionDef>()) {
        for (const Ingredient& part : content.evolutions[recipe].ingredients)
            if (part.consumed) build.set(grantable_in(part), 0);
        build.set(content.evolutions[recipe].result, 1);
    } else if (grantable) {
        build.set(grantable, std::min(build.level_of(grantable) + 1, max_level_of(content, grantable)));
    }
}

bool evolves_from(const Content& content, Id<WeaponDef> weapon, Id<WeaponDef> ancestor) {
    return evolves_from_within(content, weapon, ancestor, max_evolution_chain);
}

bool holds_weapon_or_evolution(const Content& content, const Build& build, Id<WeaponDef> ancestor) {
    bool found = false;
    build.each<WeaponDef>([&](Id<WeaponDef> held, int) { found = found || evolves_from(content, held, ancestor); });
    return found;
}

bool is_recipe_possible(const Content& content, const Build& build, const EvolutionDef& recipe) {
    const Id<CharacterDef> character = character_in(build);
    const Id<WeaponDef> primary = primary_in(content, build);
    const auto unavailable = [&](const Ingredient& part) {
        const bool is_replaced = &part == &recipe.ingredients.front() && can_evolve_primary(content, recipe);
        return (part.weapon == primary && !is_replaced) ||
               (part.weapon && !build.has(part.weapon) && holds_weapon_or_evolution(content, build, part.weapon));
    };
    const auto supersedes = [&](const EvolutionDef& other) {
        return other.is_automatic() && !recipe.is_automatic() && other.character == character &&
               other.result == recipe.result;
    };
    // Another character's primary is out of reach, unless it is offered too.
    const auto is_foreign = [&](const Ingredient& part) {
        return part.weapon && !build.has(part.weapon) && !content.weapons[part.weapon].weight.can_be_positive() &&
               std::ranges::count(content.characters.defs, part.weapon, &CharacterDef::primary) > 0;
    };
    return (!recipe.character || recipe.character == character) &&
           std::ranges::none_of(recipe.ingredients, is_foreign) &&
           !holds_weapon_or_evolution(content, build, recipe.result) &&
           std::ranges::none_of(recipe.ingredients, unavailable) &&
           std::ranges::none_of(content.evolutions.defs, supersedes);
}

bool is_recipe_ready(const Content& content, const Build& build, const EvolutionDef& recipe, int player_level) {
    const auto held = [&](const Ingredient& part) { return build.level_of(grantable_in(part)) >= part.level; };
    return player_level >= recipe.player_level && std::ranges::all_of(recipe.ingredients, held) &&
           is_recipe_possible(content, build, recipe);
}

bool is_recipe_partner(const Content& content, const Build& build, GrantableId grantable) {
    return !build.has(grantable) && std::ranges::any_of(content.evolutions.defs, [&](const EvolutionDef& recipe) {
        const GrantableId first = grantable_in(recipe.ingredients.front());
        const GrantableId second = grantable_in(recipe.ingredients.back());
        return ((grantable == first && build.has(second)) || (grantable == second && build.has(first))) &&
               is_recipe_possible(content, build, recipe);
    });
}

} // namespace totality
