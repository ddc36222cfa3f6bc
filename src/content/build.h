/// A build is everything that one player holds, their character included. These are the questions that the
/// simulation, the cards and the bots all ask of one.
#pragma once

#include "content/content.h"
#include "schema/ranks.h"

namespace totality {

/// Anything that can be held, offered, or credited with damage. Perks apply in this order of kinds.
using Gift = AnyId<CharacterDef, UpgradeDef, BlessingDef, ItemDef, DecreeDef, WeaponDef, EvolutionDef, PickupDef,
                   DifficultyDef, KeepsakeDef>;
using Build = Ranks<Gift>;

/// How a gift is shown and named. A recipe goes by its result.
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

/// Calls `visit(Gift)` for every one that the content has.
template <class Visit> void each_gift(const Content& content, Visit visit) {
    const auto of_kind = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i) visit(Gift{Id<Def>::at(i)});
    };
    [&]<class... Kinds>(AnyId<Kinds...>) { (of_kind(catalog_of<Kinds>(content)), ...); }(Gift{});
}

/// How many gifts there are, of all kinds.
std::size_t gift_count(const Content& content);

/// The weapons that take a slot: all but the primary.
inline int automatic_weapons(const Build& build) {
    return build.count<WeaponDef>() - 1;
}

/// A character with their primary and starters.
Build starting_build(const Content& content, Id<CharacterDef> character);

inline Id<CharacterDef> character_in(const Build& build) {
    return build.held.front().id.as<CharacterDef>();
}

/// The build with one more level of a gift, up to its top; or, for a recipe, after its evolution.
void add_to(Build& build, Gift gift, const Content& content);

struct HeldPerk {
    Gift source;
    const Perk& perk;
    Potency potency;
    int side = 0; ///< 1 for a Decree's price
};

/// Calls `visit(HeldPerk)` for the perks of one gift at a level.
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

/// Whether the build holds that weapon, or what it became.
bool holds_line_of(const Content& content, const Build& build, Id<WeaponDef> ancestor);

/// Whether this build could yet make it: it is for their character, and no weapon that it needs or makes has evolved.
/// A primary never evolves. A starter that will evolve by itself needs no other recipe for the same result.
bool is_open(const Content& content, const Build& build, const EvolutionDef& recipe);

bool is_ready(const Content& content, const Build& build, const EvolutionDef& recipe, int player_level);

/// Whether it is the missing half of an open recipe whose other half is held.
bool is_partner(const Content& content, const Build& build, Gift gift);

} // namespace totality
