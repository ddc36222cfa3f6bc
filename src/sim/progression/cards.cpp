#include "sim/progression/cards.h"

namespace totality {
namespace {

constexpr int jackpot_bonus_cards = 2;

bool contains_card(const std::vector<GrantableId>& cards, GrantableId grantable) {
    return std::ranges::count(cards, grantable) > 0;
}

/// Lists everything that this build can gain a level of.
void list_candidates(CardPool& pool, const Build& build, const Player& player, const Content& content) {
    const LevelRules& rules = content.rules().levels;
    const auto can_level_up = [&](GrantableId grantable) {
        return build.level_of(grantable) < max_level_of(content, grantable) &&
               !contains_card(player.pending_offers.banished, grantable);
    };
    const auto slotted = [&](GrantableId grantable, float weight, bool has_room) {
        if (!can_level_up(grantable)) return 0.0F;
        if (build.has(grantable)) return rules.held_weight;
        return has_room && weight > 0
                   ? weight + (is_recipe_partner(content, build, grantable) ? rules.partner_weight : 0)
                   : 0;
    };

    pool.clear();
    pool.add(content.weapons, [&](Id<WeaponDef> id, const WeaponDef& def) {
        const bool has_room = automatic_weapon_count(build) < static_cast<int>(player.stats.weapon_slots);
        return slotted(id, def.weight, has_room && def.weight > 0 && !holds_weapon_or_evolution(content, build, id));
    });
    pool.add(content.items, [&](Id<ItemDef> id, const ItemDef& def) {
        return slotted(id, def.weight, build.count<ItemDef>() < static_cast<int>(player.stats.item_slots));
    });
    pool.add(content.upgrades, [&](Id<UpgradeDef> id, const UpgradeDef& def) {
        const bool unlocked =
            std::ranges::all_of(def.requires_upgrades, [&](Id<UpgradeDef> needed) { return build.has(needed); });
        return unlocked && can_level_up(id) ? def.weight : 0;
    });
}

GrantableId deal_card(const std::vector<GrantableId>& cards, const Build& build, const Content& content,
                      const OfferScratch& scratch, Random& random) {
    const auto advances = [&](GrantableId card) { return build.has(card) || is_recipe_partner(content, build, card); };
    const auto unshown = [&](GrantableId card) { return !contains_card(scratch.shown, card); };
    // A new weapon and a level of a held weapon count as different kinds of card.
    const auto kind_of = [&](GrantableId card) {
        return std::pair{card.kind(), card.as<WeaponDef>() && build.has(card)};
    };
    const auto new_kind = [&](GrantableId card) { return std::ranges::count(cards, kind_of(card), kind_of) == 0; };
    const auto draw = [&](auto... tests) {
        return scratch.pool.draw(random,
                                 [&](GrantableId card) { return !contains_card(cards, card) && (tests(card) && ...); });
    };

    GrantableId card;
    if (std::ranges::none_of(cards, advances)) {
        card = draw(unshown, advances);
        if (!card) card = draw(advances);
    }
    if (!card) card = draw(unshown, new_kind);
    if (!card) card = draw(unshown);
    return card ? card : draw();
}

GrantableId ready_recipe(const Build& build, int level, const Content& content, Random& random, CardPool& pool) {
    pool.clear();
    pool.add(content.evolutions, [&](Id<EvolutionDef>, const EvolutionDef& recipe) {
        return !recipe.is_automatic() && is_recipe_ready(content, build, recipe, level) ? 1.0F : 0;
    });
    return pool.draw(random, [](GrantableId) { return true; });
}

} // namespace

void deal_cards(std::vector<GrantableId>& cards, const Player& player, const Content& content, Random& random,
                OfferScratch& scratch) {
    list_candidates(scratch.pool, player.build, player, content);
    while (std::ssize(cards) < static_cast<int>(player.stats.choices)) {
        const GrantableId card = deal_card(cards, player.build, content, scratch, random);
        if (!card) break;
        cards.push_back(card);
    }
    if (cards.empty()) cards.emplace_back();
    scratch.shown.clear();
}

void fill_chest(std::vector<GrantableId>& cards, int reward_count, const Player& player, int level,
                const Content& content, Random& random, OfferScratch& scratch) {
    const bool lucky = random.chance(content.rules().levels.jackpot_chance * player.stats.luck);
    Build& build = scratch.trial_build = player.build;
    bool evolved = false;
    while (std::ssize(cards) < std::min(reward_count + (lucky ? jackpot_bonus_cards : 0), max_offer_cards)) {
        GrantableId card = evolved ? GrantableId{} : ready_recipe(build, level, content, random, scratch.pool);
        evolved = evolved || card;
        if (!card) {
            list_candidates(scratch.pool, build, player, content);
            card = scratch.pool.draw(random, [&](GrantableId held) { return build.has(held); });
        }
        if (!card) break;
        add_to_build(build, card, content);
        cards.push_back(card);
    }
    if (cards.empty()) cards.emplace_back();
}

OfferCharges charges_of(const Player& player, int level, const LevelRules& rules) {
    const auto remaining = [level](float stat, int every, int spent) {
        return std::max(static_cast<int>(stat) + (every > 0 ? level / every : 0) - spent, 0);
    };
    const OfferCharges& spent = player.pending_offers.spent;
    return {remaining(player.stats.rerolls, rules.reroll_every, spent.rerolls),
            remaining(player.stats.skips, rules.skip_every, spent.skips),
            remaining(player.stats.banishes, rules.banish_every, spent.banishes)};
}

} // namespace totality
