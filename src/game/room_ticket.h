/// Stores the last online room that this profile was in, and the token for rejoining it after a crash or a reload.
#pragma once

#include "net/room_address.h"
#include "platform/file_lock.h"
#include "relay/messages.h"

namespace totality {

/// The first window that asks locks it, so that a second window on the same profile joins as another player. A failure
/// to read or write it is ignored.
class RoomTicket {
public:
    /// With no folder, nothing is kept.
    explicit RoomTicket(std::filesystem::path profile_folder) : folder_(std::move(profile_folder)) {}

    /// Empty if there is none.
    std::string url();
    MemberToken token_for(const RoomAddress& room);
    void keep(const RoomAddress& room, MemberToken token);
    void discard();

private:
    bool is_ours();
    std::pair<std::string, MemberToken> read();

    std::filesystem::path folder_;
    std::optional<FileLock> lock_;
};

} // namespace totality
