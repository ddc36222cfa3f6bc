#include "bot/party.h"

#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/validate.h"

namespace totality {

BotPartyState new_bot_party_state(std::optional<Skill> skill, std::size_t player_count, std::uint64_t seed) {
    BotPartyState state{skill};
    for (std::size_t player_index = 0; player_index < player_count; ++player_index)
        state.memories.push_back({random_stream(seed + player_index, "bot")});
    return state;
}

Column pack_bot_party(const BotPartyState& state) {
    return pack(state);
}

BotPartyState unpack_bot_party(const Column& column, std::size_t player_count) {
    auto state = unpack<BotPartyState>(column);
    validate_bot_party(state, player_count);
    return state;
}

void validate_bot_party(const BotPartyState& state, std::size_t player_count) {
    validate_fields(state, {});
    if (state.memories.size() != player_count)
        throw CorruptData{"there are " + std::to_string(state.memories.size()) + " bots for " +
                          std::to_string(player_count) + " players"};
    for (std::size_t i = 0; i < player_count; ++i)
        if (const Path& path = state.memories[i].path; !path.is_valid())
            throw CorruptData{"bot " + std::to_string(i) + " has an invalid path: corner " + std::to_string(path.next) +
                              " of " + std::to_string(path.count)};
}

BotParty::BotParty(BotPartyState state, const Content& content, const BotConfig& config)
    : state_(std::move(state)), commands_(state_.memories.size()) {
    for (const BotMemory& memory : state_.memories)
        bots_.emplace_back(state_.skill.value_or(Skill::skilled), config, PlayerId::at(bots_.size()), content, memory);
}

void BotParty::fit(std::size_t player_count, std::uint64_t seed, const Content& content) {
    BotPartyState fitted = new_bot_party_state(state_.skill, player_count, seed);
    fitted.endless = state_.endless;
    std::ranges::transform(bots_, fitted.memories.begin(), &Bot::memory);
    *this = {std::move(fitted), content};
}

BotPartyState BotParty::state() const {
    BotPartyState now = state_;
    std::ranges::transform(bots_, now.memories.begin(), &Bot::memory);
    return now;
}

} // namespace totality
