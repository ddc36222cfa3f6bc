/// Runs a bot for every player in a run.
#pragma once

#include "bot/bot.h"
#include "schema/column.h"

namespace totality {

/// The bot state that a suspended run stores, so that it resumes exactly.
struct BotPartyState {
    std::optional<Skill> skill; ///< if none, the first player is human and the rest are skilled bots
    bool endless = false;       ///< the bots continue after a victory
    std::vector<BotMemory> memories;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::skill>("skill"), field<&S::endless>("endless"), field<&S::memories>("memories")};
    }
};

BotPartyState new_bot_party_state(std::optional<Skill> skill, std::size_t player_count, std::uint64_t seed);

Column pack_bot_party(const BotPartyState& state);
/// Throws `CorruptData`.
BotPartyState unpack_bot_party(const Column& column, std::size_t player_count);

class BotParty {
public:
    BotParty(BotPartyState state, const Content& content, const BotConfig& config = {});
    BotParty(Skill skill, std::size_t player_count, const Content& content, std::uint64_t seed)
        : BotParty(new_bot_party_state(skill, player_count, seed), content) {}

    /// Builds its own View, so that the bots play the same with and without a window.
    template <class Run> std::span<const Command> decide(const Run& run) {
        run.observe(skill_params_of(state_.skill.value_or(Skill::skilled)).sight, view_);
        for (std::size_t player_index = 0; player_index < bots_.size(); ++player_index)
            commands_[player_index] = view_.mode.can_continue ? Command{.continue_run = true}
                                                              : bots_[player_index].decide(view_, run.terrain());
        return commands_;
    }

    /// Whether the bots want to play another tick.
    template <class Run> bool wants_to_continue(const Run& run) const {
        return run.outcome() == Outcome::running || (state_.endless && run.can_continue());
    }

    bool has_human_player() const { return !state_.skill; }
    BotPartyState state() const;

private:
    BotPartyState state_;
    std::vector<Bot> bots_;
    std::vector<Command> commands_;
    View view_;
};

} // namespace totality
