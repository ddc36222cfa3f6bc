/// What each member of a room tells the others about itself.
#pragma once

#include "core/hash.h"
#include "relay/messages.h"
#include "schema/field.h"

#include <vector>

namespace totality {

constexpr std::size_t max_name_bytes = 32;

/// Returns as much of the text as makes a name: valid UTF-8 of limited length, with no control characters.
std::string clean_name(std::string_view text);

/// The run that the host has chosen. Things are named by their ids in its content.
struct RunPlan {
    std::uint64_t content = 0; ///< its hash
    std::string stage;
    std::string difficulty;
    bool fills_with_bots = false;
    bool is_resumed = false;
    std::vector<std::string> handicaps;

    bool operator==(const RunPlan&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::content>("content"),       field<&S::stage>("stage"),
                          field<&S::difficulty>("difficulty"), field<&S::fills_with_bots>("bots"),
                          field<&S::is_resumed>("resumed"),    field<&S::handicaps>("handicaps")};
    }
};

struct MemberInfo {
    std::string name;
    std::vector<std::string> characters; ///< one for each of its local players
    bool is_ready = false;               ///< it will join the run as soon as there is one
    /// Only the host's is used. Each guest repeats it once it has that content, so that it can supply it or take over.
    RunPlan plan;
    RunId ended_run; ///< the last that it saw end, so that a member who missed that does not bring it back

    bool operator==(const MemberInfo&) const = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::name>("name"), field<&S::characters>("characters"), field<&S::is_ready>("ready"),
                          field<&S::plan>("plan"), field<&S::ended_run>("ended_run")};
    }
};

std::string encode_member_info(const MemberInfo& info);
/// Returns none if the bytes are empty or invalid.
std::optional<MemberInfo> decode_member_info(std::string_view bytes);

} // namespace totality
