/// Queries and updates a build: everything that one player holds, including the character. Shared by the simulation,
/// card text and the bots.
#pragma once

#include "content/content.h"
#include "schema/ranks.h"

namespace totality {

/// The id of anything that can be held, offered, or credited with damage. Perks apply in this order of kinds.
using Gift = AnyId<CharacterDef, UpgradeDef, BlessingDef, ItemDef, DecreeDef, WeaponDef, EvolutionDef, PickupDef,
                   DifficultyDef, KeepsakeDef>;
using Build = Ranks<Gift>;

/// A grantable's id, display name, icon and sound. A recipe uses the name, icon and sound of its result.
struct Label {
    std::string_view kind;
    std::string_view id;
    std::string_view name;
    std::string_view description;
    Id<ModelDef> icon;
    Id<SoundDef> sound;
};

Label label_of(const Content& content, Gift gift);
int top_level(const Content& content, Gift gift);

/// Calls `visit(GrantableId)` for every grantable in the content.
template <class Visit> void each_gift(const Content& content, Visit visit) {
    const auto of_kind = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i) visit(Gift{Id<Def>::at(i)});
    };
    [&]<class... Kinds>(AnyId<Kinds...>) { (of_kind(catalog_of<Kinds>(content)), ...); }(Gift{});
}

/// The number of grantables of all kinds.
std::size_t gift_count(const Content& content);

/// The number of weapons that take a slot: all except the primary.
inline int automatic_weapons(const Build& build) {
    return build.count<WeaponDef>() - 1;
}

/// A build with only a character, their primary weapon and their starter weapons.
Build starting_build(const Content& content, Id<CharacterDef> character);

inline Id<CharacterDef> character_in(const Build& build) {
    return build.held.front().id.as<CharacterDef>();
}

/// Adds one level of a grantable, up to its maximum. For a recipe, performs the evolution.
void add_to(Build& build, Gift gift, const Content& content);

struct HeldPerk {
    Gift source;
    const Perk& perk;
    Potency potency;
    int side = 0; ///< 1 for a pact's price, otherwise 0
};

/// Calls `visit(HeldPerk)` for each perk of one grantable at the given level.
template <class Visit> void each_perk(const Content& content, Gift gift, int level, Visit visit) {
    const Potency stacked{static_cast<float>(level)};
    if (const auto character = gift.as<CharacterDef>()) visit(HeldPerk{gift, content.characters[character].trait});
    if (const auto upgrade = gift.as<UpgradeDef>()) visit(HeldPerk{gift, content.upgrades[upgrade].perk, stacked});
    if (const auto blessing = gift.as<BlessingDef>()) visit(HeldPerk{gift, content.blessings[blessing].perk, stacked});
    if (const auto item = gift.as<ItemDef>())
        visit(HeldPerk{gift, content.items[item].perk, content.items[item].levels[level - 1]});
    if (const auto difficulty = gift.as<DifficultyDef>()) visit(HeldPerk{gift, content.difficulties[difficulty].perk});
    if (const auto keepsake = gift.as<KeepsakeDef>()) visit(HeldPerk{gift, content.keepsakes[keepsake].perk, stacked});
    if (const auto decree = gift.as<DecreeDef>()) {
        visit(HeldPerk{gift, content.decrees[decree].boon});
        visit(HeldPerk{gift, content.decrees[decree].price, {}, 1});
    }
}

template <class Visit> void each_perk(const Content& content, const Build& build, Visit visit) {
    for (const auto& [gift, level] : build.held) each_perk(content, gift, level, visit);
}

inline Gift gift_in(const Ingredient& ingredient) {
    return ingredient.weapon ? Gift{ingredient.weapon} : Gift{ingredient.item};
}

/// Whether a weapon is `ancestor`, or evolves from it.
bool descends(const Content& content, Id<WeaponDef> weapon, Id<WeaponDef> ancestor);

/// Whether the build holds that weapon or one of its evolutions.
bool holds_line_of(const Content& content, const Build& build, Id<WeaponDef> ancestor);

/// Whether this build can still complete the recipe: it is for this character, and no weapon that it needs or makes has
/// evolved. A primary never evolves. A starter's automatic evolution rules out other recipes with the same result.
bool is_open(const Content& content, const Build& build, const EvolutionDef& recipe);

bool is_ready(const Content& content, const Build& build, const EvolutionDef& recipe, int player_level);

/// Whether the grantable is the missing ingredient of a possible recipe whose other ingredient is held.
bool is_partner(const Content& content, const Build& build, Gift gift);

} // namespace totality
