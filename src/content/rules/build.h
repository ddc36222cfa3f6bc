/// Queries and updates a build: everything that one player holds, including the character. Shared by the simulation,
/// card text and the bots.
#pragma once

#include "content/content.h"
#include "schema/level_map.h"

namespace totality {

/// The id of anything that can be held, offered, or credited with damage. Perks apply in this order of kinds.
using GrantableId = AnyId<CharacterDef, UpgradeDef, PartyBuffDef, ItemDef, PactDef, WeaponDef, EvolutionDef, PickupDef,
                          DifficultyDef, MetaUpgradeDef>;
using Build = LevelMap<GrantableId>;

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

/// The number of grantables of all kinds.
std::size_t grantable_count(const Content& content);

/// The number of weapons that take a slot: all except the primary.
inline int automatic_weapon_count(const Build& build) {
    return build.count<WeaponDef>() - 1;
}

/// A build with only a character, their primary weapon and their starter weapons.
Build starting_build(const Content& content, Id<CharacterDef> character);

inline Id<CharacterDef> character_in(const Build& build) {
    return build.held.front().id.as<CharacterDef>();
}

/// Adds one level of a grantable, up to its maximum. For a recipe, performs the evolution.
void add_to_build(Build& build, GrantableId grantable, const Content& content);

struct HeldPerk {
    GrantableId source;
    const Perk& perk;
    PerkScale scale;
    int side = 0; ///< 1 for a pact's price, otherwise 0
};

/// Calls `visit(HeldPerk)` for each perk of one grantable at the given level.
template <class Visit> void each_perk(const Content& content, GrantableId grantable, int level, Visit visit) {
    const PerkScale stacked{static_cast<float>(level)};
    if (const auto character = grantable.as<CharacterDef>())
        visit(HeldPerk{grantable, content.characters[character].trait});
    if (const auto upgrade = grantable.as<UpgradeDef>())
        visit(HeldPerk{grantable, content.upgrades[upgrade].perk, stacked});
    if (const auto party_buff = grantable.as<PartyBuffDef>())
        visit(HeldPerk{grantable, content.party_buffs[party_buff].perk, stacked});
    if (const auto item = grantable.as<ItemDef>())
        visit(HeldPerk{grantable, content.items[item].perk, content.items[item].levels[level - 1]});
    if (const auto difficulty = grantable.as<DifficultyDef>())
        visit(HeldPerk{grantable, content.difficulties[difficulty].perk});
    if (const auto meta_upgrade = grantable.as<MetaUpgradeDef>())
        visit(HeldPerk{grantable, content.meta_upgrades[meta_upgrade].perk, stacked});
    if (const auto pact = grantable.as<PactDef>()) {
        visit(HeldPerk{grantable, content.pacts[pact].benefit});
        visit(HeldPerk{grantable, content.pacts[pact].price, {}, 1});
    }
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
/// evolved. A primary never evolves. A starter's automatic evolution rules out other recipes with the same result.
bool is_recipe_possible(const Content& content, const Build& build, const EvolutionDef& recipe);

bool is_recipe_ready(const Content& content, const Build& build, const EvolutionDef& recipe, int player_level);

/// Whether the grantable is the missing ingredient of a possible recipe whose other ingredient is held.
bool is_recipe_partner(const Content& content, const Build& build, GrantableId grantable);

} // namespace totality
