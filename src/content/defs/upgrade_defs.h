/// Defines the parts of a build other than weapons (upgrades, items, party buffs and pacts), and evolution recipes.
#pragma once

#include "content/defs/offer_defs.h"
#include "content/defs/perk_def.h"

#include <string>

namespace totality {

struct CharacterDef;
struct ModelDef;

constexpr FieldMeta grantable_name_meta{
    .help = "The name shown to players.", .required = true, .part = ContentPart::text};
constexpr FieldMeta grantable_description_meta{
    .help = "A line for its card. The text of its effects is generated from its other fields.",
    .part = ContentPart::text};
constexpr FieldMeta grantable_weight_meta{.min = 0, .max = 1e6, .help = "How often it is offered; 0 for never."};
constexpr FieldMeta grantable_icon_meta{.help = "Its icon.", .part = ContentPart::assets};

constexpr int max_trait_level = 999;

/// An upgrade takes no slot. Its perk's strength is the number of times that it has been taken.
struct UpgradeDef {
    static constexpr std::string_view kind = "upgrades";

    std::string name;
    std::string description;
    std::string text;
    Tags tags;
    Formula weight = 10;
    Id<RarityDef> rarity;
    float price = 10;
    int stacks = 5;
    std::vector<Id<UpgradeDef>> requires_upgrades;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::tags>("tags", tags_meta), field<&S::weight>("weight", grantable_weight_meta),
            field<&S::rarity>("rarity", rarity_meta), field<&S::price>("price", card_price_meta),
            field<&S::stacks>("stacks", {.min = 1, .max = 99, .help = "How many times it can be taken."}),
            field<&S::requires_upgrades>(
                "requires", {.help = "Upgrades that must be held first.", .max_count = 8, .non_null = true}),
            field<&S::model>("model", grantable_icon_meta));
    }
};

/// Multipliers on a perk's strength and on how often its triggers fire.
struct PerkScale {
    float strength = 1;
    float frequency = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::strength>("strength",
                                {.min = 0,
                                 .max = 100,
                                 .help = "Scales what modifiers change, and triggers' damage, healing and mana."}),
            field<&S::frequency>(
                "frequency",
                {.min = 0.01, .max = 100, .help = "Multiplies triggers' chances, and divides their cooldowns."}),
        };
    }
};

struct ItemDef {
    static constexpr std::string_view kind = "items";

    std::string name;
    std::string description;
    std::string text;
    Tags tags;
    Formula weight = 10;
    Id<RarityDef> rarity;
    Id<SlotDef> slot;
    float price = 10;
    int copies = 1;
    Id<ModelDef> model;
    Id<SoundDef> sound;
    std::vector<PerkScale> levels{PerkScale{}};
    std::string last_level_text;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::tags>("tags", tags_meta), field<&S::weight>("weight", grantable_weight_meta),
            field<&S::model>("model", grantable_icon_meta), field<&S::rarity>("rarity", rarity_meta),
            field<&S::slot>("slot", slot_meta), field<&S::price>("price", card_price_meta),
            field<&S::copies>(
                "copies",
                {.min = 1,
                 .max = 999,
                 .help = "Above 1, it has one level, and its strength is the number of copies, which share a slot."}),
            field<&S::sound>("sound",
                             {.help = "Plays when it is taken, and when it triggers.", .part = ContentPart::assets}),
            field<&S::levels>("levels", {.help = "A row names only what changes.", .max_count = 20, .by_row = true}),
            field<&S::last_level_text>(
                "last_level_text",
                {.help = "What its last level adds, for its card. Write the rule itself with `self.level`.",
                 .part = ContentPart::text}));
    }
};

/// A small buff that a shrine gives to the whole party. It stacks like an upgrade.
struct PartyBuffDef {
    static constexpr std::string_view kind = "blessings";

    std::string name;
    std::string description;
    std::string text;
    Tags tags;
    Formula weight = 10;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(field<&S::name>("name", grantable_name_meta),
                                      field<&S::description>("description", grantable_description_meta),
                                      field<&S::text>("text", card_text_meta), field<&S::tags>("tags", tags_meta),
                                      field<&S::weight>("weight", grantable_weight_meta),
                                      field<&S::model>("model", grantable_icon_meta));
    }
};

/// A benefit and a drawback that apply to the whole party. A pact whose modifiers name a weapon is offered only to
/// those who hold that weapon.
struct PactDef {
    static constexpr std::string_view kind = "decrees";

    std::string name;
    std::string description;
    std::string text;
    std::string price_text;
    Tags tags;
    Formula weight = 10;
    std::vector<std::string> groups;
    Id<ModelDef> model;
    Perk benefit;
    Perk price;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta),
            field<&S::text>("text", card_text_meta),
            field<&S::price_text>("price_text", card_text_meta),
            field<&S::tags>("tags", tags_meta),
            field<&S::weight>("weight", grantable_weight_meta),
            field<&S::groups>("groups", {.help = "Decrees that share a group exclude each other.", .max_count = 8}),
            field<&S::model>("model", grantable_icon_meta),
            field<&S::benefit>("boon", {.help = "Its benefit.", .required = true}),
            field<&S::price>("price", {.help = "Its drawback: how it changes the rules.", .required = true}),
        };
    }
};

/// Makes a trait a set bonus.
struct CardSet {
    std::string tag;
    std::vector<int> thresholds;
    IntFormula held; ///< counts the different cards with the tag

    int level_for(int count) const {
        return static_cast<int>(std::ranges::count_if(thresholds, [count](int needed) { return count >= needed; }));
    }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::tag>("tag", {.help = "The tag of the set's cards.", .required = true}),
            field<&S::thresholds>("at", {.min = 1,
                                         .max = 99,
                                         .help = "How many different ones each level needs.",
                                         .max_count = 8,
                                         .required = true}),
            field<&S::held>("held", derived_lookup),
        };
    }
};

/// A perk that every player has without taking a card: a set bonus, a transformation or a rule of the game.
struct TraitDef {
    static constexpr std::string_view kind = "traits";

    std::string name;
    std::string description;
    std::string text;
    Tags tags;
    IntFormula level = 1;
    std::optional<CardSet> set;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", grantable_name_meta),
            field<&S::description>("description", grantable_description_meta), field<&S::text>("text", card_text_meta),
            field<&S::tags>("tags", tags_meta),
            field<&S::level>("level", {.min = 0,
                                       .max = max_trait_level,
                                       .help = "Its strength. At 0 it is not held, and none of it applies."}),
            field<&S::set>("set", {.help = "Replaces `level` with that of a set of cards, whose progress they show."}),
            field<&S::model>(
                "model", {.help = "Its icon. Without one, it is not shown to players.", .part = ContentPart::assets}));
    }
};

struct Ingredient {
    Id<WeaponDef> weapon;
    Id<ItemDef> item;
    int level = 1;
    bool consumed = true;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon", {.help = "Name a weapon or an item."}),
            field<&S::item>("item"),
            field<&S::level>("level", {.min = 1, .max = 20, .help = "The minimum level that it must have."}),
            field<&S::consumed>("consumed"),
        };
    }
};

/// An evolution recipe. One with two ingredients is completed by a chest. One with a single ingredient completes
/// automatically.
struct EvolutionDef {
    static constexpr std::string_view kind = "evolutions";

    Id<WeaponDef> result;
    std::vector<Ingredient> ingredients;
    Id<CharacterDef> character;
    int player_level = 1;
    BoolFormula when;

    bool is_automatic() const { return ingredients.size() == 1; }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::result>("result", {.help = "The weapon that it makes.", .required = true}),
            field<&S::ingredients>(
                "ingredients",
                {.help =
                     "The first is the weapon that the result replaces. A primary evolves only into an aimed weapon.",
                 .max_count = 2,
                 .required = true,
                 .indivisible = true}),
            field<&S::character>("character", {.help = "Only for this character."}),
            field<&S::player_level>("player_level", {.min = 1, .max = 1000, .help = "The minimum party level."}),
            field<&S::when>("when", {.help = "It is ready only while this holds too.", .inputs = reads::weapon}),
        };
    }
};

} // namespace totality
