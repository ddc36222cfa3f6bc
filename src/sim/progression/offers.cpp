#include "sim/progression/offers.h"

namespace totality {
namespace {

void list_candidates(const Player& player, const Content& content, std::vector<Candidate>& candidates) {
    const LevelRules& rules = content.rules().levels;
    const bool free_slot = std::ssize(player.weapons) - 1 < rules.weapon_slots;
    candidates.clear();
    for (std::size_t i = 0; i < content.weapons.size(); ++i) {
        const auto id = Id<WeaponDef>::at(i);
        const int level = level_of(player, id);
        if (level == 0 && free_slot)
            candidates.push_back({{.weapon = id}, Candidate::Kind::new_weapon, content.weapons[id].weight});
        else if (level > 0 && level < std::ssize(content.weapons[id].levels))
            candidates.push_back({{.weapon = id}, Candidate::Kind::weapon_level, rules.held_weight, true});
    }
    for (std::size_t i = 0; i < content.upgrades.size(); ++i) {
        const UpgradeDef& upgrade = content.upgrades.defs[i];
        const bool unlocked = std::ranges::all_of(
            upgrade.requires_upgrades, [&](Id<UpgradeDef> needed) { return player.stacks[needed.index] > 0; });
        if (unlocked && player.stacks[i] < upgrade.stacks)
            candidates.push_back(
                {{.upgrade = Id<UpgradeDef>::at(i)}, Candidate::Kind::upgrade, upgrade.weight, player.stacks[i] > 0});
    }
}

} // namespace

void open_offer(Offer& offer, std::span<const Player> players, const Content& content, Random& random,
                std::vector<Candidate>& candidates) {
    const auto owed =
        std::ranges::find_if(players, [](const Player& player) { return player.choices_owed > 0 && player.alive(); });
    if (offer.player || owed == players.end()) return;
    offer.player = PlayerId::at(owed - players.begin());
    ++offer.serial;
    list_candidates(*owed, content, candidates);

    std::array<bool, 3> kind_offered{};
    while (std::ssize(offer.cards) < static_cast<int>(owed->stats.choices)) {
        auto drawn = draw_weighted(random, candidates, [&](const Candidate& candidate) {
            const bool preferred =
                offer.cards.empty() ? candidate.advances : !kind_offered[static_cast<std::size_t>(candidate.kind)];
            return preferred ? candidate.weight : 0;
        });
        if (!drawn)
            drawn = draw_weighted(random, candidates, [](const Candidate& candidate) { return candidate.weight; });
        if (!drawn) break;

        Candidate& candidate = candidates[*drawn];
        offer.cards.push_back(candidate.card);
        kind_offered[static_cast<std::size_t>(candidate.kind)] = true;
        candidate.weight = 0;
    }
    if (offer.cards.empty()) offer.cards.emplace_back();
}

void take_card(Offer& offer, int choice, Player& player, const Content& content) {
    if (choice < 0 || choice >= std::ssize(offer.cards)) return;
    const Card card = offer.cards[choice];
    if (card.weapon)
        grant(player, card.weapon, content);
    else if (card.upgrade)
        grant(player, card.upgrade, content);
    else
        heal(player, content.rules().levels.rest_heal * player.stats.health);
    --player.choices_owed;
    offer.player = {};
    offer.cards.clear();
}

} // namespace totality
