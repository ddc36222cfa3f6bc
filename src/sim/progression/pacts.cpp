#include "sim/progression/pacts.h"

#include "sim/players/player_stats.h"

namespace totality {
namespace {

const Build& party_build(std::span<const Player> players) {
    return players.front().build;
}

float party_weight(const Formula& weight, std::span<const Player> players, const Content& content) {
    const Loadout loadout = players.front().loadout(content);
    return weight(BuildScope{loadout, players.front().stats});
}

bool party_has_pact_weapons(const PactDef& pact, std::span<const Player> players, const Content& content) {
    const auto held = [&](const WeaponModifier& modifier) {
        return !modifier.weapon || std::ranges::any_of(players, [&](const Player& player) {
            return holds_weapon_or_evolution(content, player.build, modifier.weapon);
        });
    };
    return std::ranges::all_of(pact.benefit.weapon_modifiers, held);
}

bool fits_slots_with_pact(const Player& player, Id<PactDef> pact, GrantableId outgoing, const Content& content,
                          Build& trial_build) {
    Build& build = trial_build = player.build;
    build.set(outgoing, 0);
    build.set(pact, 1);
    const Stats after = player_stats({content, build, &player.facts});
    const auto fits = [](int held, float slots, float before) {
        return slots >= std::min(static_cast<float>(held), before);
    };
    return fits(slots_used<WeaponDef>(content, build), after.weapon_slots, player.stats.weapon_slots) &&
           fits(slots_used<ItemDef>(content, build), after.item_slots, player.stats.item_slots);
}

} // namespace

bool can_take_pact(Id<PactDef> pact, GrantableId outgoing, std::span<const Player> players, const Content& content,
                   Build& trial_build) {
    const PactDef& def = content.pacts[pact];
    bool clashes = false;
    party_build(players).each<PactDef>([&](Id<PactDef> active, int) {
        const bool shares_group =
            std::ranges::find_first_of(def.groups, content.pacts[active].groups) != def.groups.end();
        clashes = clashes || active == pact || (shares_group && GrantableId{active} != outgoing);
    });
    return !clashes && std::ranges::count(players.front().pending_offers.banished, GrantableId{pact}) == 0 &&
           party_has_pact_weapons(def, players, content) && std::ranges::all_of(players, [&](const Player& player) {
               return fits_slots_with_pact(player, pact, outgoing, content, trial_build);
           });
}

bool has_room_for_pact(std::span<const Player> players, const Content& content) {
    return party_build(players).count<PactDef>() < content.rules().pacts.active;
}

void deal_pacts(std::vector<GrantableId>& cards, std::span<const Player> players, const Content& content,
                Random& random, OfferScratch& scratch) {
    CardPool& pool = scratch.pool;
    pool.clear();
    pool.add(content.pacts, [&](Id<PactDef> id, const PactDef& def) {
        return can_take_pact(id, {}, players, content, scratch.trial_build) ? party_weight(def.weight, players, content)
                                                                            : 0;
    });
    while (std::ssize(cards) < content.rules().pacts.offered) {
        const GrantableId card =
            pool.draw(random, [&](GrantableId pact) { return std::ranges::count(cards, pact) == 0; });
        if (!card) break;
        cards.push_back(card);
    }
    if (cards.empty() || has_room_for_pact(players, content)) return;
    if (const GrantableId buff = draw_party_buff(players, content, random, pool)) cards.push_back(buff);
}

bool grant_pact(std::span<Player> players, Id<PactDef> pact, GrantableId outgoing, const Content& content,
                Events& events, Build& trial_build) {
    const bool has_room = outgoing ? party_build(players).has(outgoing) : has_room_for_pact(players, content);
    if (!has_room || !can_take_pact(pact, outgoing, players, content, trial_build)) return false;
    for (Player& player : players) replace_grantable(player, outgoing, pact, content);
    events.emplace_back(event::Granted{{}, pact});
    return true;
}

GrantableId draw_party_buff(std::span<const Player> players, const Content& content, Random& random, CardPool& pool) {
    pool.clear();
    pool.add(content.party_buffs, [&](Id<PartyBuffDef> id, const PartyBuffDef& def) {
        return std::ranges::count(players.front().pending_offers.banished, GrantableId{id}) == 0
                   ? party_weight(def.weight, players, content)
                   : 0;
    });
    const GrantableId unheld = pool.draw(random, [&](GrantableId buff) { return !party_build(players).has(buff); });
    return unheld ? unheld : pool.draw(random, [](GrantableId) { return true; });
}

void grant_party_buff(std::span<Player> players, GrantableId buff, const Content& content, Events& events) {
    if (!buff) return;
    for (Player& player : players) grant(player, buff, content);
    events.emplace_back(event::Granted{{}, buff});
}

void reward_capture(std::span<Player> players, PlayerId captor, int captures, const Content& content, Random& random,
                    Events& events, CardPool& pool) {
    if ((captures - 1) % content.rules().pacts.every == 0)
        ++players[captor.index].pending_offers.pacts;
    else
        grant_party_buff(players, draw_party_buff(players, content, random, pool), content, events);
}

} // namespace totality
