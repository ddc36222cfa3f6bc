/// What shrines give. Decrees and blessings bind the whole party, so every player's build holds the same ones.
#pragma once

#include "sim/progression/dealer.h"

namespace totality {

/// Whether the party may take a Decree in place of `outgoing`, which may be none. It is not active and shares no group
/// with one that stays; a doctrine's weapon is held; and nobody is left with more than their slots allow.
bool may_decree(Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer);

bool has_room_for_decree(const Dealer& dealer);

/// Decrees that may be taken; and with no room for another, a blessing. There may be none.
void deal_decrees(std::vector<Gift>& cards, const Dealer& dealer);

/// Checks again, and returns whether it was granted.
bool grant_decree(Id<DecreeDef> decree, Gift outgoing, const Dealer& dealer);

/// None where content has none.
Gift draw_blessing(const Dealer& dealer);
void grant_blessing(Gift blessing, const Dealer& dealer);

/// The first capture, and every so many after, owes the captor an offer of Decrees. The others bless at once.
void reward_capture(PlayerId captor, int captures, const Dealer& dealer);

} // namespace totality
