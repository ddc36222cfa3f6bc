/// Shrine rewards: pacts and party buffs. They apply to the whole party, so every player's build has the same ones.
#pragma once

#include "sim/progression/offer_context.h"

namespace totality {

/// Whether the party may take a pact in place of `outgoing`, which may be null. The pact must not be active or
/// banished, or share a group with one that stays. The party must hold any weapon that it modifies, and nobody may end
/// up with more weapons or items than slots.
bool can_take_pact(Id<PactDef> pact, GrantableId outgoing, const OfferContext& context);

bool has_room_for_pact(const OfferContext& context);

/// Deals pacts that may be taken, plus a party buff if there is no room for another pact. May deal nothing.
void deal_pacts(std::vector<GrantableId>& cards, const OfferContext& context);

/// Checks again that the pact may be taken. Returns whether it was granted.
bool grant_pact(Id<PactDef> pact, GrantableId outgoing, const OfferContext& context);

/// Returns a null id if no party buff is available.
GrantableId draw_party_buff(const OfferContext& context);
void grant_party_buff(GrantableId buff, const OfferContext& context);

/// The first capture, and every Nth after it, queues a pact offer for the captor. The others grant a party buff
/// immediately.
void reward_capture(PlayerId captor, int captures, const OfferContext& context);

} // namespace totality
