/// Runs a bot for every player in a run.
#pragma once

#include "bot/bot.h"
#include "schema/column.h"

namespace totality {

/// The bot state that a suspended run stores, so that it resumes exactly.
struct Crew {
    std::optional<Skill> skill; ///< if none, the first player is human and the rest are skilled bots
    bool endless = false;       ///< the bots continue after a victory
    std::vector<BotMemory> memories;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::skill>("skill"), field<&S::endless>("endless"), field<&S::memories>("memories")};
    }
};

Crew new_crew(std::optional<Skill> skill, std::size_t seats, std::uint64_t seed);

Column pack_crew(const Crew& crew);
/// Throws `Unsound`.
Crew unpack_crew(const Column& column, std::size_t seats);

class BotParty {
public:
    BotParty(Crew crew, const Content& content, const Briefing& briefing = {});
    BotParty(Skill skill, std::size_t seats, const Content& content, std::uint64_t seed)
        : BotParty(new_crew(skill, seats, seed), content) {}

    /// Builds its own View, so that the bots play the same with and without a window.
    template <class Run> std::span<const Command> decide(const Run& run) {
        run.observe(knack_of(crew_.skill.value_or(Skill::skilled)).sight, view_);
        for (std::size_t seat = 0; seat < bots_.size(); ++seat)
            commands_[seat] = view_.scene.may_go_on ? Command{.go_on = true} : bots_[seat].decide(view_, run.terrain());
        return commands_;
    }

    /// Whether the bots want to play another tick.
    template <class Run> bool play_on(const Run& run) const {
        return run.outcome() == Outcome::running || (crew_.endless && run.may_go_on());
    }

    bool led_by_person() const { return !crew_.skill; }
    Crew crew() const;

private:
    Crew crew_;
    std::vector<Bot> bots_;
    std::vector<Command> commands_;
    View view_;
};

} // namespace totality
