/// Defines offers of cards and shops, the rarities that they roll, and kinds of inventory slot.
#pragma once

#include "content/defs/formula_inputs.h"
#include "content/defs/grantable_id.h"
#include "content/defs/stats.h"
#include "core/color.h"

namespace totality {

struct VariableDef;

struct RarityDef {
    static constexpr std::string_view kind = "rarities";

    std::string name;
    Formula weight = 10;
    Formula card_weight = 1;
    int levels = 1;
    Formula price = 1;
    Color color = rgb(0xFFD27A);

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "The name shown on cards.", .required = true, .part = ContentPart::text}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6, .help = "How often it is rolled."}),
            field<&S::card_weight>(
                "card_weight",
                {.min = 0,
                 .max = 1e6,
                 .help = "In an offer that rolls no rarities, multiplies the weight of a new card that has this one."}),
            field<&S::levels>(
                "levels",
                {.min = 1,
                 .max = 99,
                 .help = "The levels that a card with no rarity of its own gives when it is dealt at this one."}),
            field<&S::price>("price", {.min = 0, .max = 1e6, .help = "Multiplies a card's price."}),
            field<&S::color>("color", asset_field),
        };
    }
};

/// A limit on how many weapons or items of one sort can be held. They do not count toward the ordinary slots.
struct SlotDef {
    static constexpr std::string_view kind = "slots";

    std::string name;
    IntFormula count = 1;
    bool swaps = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "The name shown on cards.", .required = true, .part = ContentPart::text}),
            field<&S::count>("count", {.min = 0, .max = 999}),
            field<&S::swaps>("swaps",
                             {.help = "When it is full, a new card is still offered, and replaces one that is held."}),
        };
    }
};

/// What a price is paid in, unless it names a variable.
enum class BuiltInCurrency : std::uint8_t { coins, health, mana };

constexpr auto names_of(BuiltInCurrency /*tag*/) {
    return names("coins", "health", "mana");
}

struct Currency {
    Id<VariableDef> variable;
    BuiltInCurrency built_in = BuiltInCurrency::coins;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::variable>(
                "variable",
                {.help = "A player's, the run's or the profile's. `currency = \"ID\"` is short for this key.",
                 .shorthand = true}),
            field<&S::built_in>("built_in",
                                {.help = "Used if there is no variable. Paying in health never takes the last point."}),
        };
    }
};

constexpr FieldMeta rarity_meta{.help = "An offer that rolls rarities deals it only at this one."};
constexpr FieldMeta slot_meta{.help = "The kind of slot that it takes, instead of an ordinary one."};
constexpr FieldMeta card_price_meta{
    .min = 0, .max = max_amount, .help = "A shop's `price` reads this as `card.price`."};

/// A choice among weapons, items and upgrades. The ordinary level-up is one that is guided, with no other key set.
struct OfferDef {
    static constexpr std::string_view kind = "offers";

    std::string name;
    IntFormula cards = 0;
    Formula extra_card = 0;
    BoolFormula when;
    std::optional<Formula> weight;
    std::vector<Id<RarityDef>> rarities;
    bool guided = false;
    bool shop = false;
    Currency currency;
    std::optional<IntFormula> price;
    std::optional<IntFormula> reroll_price;
    std::optional<IntFormula> sell_price;
    bool locks = false;
    IntFormula purchases = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "Its heading.", .part = ContentPart::text}),
            field<&S::cards>(
                "cards",
                {.min = 0, .max = max_offer_cards, .help = "How many are dealt; 0 for the player's `choices` stat."}),
            field<&S::extra_card>("extra_card", {.min = 0, .max = 1, .help = "The chance of one more."}),
            field<&S::when>("when", {.help = "Only cards for which this holds, such as `card.items`.",
                                     .inputs = reads::card | reads::offer}),
            field<&S::weight>(
                "weight",
                {.min = 0,
                 .max = 1e9,
                 .help =
                     "Replaces each card's usual weight, which is `card.weight`. It can "
                     "offer one whose own weight is 0, except a weapon that is only cast, thrown or shot by enemies.",
                 .inputs = reads::card | reads::offer}),
            field<&S::rarities>("rarities",
                                {.help = "One is rolled for each card.", .max_count = 16, .non_null = true}),
            field<&S::guided>("guided", {.help = "One card improves the build if any can, and the others are of "
                                                 "different kinds, as in the ordinary level-up."}),
            field<&S::shop>("shop",
                            {.group = "Shop", .help = "Cards have prices, and it stays open until the player leaves."}),
            field<&S::currency>("currency"),
            field<&S::price>("price",
                             {.min = 0,
                              .max = max_amount,
                              .help = "Of each card, before its rarity multiplies it. If not given, `card.price`.",
                              .inputs = reads::card | reads::offer | reads::world}),
            field<&S::reroll_price>("reroll_price", {.min = 0,
                                                     .max = max_amount,
                                                     .help = "If given, it can be rerolled for this price. An offer "
                                                             "that is not a shop uses the player's free rerolls first.",
                                                     .inputs = reads::offer}),
            field<&S::sell_price>("sell_price", {.min = 0,
                                                 .max = max_amount,
                                                 .help = "If given, it buys held cards for this, where it is above 0.",
                                                 .inputs = reads::card | reads::offer}),
            field<&S::locks>(
                "locks",
                {.help =
                     "A card can be locked, which keeps it and its price through rerolls and until the next visit."}),
            field<&S::purchases>("purchases",
                                 {.min = 0, .max = 1000, .help = "It closes after this many; 0 for no limit."}),
        };
    }
};

} // namespace totality
