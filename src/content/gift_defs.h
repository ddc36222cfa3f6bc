/// Defines the parts of a build other than weapons (upgrades, items, party buffs and pacts), and evolution recipes.
#pragma once

#include "content/perk.h"

#include <string>

namespace totality {

struct CharacterDef;
struct ModelDef;

constexpr About gift_name{.help = "What players call it.", .required = true};
constexpr About gift_description{.help = "A line for its card. What it does is added from the rest."};
constexpr About gift_weight{.min = 0, .max = 1e6, .help = "How often it is offered; 0 for never."};
constexpr About gift_icon{.help = "Its icon."};

/// An upgrade takes no slot. Its perk's strength is the number of times that it has been taken.
struct UpgradeDef {
    static constexpr std::string_view kind = "upgrades";

    std::string name;
    std::string description;
    float weight = 10;
    int stacks = 5;
    std::vector<Id<UpgradeDef>> requires_upgrades;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", gift_name), field<&S::description>("description", gift_description),
            field<&S::weight>("weight", gift_weight),
            field<&S::stacks>("stacks", {.min = 1, .max = 99, .help = "How many times it can be taken."}),
            field<&S::requires_upgrades>("requires",
                                         {.help = "Upgrades that must be held first.", .most = 8, .filled = true}),
            field<&S::model>("model", gift_icon));
    }
};

/// Multipliers on a perk's strength and on how often its triggers fire.
struct Potency {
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
    float weight = 10;
    Id<ModelDef> model;
    Id<SoundDef> sound;
    std::vector<Potency> levels{Potency{}};
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(
            field<&S::name>("name", gift_name), field<&S::description>("description", gift_description),
            field<&S::weight>("weight", gift_weight), field<&S::model>("model", gift_icon),
            field<&S::sound>("sound", {.help = "As it is taken, and as it acts."}),
            field<&S::levels>("levels", {.help = "A row names only what changes.", .most = 20, .by_row = true}));
    }
};

/// A small buff that a shrine gives to the whole party. It stacks like an upgrade.
struct BlessingDef {
    static constexpr std::string_view kind = "blessings";

    std::string name;
    std::string description;
    float weight = 10;
    Id<ModelDef> model;
    Perk perk;

    template <class S> static constexpr auto fields() {
        return with_inlined<&S::perk>(field<&S::name>("name", gift_name),
                                      field<&S::description>("description", gift_description),
                                      field<&S::weight>("weight", gift_weight), field<&S::model>("model", gift_icon));
    }
};

/// A benefit and a drawback that apply to the whole party. A pact whose modifiers name a weapon is offered only to
/// those who hold that weapon.
struct DecreeDef {
    static constexpr std::string_view kind = "decrees";

    std::string name;
    std::string description;
    float weight = 10;
    std::vector<std::string> groups;
    Id<ModelDef> model;
    Perk boon;
    Perk price;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", gift_name),
            field<&S::description>("description", gift_description),
            field<&S::weight>("weight", gift_weight),
            field<&S::groups>("groups", {.help = "Decrees that share a group exclude each other.", .most = 8}),
            field<&S::model>("model", gift_icon),
            field<&S::boon>("boon", {.help = "Its advantage.", .required = true}),
            field<&S::price>("price", {.help = "Its change to the rules.", .required = true}),
        };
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
            field<&S::level>("level", {.min = 1, .max = 5, .help = "The least that it must have."}),
            field<&S::consumed>("consumed"),
        };
    }
};

/// An evolution recipe. One with two ingredients is completed by a chest. One with a single ingredient, a character's
/// starter weapon, completes automatically.
struct EvolutionDef {
    static constexpr std::string_view kind = "evolutions";

    Id<WeaponDef> result;
    std::vector<Ingredient> ingredients;
    Id<CharacterDef> character;
    int player_level = 1;

    bool by_itself() const { return ingredients.size() == 1; }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::result>("result", {.help = "The weapon that it makes.", .required = true}),
            field<&S::ingredients>(
                "ingredients", {.help = "The first is the weapon whose place it takes.", .most = 2, .required = true}),
            field<&S::character>("character", {.help = "Only for this one."}),
            field<&S::player_level>("player_level", {.min = 1, .max = 1000, .help = "The least level of the party."}),
        };
    }
};

} // namespace totality
