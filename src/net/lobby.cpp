#include "net/lobby.h"

#include "core/utf8.h"
#include "protocol/ids.h"
#include "schema/describe.h"
#include "schema/pack.h"

namespace totality {

std::string clean_name(std::string_view text) {
    text = text.substr(0, max_name_bytes);
    std::string name{text.substr(0, valid_utf8_length(text))};
    std::erase_if(name, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; });
    return name;
}

std::string encode_member_info(const MemberInfo& info) {
    return serialize_column(pack(info));
}

std::optional<MemberInfo> decode_member_info(std::string_view bytes) {
    if (bytes.empty()) return std::nullopt;
    try {
        auto info = unpack<MemberInfo>(deserialize_column(bytes));
        // A new host repeats the plan, and its own info must still fit in a message.
        constexpr std::size_t max_id_bytes = 500;
        std::size_t id_bytes = info.plan.stage.size() + info.plan.difficulty.size();
        for (const std::string& id : info.plan.handicaps) id_bytes += id.size() + 2;
        if (info.characters.size() > max_players || id_bytes > max_id_bytes) return std::nullopt;
        info.name = clean_name(info.name);
        return info;
    } catch (const CorruptData&) {
        return std::nullopt;
    }
}

} // namespace totality
