#include "sim/progression/cards.h"

namespace totality {
namespace {

constexpr int jackpot_bonus_cards = 2;

bool contains_card(const std::vector<GrantableId>& cards, GrantableId grantable) {
    return std::ranges::count(cards, grantable) > 0;
}

/// Lists everything that this build can gain a level of, and that the offer allows.
void list_candidates(CardPool& pool, const OfferDef& offer, const Build& build, const Player& player,
                     const Content& content) {
    const LevelRules& rules = content.rules().levels;
    const Loadout loadout{content, build, &player.facts};
    const BuildScope scope{loadout,
                           player.stats,
                           {.rerolls = player.pending_offers.rerolls, .purchases = player.pending_offers.purchases}};
    const auto weigh = [&](GrantableId card, const Formula& own_weight, bool levels_up, auto is_allowed) {
        const bool is_held = build.has(card);
        scope.subject.level = std::max(build.level_of(card), 1);
        float weight = levels_up && is_held ? rules.held_weight : own_weight(scope);
        if (const Id<RarityDef> rarity = rarity_of(content, card); rarity && !is_held && offer.rarities.empty())
            weight *= content.rarities[rarity].card_weight(scope);
        if ((weight <= 0 && !offer.weight) || contains_card(player.pending_offers.banished, card) ||
            !has_room_for(scope, card) || !is_allowed())
            return 0.0F;
        if (levels_up && weight > 0 && is_recipe_partner(content, build, card)) weight += rules.partner_weight;
        scope.subject.card = card;
        scope.subject.card_weight = weight;
        return !offer.when(scope) ? 0 : offer.weight ? (*offer.weight)(scope) : weight;
    };
    pool.clear();
    pool.add(content.weapons, [&](Id<WeaponDef> id, const WeaponDef& def) {
        // Each copy is offered as a new card is.
        return weigh(id, def.weight, def.copies == 1, [&] {
            return build.has(id) || (!(offer.weight && content.index.never_held_weapons[id.index]) &&
                                     !holds_weapon_or_evolution(content, build, id));
        });
    });
    pool.add(content.items, [&](Id<ItemDef> id, const ItemDef& def) {
        return weigh(id, def.weight, def.copies == 1, [] { return true; });
    });
    pool.add(content.upgrades, [&](Id<UpgradeDef> id, const UpgradeDef& def) {
        return weigh(id, def.weight, false, [&] {
            return std::ranges::all_of(def.requires_upgrades, [&](Id<UpgradeDef> needed) { return build.has(needed); });
        });
    });
}

bool fits_rarity(GrantableId card, Id<RarityDef> rolled, const Content& content) {
    return !rolled || !rarity_of(content, card) || rarity_of(content, card) == rolled;
}

/// Rolls only among the rarities that have a card left. Returns null if the offer has none, or none has.
Id<RarityDef> roll_rarity(const OfferDef& offer, const std::vector<GrantableId>& dealt, const Player& player,
                          const Content& content, const CardPool& pool, Random& random) {
    if (offer.rarities.empty()) return {};
    const Loadout loadout = player.loadout(content);
    const auto drawn = draw_weighted(random, offer.rarities, [&](Id<RarityDef> rarity) {
        const bool has_card = pool.has_any(
            [&](GrantableId card) { return !contains_card(dealt, card) && fits_rarity(card, rarity, content); });
        return has_card ? content.rarities[rarity].weight(BuildScope{loadout, player.stats}) : 0;
    });
    return drawn ? offer.rarities[*drawn] : Id<RarityDef>{};
}

DealtCard deal_card(const OfferDef& offer, const std::vector<GrantableId>& cards, const Player& player,
                    const Content& content, const OfferScratch& scratch, Random& random) {
    const Build& build = player.build;
    const Id<RarityDef> rolled = roll_rarity(offer, cards, player, content, scratch.pool, random);
    if (!rolled && !offer.rarities.empty()) return {};
    const auto advances = [&](GrantableId card) { return build.has(card) || is_recipe_partner(content, build, card); };
    const auto unshown = [&](GrantableId card) { return !contains_card(scratch.shown, card); };
    // A new weapon and a level of a held weapon count as different kinds of card.
    const auto kind_of = [&](GrantableId card) {
        return std::pair{card.kind(), card.as<WeaponDef>() && build.has(card)};
    };
    const auto new_kind = [&](GrantableId card) { return std::ranges::count(cards, kind_of(card), kind_of) == 0; };
    const auto draw = [&](auto... tests) {
        return scratch.pool.draw(random, [&](GrantableId card) {
            return !contains_card(cards, card) && fits_rarity(card, rolled, content) && (tests(card) && ...);
        });
    };

    GrantableId card;
    if (offer.guided && std::ranges::none_of(cards, advances)) {
        card = draw(unshown, advances);
        if (!card) card = draw(advances);
    }
    if (!card && offer.guided) card = draw(unshown, new_kind);
    if (!card) card = draw(unshown);
    if (!card) card = draw();
    const Id<RarityDef> own = rarity_of(content, card);
    const int levels = rolled && !own && card ? std::min(content.rarities[rolled].levels,
                                                         max_level_of(content, card) - build.level_of(card))
                                              : 1;
    return {card, {own ? own : rolled, levels}};
}

GrantableId ready_recipe(const Build& build, const Player& player, int level, const Content& content, Random& random,
                         CardPool& pool) {
    pool.clear();
    pool.add(content.evolutions, [&](Id<EvolutionDef>, const EvolutionDef& recipe) {
        return !recipe.is_automatic() && can_evolve(recipe, build, player, level, content) ? 1.0F : 0;
    });
    return pool.draw(random, [](GrantableId) { return true; });
}

} // namespace

const OfferDef& offer_def(Id<OfferDef> offer, const Content& content) {
    static const OfferDef level_up{.guided = true};
    return offer ? content.offers[offer] : level_up;
}

Id<OfferDef> level_offer_of(const StageDef& stage, const Content& content) {
    return stage.level_offer ? stage.level_offer : content.rules().levels.offer;
}

bool can_evolve(const EvolutionDef& recipe, const Build& build, const Player& player, int level,
                const Content& content) {
    const Loadout loadout{content, build, &player.facts};
    return is_recipe_ready(content, build, recipe, level) &&
           recipe.when(BuildScope{loadout, player.stats, {.weapon = recipe.ingredients.front().weapon}});
}

void deal_cards(Offer& offer, const Player& player, const Content& content, Random& random, OfferScratch& scratch,
                Deal deal) {
    const OfferDef& def = offer_def(offer.def, content);
    const Loadout loadout = player.loadout(content);
    const BuildScope scope{loadout, player.stats};
    int wanted = def.cards == 0 ? static_cast<int>(player.stats.choices) : def.cards(scope);
    if (def.extra_card != 0 && wanted < max_offer_cards) {
        const bool has_extra =
            deal == Deal::fresh ? random.chance(def.extra_card(scope)) : std::ssize(offer.cards) == wanted;
        wanted += has_extra ? 1 : 0;
    }
    list_candidates(scratch.pool, def, player.build, player, content);
    while (std::ssize(offer.cards) < wanted) {
        const DealtCard dealt = deal_card(def, offer.cards, player, content, scratch, random);
        if (!dealt.card) break;
        offer.cards.push_back(dealt.card);
        if (offer.def) offer.terms.push_back(dealt.terms);
    }
    if (offer.cards.empty()) offer.cards.emplace_back();
    if (offer.def) offer.terms.resize(offer.cards.size());
    scratch.shown.clear();
}

DealtCard draw_one_card(Id<OfferDef> offer, const Player& player, const Content& content, Random& random,
                        OfferScratch& scratch) {
    list_candidates(scratch.pool, content.offers[offer], player.build, player, content);
    return deal_card(content.offers[offer], {}, player, content, scratch, random);
}

void fill_chest(std::vector<GrantableId>& cards, int reward_count, const Player& player, int level,
                const Content& content, Random& random, OfferScratch& scratch) {
    const bool lucky = random.chance(content.rules().levels.jackpot_chance * player.stats.luck);
    Build& build = scratch.trial_build = player.build;
    bool evolved = false;
    while (std::ssize(cards) < std::min(reward_count + (lucky ? jackpot_bonus_cards : 0), max_offer_cards)) {
        GrantableId card = evolved ? GrantableId{} : ready_recipe(build, player, level, content, random, scratch.pool);
        evolved = evolved || card;
        if (!card) {
            list_candidates(scratch.pool, offer_def({}, content), build, player, content);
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
