#include "sim/progression/decrees.h"

namespace totality {
namespace {

const Build& party_build(const Dealer& dealer) {
    return dealer.players.front().build;
}

bool has_its_weapons(const DecreeDef& decree, const Dealer& dealer) {
    const auto held = [&](const WeaponModifier& modifier) {
        return !modifier.weapon || std::ranges::any_of(dealer.players, [&](const Player& player) {
            return holds_line_of(dealer.content, player.build, modifier.weapon);
        });
    };
    return std::ranges::all_of(decree.boon.weapon_modifiers, held);
}

bool keeps_slots(const Player& player, Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer) {
    Build& build = dealer.deck.trial = player.build;
    build.set(outgoing, 0);
    build.set(decree, 1);
    const Stats after = player_stats({dealer.content, build, &player.situation});
    const auto fits = [](int held, float slots, float before) {
        return slots >= std::min(static_cast<float>(held), before);
    };
    return fits(automatic_weapons(build), after.weapon_slots, player.stats.weapon_slots) &&
           fits(build.count<ItemDef>(), after.item_slots, player.stats.item_slots);
}

} // namespace

bool may_decree(Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer) {
    const DecreeDef& def = dealer.content.decrees[decree];
    bool clashes = false;
    party_build(dealer).each<DecreeDef>([&](Id<DecreeDef> active, int) {
        const bool shares_group =
            std::ranges::find_first_of(def.groups, dealer.content.decrees[active].groups) != def.groups.end();
        clashes = clashes || active == decree || (shares_group && Gift{active} != outgoing);
    });
    return !clashes && std::ranges::count(dealer.players.front().dues.banished, Gift{decree}) == 0 &&
           has_its_weapons(def, dealer) && std::ranges::all_of(dealer.players, [&](const Player& player) {
               return keeps_slots(player, decree, outgoing, dealer);
           });
}

bool has_room_for_decree(const Dealer& dealer) {
    return party_build(dealer).count<DecreeDef>() < dealer.content.rules().decrees.active;
}

void deal_decrees(std::vector<Gift>& cards, const Dealer& dealer) {
    dealer.deck.candidates.clear();
    dealer.consider<DecreeDef>(
        [&](Id<DecreeDef> id, const DecreeDef& def) { return may_decree(id, {}, dealer) ? def.weight : 0; });
    while (std::ssize(cards) < dealer.content.rules().decrees.offered) {
        const Gift card = dealer.draw([&](Gift decree) { return std::ranges::count(cards, decree) == 0; });
        if (!card) break;
        cards.push_back(card);
    }
    if (cards.empty() || has_room_for_decree(dealer)) return;
    if (const Gift blessing = draw_blessing(dealer)) cards.push_back(blessing);
}

bool grant_decree(Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer) {
    const bool has_place = outgoing ? party_build(dealer).has(outgoing) : has_room_for_decree(dealer);
    if (!has_place || !may_decree(decree, outgoing, dealer)) return false;
    for (Player& player : dealer.players) exchange(player, outgoing, decree, dealer.content);
    dealer.events.emplace_back(event::Gained{{}, decree});
    return true;
}

Gift draw_blessing(const Dealer& dealer) {
    dealer.deck.candidates.clear();
    dealer.consider<BlessingDef>([&](Id<BlessingDef> id, const BlessingDef& def) {
        return std::ranges::count(dealer.players.front().dues.banished, Gift{id}) == 0 ? def.weight : 0;
    });
    const Gift unheld = dealer.draw([&](Gift blessing) { return !party_build(dealer).has(blessing); });
    return unheld ? unheld : dealer.draw([](Gift) { return true; });
}

void grant_blessing(Gift blessing, const Dealer& dealer) {
    if (!blessing) return;
    for (Player& player : dealer.players) grant(player, blessing, dealer.content);
    dealer.events.emplace_back(event::Gained{{}, blessing});
}

void reward_capture(PlayerId captor, int captures, const Dealer& dealer) {
    if ((captures - 1) % dealer.content.rules().decrees.every == 0)
        ++dealer.players[captor.index].dues.decrees;
    else
        grant_blessing(draw_blessing(dealer), dealer);
}

} // namespace totality
