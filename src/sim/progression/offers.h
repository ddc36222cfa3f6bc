/// The cards of a level-up. Play waits while an offer is open.
#pragma once

#include "protocol/view.h"
#include "sim/players/player.h"

namespace totality {

struct Candidate {
    enum class Kind : std::uint8_t { new_weapon, weapon_level, upgrade };

    Card card;
    Kind kind = Kind::upgrade;
    float weight = 0;
    bool advances = false; ///< something already held
};

/// Opens an offer to the first living player who is owed one, if any is. The first card advances something held where
/// it can; the rest are of kinds not yet on offer where they can be. `candidates` is working space.
void open_offer(Offer& offer, std::span<const Player> players, const Content& content, Random& random,
                std::vector<Candidate>& candidates);

/// Grants the chosen card and closes the offer. A choice that is not on offer does nothing.
void take_card(Offer& offer, int choice, Player& player, const Content& content);

} // namespace totality
