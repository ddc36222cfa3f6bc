/// The seats of a run that are played or watched on this machine. They decide what the camera frames, where sounds are
/// heard from, and whose injuries shake the screen.
#pragma once

#include "protocol/view.h"

#include <span>

namespace totality {

/// One to `max_players` seats, in the order of the machine's inputs. Local player N need not sit in seat N.
class LocalPlayers {
public:
    explicit LocalPlayers(PlayerId primary = PlayerId::at(0)) : seats_{primary} {}

    /// There must be at least one.
    explicit LocalPlayers(std::span<const PlayerId> seats) : count_(seats.size()) {
        std::ranges::copy(seats, seats_.begin());
    }

    /// Every seat, in order, as in a run that no other machine shares.
    static LocalPlayers all(std::size_t player_count) {
        LocalPlayers local;
        while (local.size() < player_count) local.add(PlayerId::at(local.size()));
        return local;
    }

    void add(PlayerId seat) { seats_.at(count_++) = seat; }

    /// The player who has the keyboard, the mouse and the shoulder camera.
    PlayerId primary() const { return seats_.front(); }
    const PlayerView& primary_in(const View& view) const { return view.players[primary().index]; }

    std::span<const PlayerId> seats() const { return {seats_.data(), count_}; }
    std::size_t size() const { return count_; }
    bool contains(PlayerId seat) const { return index_of(seat) < size(); }
    /// The seat's local index, or `size()` if it is not local.
    std::size_t index_of(PlayerId seat) const {
        return static_cast<std::size_t>(std::ranges::find(seats(), seat) - seats().begin());
    }

private:
    std::array<PlayerId, max_players> seats_;
    std::size_t count_ = 1;
};

} // namespace totality
