/// Who has which seat of an online run. It changes only by frames, so every peer holds the same.
#pragma once

#include "core/tick.h"
#include "protocol/ids.h"
#include "relay/messages.h"

#include <vector>

namespace totality {

/// After a player has had an offer open for this long, the others may have a bot answer it.
constexpr Tick offer_timeout{20 * ticks_per_second};

struct RosterSeat {
    MemberId owner;               ///< null if a bot has the seat
    int local_index = 0;          ///< which of the owner's players this is
    bool was_played = false;      ///< by a person, so a newcomer takes the character over instead of replacing it
    Tick choosing_for;            ///< how long the present offer has been open
    bool is_auto_picking = false; ///< its time ran out, so a bot answers until the seat has no offer

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::owner>("owner"),
                          field<&S::local_index>("local", {.min = 0, .max = max_players - 1}),
                          field<&S::was_played>("played"), field<&S::choosing_for>("choosing_for"),
                          field<&S::is_auto_picking>("overruled")};
    }
};

struct Roster {
    std::vector<RosterSeat> seats; ///< one for each player of the run
    std::vector<MemberId> awaited; ///< were ready at the start, which waits for them
    Tick awaited_for;
    Tick until = max_tick_count; ///< the run stops here

    /// Null if that player has none.
    PlayerId seat_of(MemberId member, std::size_t local_index) const {
        for (std::size_t i = 0; i < seats.size(); ++i)
            if (seats[i].owner == member && seats[i].local_index == static_cast<int>(local_index))
                return PlayerId::at(i);
        return {};
    }
    /// In the order of the member's local players.
    std::vector<PlayerId> seats_of(MemberId member) const {
        std::vector<PlayerId> found;
        while (const PlayerId seat = seat_of(member, found.size())) found.push_back(seat);
        return found;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::seats>("seats"), field<&S::awaited>("awaited"),
                          field<&S::awaited_for>("awaited_for"), field<&S::until>("until")};
    }
};

} // namespace totality
