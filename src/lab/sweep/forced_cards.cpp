#include "lab/sweep/forced_cards.h"

namespace totality {
namespace {

constexpr std::string_view build_prefix = "build:";

/// The player starts with it, and the bot levels it up whenever it is offered. A pact that modifies a specific weapon
/// also grants that weapon.
void force_card(GrantableId card, Arm& arm) {
    const auto give = [&](GrantableId one) {
        arm.config.starting_items.set(one, std::max(arm.config.starting_items.level_of(one), 1));
    };
    give(card);
    arm.forced.push_back(card);
    arm.bot_config.card_priority.push_back(card);
    if (const auto pact = card.as<PactDef>())
        for (const WeaponModifier& modifier : arm.content->pacts[pact].benefit.weapon_modifiers)
            if (modifier.weapon) give(modifier.weapon);
}

/// No other weapon or item is offered, except those that the character starts with.
void restrict_to_build(const std::vector<GrantableId>& cards, Arm& arm) {
    each_grantable(*arm.content, [&](GrantableId card) {
        if ((card.as<WeaponDef>() || card.as<ItemDef>()) && std::ranges::count(cards, card) == 0 &&
            (!card.as<WeaponDef>() || arm.content->weapons[card.as<WeaponDef>()].weight.can_be_positive()))
            arm.config.locked.push_back(card);
    });
}

template <class Def> void force_one_of(const Catalog<Def>& catalog, Random& random, Arm& arm) {
    const Build own = starting_build(*arm.content, arm.config.characters.front());
    std::vector<GrantableId> candidates;
    for (std::size_t i = 0; i < catalog.size(); ++i)
        if (const GrantableId card = Id<Def>::at(i); catalog.defs[i].weight.can_be_positive() && !own.has(card) &&
                                                     !arm.config.starting_items.has(card) &&
                                                     std::ranges::count(arm.config.banned, card) == 0)
            candidates.push_back(card);
    if (!candidates.empty()) force_card(candidates[random.below(static_cast<int>(candidates.size()))], arm);
}

} // namespace

bool names_one_card(std::string_view value) {
    return value != "none" && value != random_cards && value.find_first_of("+:") == std::string_view::npos;
}

void force_cards(std::string_view value, Arm& arm) {
    if (value == "none" || value == random_cards) return;
    const bool is_build = value.starts_with(build_prefix);
    std::vector<GrantableId> cards;
    for (std::size_t begin = is_build ? build_prefix.size() : 0; begin <= value.size();) {
        const std::size_t end = std::min(value.find('+', begin), value.size());
        cards.push_back(require_grantable(*arm.content, std::string{value.substr(begin, end - begin)}));
        begin = end + 1;
    }
    if (is_build) return restrict_to_build(cards, arm);
    for (const GrantableId card : cards) force_card(card, arm);
}

void force_random_cards(Arm& arm) {
    const Content& content = *arm.content;
    Random random = random_stream(arm.config.seed, content.characters.id_of(arm.config.characters.front()));
    force_one_of(content.weapons, random, arm);
    force_one_of(content.items, random, arm);
    force_one_of(content.items, random, arm);
    force_one_of(content.pacts, random, arm);
}

} // namespace totality
