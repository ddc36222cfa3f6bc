/// Queries and updates a build: everything that one player holds, including the character. Shared by the simulation,
/// card text and the bots.
#pragma once

#include "content/content.h"
#include "schema/level_map.h"

namespace totality {

/// A grantable's id, display name, icon and sound. A recipe uses the name, icon and sound of its result.
struct GrantableLabel {
    std::string_view kind;
    std::string_view id;
    std::string_view name;
    std::string_view description;
    Id<ModelDef> icon;
    Id<SoundDef> sound;
};

GrantableLabel label_of(const Content& content, GrantableId grantable);
int max_level_of(const Content& content, GrantableId grantable);

/// Calls `visit(GrantableId)` for every grantable in the content.
template <class Visit> void each_grantable(const Content& content, Visit visit) {
    const auto of_kind = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i) visit(GrantableId{Id<Def>::at(i)});
    };
    [&]<class... Kinds>(AnyId<Kinds...>) { (of_kind(catalog_of<Kinds>(content)), ...); }(GrantableId{});
}

/// Whether a player can be given it: it is no status, trait, stage, enemy or ally.
constexpr bool is_obtainable_kind(GrantableId grantable) {
    return grantable < GrantableId{Id<TraitDef>::at(0)};
}

/// Whether it is a weapon, item, upgrade, party buff or pact.
constexpr bool is_card_kind(GrantableId grantable) {
    return grantable.as<WeaponDef>() || grantable.as<ItemDef>() || grantable.as<UpgradeDef>() ||
           grantable.as<PartyBuffDef>() || grantable.as<PactDef>();
}

/// The number of grantables of all kinds.
std::size_t grantable_count(const Content& content);

/// How many of a grantable a build holds at this level: its copies if it can have several, and otherwise 1.
int copies_at(const Content& content, GrantableId grantable, int level);

/// A build with only a character, their primary weapon and their starter weapons.
Build starting_build(const Content& content, Id<CharacterDef> character);

inline Id<CharacterDef> character_in(const Build& build) {
    return build.held.front().id.as<CharacterDef>();
}

/// The character's primary weapon, or what it has evolved into.
Id<WeaponDef> primary_in(const Content& content, const Build& build);

/// The character's own ability, unless the build holds another of theirs.
const Ability& ability_in(const Content& content, const Build& build);

/// Whether a recipe can replace a primary: only an aimed weapon can take its place.
bool can_evolve_primary(const Content& content, const EvolutionDef& recipe);

/// Adds one level of a grantable, up to its maximum. For a recipe, performs the evolution.
void add_to_build(Build& build, GrantableId grantable, const Content& content);

struct HeldPerk {
    GrantableId source;
    const Perk& perk;
    int level = 1;
    PerkScale scale;
    int perk_index = 0; ///< 1 for a pact's price and a weapon's `perk`, otherwise 0
};

inline PerkScale item_scale(const ItemDef& item, int level) {
    PerkScale scale =
        item.levels.empty() ? PerkScale{} : item.levels[std::min<std::size_t>(level, item.levels.size()) - 1];
    if (item.copies > 1) scale.strength *= static_cast<float>(level);
    return scale;
}

/// Calls `visit(HeldPerk)` for each perk of one grantable at the given level.
template <class Visit> void each_perk(const Content& content, GrantableId grantable, int level, Visit visit) {
    const Perk* perk = nullptr;
    PerkScale scale{static_cast<float>(level)};
    int perk_index = 0;
    if (const auto item = grantable.as<ItemDef>()) {
        perk = &content.items[item].perk;
        scale = item_scale(content.items[item], level);
    } else if (const auto weapon = grantable.as<WeaponDef>()) {
        const std::optional<Perk>& own = content.weapons[weapon].perk;
        perk = own ? &*own : nullptr;
        perk_index = 1;
    } else if (const auto pact = grantable.as<PactDef>()) {
        visit(HeldPerk{grantable, content.pacts[pact].benefit});
        perk = &content.pacts[pact].price;
        perk_index = 1;
    } else if (const auto character = grantable.as<CharacterDef>()) {
        perk = &content.characters[character].trait;
    } else {
        grantable.visit([&]<class Def>(Id<Def> id) {
            if constexpr (requires(const Def& def) { def.perk.triggers; }) perk = &catalog_of<Def>(content)[id].perk;
        });
    }
    if (perk != nullptr) visit(HeldPerk{grantable, *perk, level, scale, perk_index});
}

template <class Visit> void each_perk(const Content& content, const Build& build, Visit visit) {
    for (const auto& [grantable, level] : build.held) each_perk(content, grantable, level, visit);
}

inline GrantableId grantable_in(const Ingredient& ingredient) {
    return ingredient.weapon ? GrantableId{ingredient.weapon} : GrantableId{ingredient.item};
}

/// Whether a weapon is `ancestor`, or evolves from it.
bool evolves_from(const Content& content, Id<WeaponDef> weapon, Id<WeaponDef> ancestor);

/// Whether the build holds that weapon or one of its evolutions.
bool holds_weapon_or_evolution(const Content& content, const Build& build, Id<WeaponDef> ancestor);

/// Whether this build can still complete the recipe: it is for this character, and no weapon that it needs or makes has
/// evolved. A starter's automatic evolution rules out other recipes with the same result.
bool is_recipe_possible(const Content& content, const Build& build, const EvolutionDef& recipe);

bool is_recipe_ready(const Content& content, const Build& build, const EvolutionDef& recipe, int player_level);

/// Whether the grantable is the missing ingredient of a possible recipe whose other ingredient is held.
bool is_recipe_partner(const Content& content, const Build& build, GrantableId grantable);

} // namespace totality
