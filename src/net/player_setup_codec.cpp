#include "net/player_setup_codec.h"

#include "content/loading/load_content.h"
#include "net/player_input.h"
#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/validate.h"
#include "sim/join_run.h"

namespace totality {

std::string encode_player_setup(PlayerSetup setup) {
    if (std::string bytes = serialize_column(pack(setup)); bytes.size() <= seat_action::Claim::max_setup_bytes)
        return bytes;
    setup.locked.clear();
    while (!setup.variables.empty() && serialize_column(pack(setup)).size() > seat_action::Claim::max_setup_bytes)
        setup.variables.pop_back();
    return serialize_column(pack(setup));
}

std::optional<PlayerSetup> decode_player_setup(std::string_view bytes, const Content& content) {
    try {
        auto setup = unpack<PlayerSetup>(deserialize_column(bytes));
        validate_fields(setup, id_registry_of(content));
        validate_player_setup(setup, content);
        return setup;
    } catch (const CorruptData&) {
        return std::nullopt;
    }
}

} // namespace totality
