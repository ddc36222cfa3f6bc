/// Shrine rewards: pacts and party buffs. They apply to the whole party, so every player's build has the same ones.
#pragma once

#include "sim/progression/dealer.h"

namespace totality {

/// Whether the party may take a pact in place of `outgoing`, which may be null. The pact must not be active or
/// banished, or share a group with one that stays. The party must hold any weapon that it modifies, and nobody may end
/// up with more weapons or items than slots.
bool may_decree(Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer);

bool has_room_for_decree(const Dealer& dealer);

/// Deals pacts that may be taken, plus a party buff if there is no room for another pact. May deal nothing.
void deal_decrees(std::vector<Gift>& cards, const Dealer& dealer);

/// Checks again that the pact may be taken. Returns whether it was granted.
bool grant_decree(Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer);

/// Returns a null id if no party buff is available.
Gift draw_blessing(const Dealer& dealer);
void grant_blessing(Gift blessing, const Dealer& dealer);

/// The first capture, and every Nth after it, queues a pact offer for the captor. The others grant a party buff
/// immediately.
void reward_capture(PlayerId captor, int captures, const Dealer& dealer);

} // namespace totality
