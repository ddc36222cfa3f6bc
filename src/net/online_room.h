/// What is known of a room, in a form that screens may read.
#pragma once

#include "net/lobby.h"
#include "net/room_address.h"

namespace totality {

enum class PeerPhase : std::uint8_t {
    connecting,
    lobby,
    fetching_content,
    waiting_for_run, ///< nobody who has it can send it now
    fetching_run,
    catching_up,
    playing,
    reconnecting,
    failed,
};
constexpr auto names_of(PeerPhase /*tag*/) {
    return names("connecting", "lobby", "fetching_content", "waiting_for_run", "fetching_run", "catching_up", "playing",
                 "reconnecting", "failed");
}

struct OnlineRoom {
    RoomAddress address;
    bool is_opener = false; ///< this machine asked to open it
    bool relay_serves_site = false;
    MemberId self; ///< null until the relay has admitted this machine
    RoomStatus status;
    std::array<MemberInfo, max_members> members;
    RunPlan plan;
    PeerPhase phase = PeerPhase::connecting;
    float progress = 0; ///< of a fetch
    Message failure;

    bool is_host() const { return self == status.host; }
    /// The member's name, or else a letter. A number would be taken for its seat.
    std::string name_of(MemberId member, const Translator& tr = {}) const {
        const std::string& name = members[member.index].name;
        const std::string letter(1, static_cast<char>('A' + member.index));
        return name.empty() ? tr("Player {letter}", {{"letter", letter}}) : name;
    }
    /// The other members who will join as soon as a run starts.
    std::vector<MemberId> ready_guests() const {
        std::vector<MemberId> ready;
        for (std::size_t i = 0; i < max_members; ++i)
            if (i != self.index && members[i].is_ready && status.members[i].is_present())
                ready.push_back(MemberId::at(i));
        return ready;
    }
};

} // namespace totality
