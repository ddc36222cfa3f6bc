#include "sim/progression/cards.h"

namespace totality {
namespace {

constexpr int jackpot = 2;

bool among(const std::vector<Gift>& gifts, Gift gift) {
    return std::ranges::count(gifts, gift) > 0;
}

/// Lists everything that this build can gain a level of.
void list_candidates(const Build& build, const Player& player, const Dealer& dealer) {
    const Content& content = dealer.content;
    const LevelRules& rules = content.rules().levels;
    const auto may_rise = [&](Gift gift) {
        return build.level_of(gift) < top_level(content, gift) && !among(player.dues.banished, gift);
    };
    const auto slotted = [&](Gift gift, float weight, bool has_room) {
        if (!may_rise(gift)) return 0.0F;
        if (build.has(gift)) return rules.held_weight;
        return has_room && weight > 0 ? weight + (is_partner(content, build, gift) ? rules.partner_weight : 0) : 0;
    };

    dealer.deck.candidates.clear();
    dealer.consider<WeaponDef>([&](Id<WeaponDef> id, const WeaponDef& def) {
        const bool has_room = automatic_weapons(build) < static_cast<int>(player.stats.weapon_slots);
        return slotted(id, def.weight, has_room && def.weight > 0 && !holds_line_of(content, build, id));
    });
    dealer.consider<ItemDef>([&](Id<ItemDef> id, const ItemDef& def) {
        return slotted(id, def.weight, build.count<ItemDef>() < static_cast<int>(player.stats.item_slots));
    });
    dealer.consider<UpgradeDef>([&](Id<UpgradeDef> id, const UpgradeDef& def) {
        const bool unlocked =
            std::ranges::all_of(def.requires_upgrades, [&](Id<UpgradeDef> needed) { return build.has(needed); });
        return unlocked && may_rise(id) ? def.weight : 0;
    });
}

Gift deal_card(const std::vector<Gift>& cards, const Build& build, const Dealer& dealer) {
    const auto advances = [&](Gift card) { return build.has(card) || is_partner(dealer.content, build, card); };
    const auto unshown = [&](Gift card) { return !among(dealer.deck.shown, card); };
    // A new weapon and a level of a held weapon count as different kinds of card.
    const auto kind_of = [&](Gift card) { return std::pair{card.kind(), card.as<WeaponDef>() && build.has(card)}; };
    const auto new_kind = [&](Gift card) { return std::ranges::count(cards, kind_of(card), kind_of) == 0; };
    const auto draw = [&](auto... tests) {
        return dealer.draw([&](Gift card) { return !among(cards, card) && (tests(card) && ...); });
    };

    Gift card;
    if (std::ranges::none_of(cards, advances)) {
        card = draw(unshown, advances);
        if (!card) card = draw(advances);
    }
    if (!card) card = draw(unshown, new_kind);
    if (!card) card = draw(unshown);
    return card ? card : draw();
}

Gift ready_recipe(const Build& build, const Dealer& dealer) {
    dealer.deck.candidates.clear();
    dealer.consider<EvolutionDef>([&](Id<EvolutionDef>, const EvolutionDef& recipe) {
        return !recipe.by_itself() && is_ready(dealer.content, build, recipe, dealer.level) ? 1.0F : 0;
    });
    return dealer.draw([](Gift) { return true; });
}

} // namespace

void deal_cards(std::vector<Gift>& cards, const Player& player, const Dealer& dealer) {
    list_candidates(player.build, player, dealer);
    while (std::ssize(cards) < static_cast<int>(player.stats.choices)) {
        const Gift card = deal_card(cards, player.build, dealer);
        if (!card) break;
        cards.push_back(card);
    }
    if (cards.empty()) cards.emplace_back();
    dealer.deck.shown.clear();
}

void fill_chest(std::vector<Gift>& cards, int gifts, const Player& player, const Dealer& dealer) {
    const bool lucky = dealer.random.chance(dealer.content.rules().levels.jackpot_chance * player.stats.luck);
    Build& build = dealer.deck.trial = player.build;
    bool evolved = false;
    while (std::ssize(cards) < std::min(gifts + (lucky ? jackpot : 0), most_cards)) {
        Gift card = evolved ? Gift{} : ready_recipe(build, dealer);
        evolved = evolved || card;
        if (!card) {
            list_candidates(build, player, dealer);
            card = dealer.draw([&](Gift held) { return build.has(held); });
        }
        if (!card) break;
        add_to(build, card, dealer.content);
        cards.push_back(card);
    }
    if (cards.empty()) cards.emplace_back();
}

Charges charges_of(const Player& player, int level, const LevelRules& rules) {
    const auto left = [level](float stat, int every, int spent) {
        return std::max(static_cast<int>(stat) + (every > 0 ? level / every : 0) - spent, 0);
    };
    const Charges& spent = player.dues.spent;
    return {left(player.stats.rerolls, rules.reroll_every, spent.rerolls),
            left(player.stats.skips, rules.skip_every, spent.skips),
            left(player.stats.banishes, rules.banish_every, spent.banishes)};
}

} // namespace totality
