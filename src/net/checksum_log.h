/// Pairs this machine's checksums with another's for the same frames, whichever comes first.
#pragma once

#include "net/online_run.h"

namespace totality {

class ChecksumLog {
public:
    void add_own(FrameChecksum checksum) { add(own_, checksum); }
    void add_other(FrameChecksum checksum) { add(other_, checksum); }

    /// The first frame at which they differ.
    std::optional<FrameNumber> first_mismatch() const {
        for (const FrameChecksum& other : other_)
            if (const auto own = std::ranges::find(own_, other.frame, &FrameChecksum::frame);
                own != own_.end() && own->hash != other.hash)
                return other.frame;
        return std::nullopt;
    }

private:
    static void add(std::deque<FrameChecksum>& list, FrameChecksum checksum) {
        constexpr std::size_t seconds_kept = 32;
        list.push_back(checksum);
        if (list.size() > seconds_kept) list.pop_front();
    }

    std::deque<FrameChecksum> own_;
    std::deque<FrameChecksum> other_;
};

} // namespace totality
