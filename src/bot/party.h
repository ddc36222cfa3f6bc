/// Runs a bot for every player in a run.
#pragma once

#include "bot/bot.h"
#include "schema/column.h"

#include <bitset>

namespace totality {

using SeatSet = std::bitset<max_players>;
constexpr SeatSet all_seats{(1U << max_players) - 1};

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
/// Both throw `CorruptData`.
BotPartyState unpack_bot_party(const Column& column, std::size_t player_count);
void validate_bot_party(const BotPartyState& state, std::size_t player_count);

class BotParty {
public:
    BotParty(BotPartyState state, const Content& content, const BotConfig& config = {});
    BotParty(Skill skill, std::size_t player_count, const Content& content, std::uint64_t seed)
        : BotParty(new_bot_party_state(skill, player_count, seed), content) {}

    /// Builds its own View, so that the bots play the same with and without a window. The commands of the seats that
    /// are not in `seats` are left as they were.
    template <class Run>
    std::span<const Command> decide(const Run& run, PlayerId leader = PlayerId::at(0), SeatSet seats = all_seats) {
        run.observe(skill_params_of(state_.skill.value_or(Skill::skilled)).sight, view_);
        for (std::size_t seat = 0; seat < bots_.size(); ++seat)
            if (seats[seat])
                commands_[seat] = view_.mode.can_continue ? Command{.continue_run = true}
                                                          : bots_[seat].decide(view_, run.terrain(), leader);
        return commands_;
    }

    /// Adds a bot for each player who has joined.
    void fit(std::size_t player_count, std::uint64_t seed, const Content& content);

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
