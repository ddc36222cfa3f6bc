/// Bots in every seat of a run.
#pragma once

#include "bot/bot.h"

#include <span>

namespace totality {

class BotParty {
public:
    BotParty(Skill skill, std::size_t seats, const Content& content, std::uint64_t seed) : commands_(seats) {
        for (std::size_t seat = 0; seat < seats; ++seat) bots_.emplace_back(skill, PlayerId::at(seat), content, seed);
    }

    /// Looks at the run for itself, so that it plays alike with and without a window.
    template <class Run> std::span<const Command> decide(const Run& run) {
        run.observe(Bot::sight, view_);
        for (std::size_t seat = 0; seat < bots_.size(); ++seat)
            commands_[seat] = bots_[seat].decide(view_, run.terrain());
        return commands_;
    }

private:
    std::vector<Bot> bots_;
    std::vector<Command> commands_;
    View view_;
};

} // namespace totality
