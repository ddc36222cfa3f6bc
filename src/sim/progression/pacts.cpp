#include "sim/progression/pacts.h"

namespace totality {
namespace {

const Build& party_build(const OfferContext& context) {
    return context.players.front().build;
}

bool party_has_pact_weapons(const PactDef& pact, const OfferContext& context) {
    const auto held = [&](const WeaponModifier& modifier) {
        return !modifier.weapon || std::ranges::any_of(context.players, [&](const Player& player) {
            return holds_weapon_or_evolution(context.content, player.build, modifier.weapon);
        });
    };
    return std::ranges::all_of(pact.benefit.weapon_modifiers, held);
}

bool fits_slots_with_pact(const Player& player, Id<PactDef> pact, GrantableId outgoing, const OfferContext& context) {
    Build& build = context.scratch.trial_build = player.build;
    build.set(outgoing, 0);
    build.set(pact, 1);
    const Stats after = player_stats({context.content, build, &player.conditions});
    const auto fits = [](int held, float slots, float before) {
        return slots >= std::min(static_cast<float>(held), before);
    };
    return fits(automatic_weapon_count(build), after.weapon_slots, player.stats.weapon_slots) &&
           fits(build.count<ItemDef>(), after.item_slots, player.stats.item_slots);
}

} // namespace

bool can_take_pact(Id<PactDef> pact, GrantableId outgoing, const OfferContext& context) {
    const PactDef& def = context.content.pacts[pact];
    bool clashes = false;
    party_build(context).each<PactDef>([&](Id<PactDef> active, int) {
        const bool shares_group =
            std::ranges::find_first_of(def.groups, context.content.pacts[active].groups) != def.groups.end();
        clashes = clashes || active == pact || (shares_group && GrantableId{active} != outgoing);
    });
    return !clashes && std::ranges::count(context.players.front().pending_offers.banished, GrantableId{pact}) == 0 &&
           party_has_pact_weapons(def, context) && std::ranges::all_of(context.players, [&](const Player& player) {
               return fits_slots_with_pact(player, pact, outgoing, context);
           });
}

bool has_room_for_pact(const OfferContext& context) {
    return party_build(context).count<PactDef>() < context.content.rules().pacts.active;
}

void deal_pacts(std::vector<GrantableId>& cards, const OfferContext& context) {
    context.scratch.candidates.clear();
    context.add_candidates<PactDef>(
        [&](Id<PactDef> id, const PactDef& def) { return can_take_pact(id, {}, context) ? def.weight : 0; });
    while (std::ssize(cards) < context.content.rules().pacts.offered) {
        const GrantableId card = context.draw([&](GrantableId pact) { return std::ranges::count(cards, pact) == 0; });
        if (!card) break;
        cards.push_back(card);
    }
    if (cards.empty() || has_room_for_pact(context)) return;
    if (const GrantableId buff = draw_party_buff(context)) cards.push_back(buff);
}

bool grant_pact(Id<PactDef> pact, GrantableId outgoing, const OfferContext& context) {
    const bool has_room = outgoing ? party_build(context).has(outgoing) : has_room_for_pact(context);
    if (!has_room || !can_take_pact(pact, outgoing, context)) return false;
    for (Player& player : context.players) replace_grantable(player, outgoing, pact, context.content);
    context.events.emplace_back(event::Granted{{}, pact});
    return true;
}

GrantableId draw_party_buff(const OfferContext& context) {
    context.scratch.candidates.clear();
    context.add_candidates<PartyBuffDef>([&](Id<PartyBuffDef> id, const PartyBuffDef& def) {
        return std::ranges::count(context.players.front().pending_offers.banished, GrantableId{id}) == 0 ? def.weight
                                                                                                         : 0;
    });
    const GrantableId unheld = context.draw([&](GrantableId buff) { return !party_build(context).has(buff); });
    return unheld ? unheld : context.draw([](GrantableId) { return true; });
}

void grant_party_buff(GrantableId buff, const OfferContext& context) {
    if (!buff) return;
    for (Player& player : context.players) grant(player, buff, context.content);
    context.events.emplace_back(event::Granted{{}, buff});
}

void reward_capture(PlayerId captor, int captures, const OfferContext& context) {
    if ((captures - 1) % context.content.rules().pacts.every == 0)
        ++context.players[captor.index].pending_offers.pacts;
    else
        grant_party_buff(draw_party_buff(context), context);
}

} // namespace totality
