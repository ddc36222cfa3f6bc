/// Plays a bot's career from a new profile, to measure how a game's unlocks and coins are paced.
#pragma once

#include "bot/skill.h"
#include "content/content.h"
#include "protocol/run_record.h"
#include "schema/value.h"

#include <functional>

namespace totality {

struct CareerSpec {
    int runs = 1;
    Skill skill = Skill::skilled;
    std::uint64_t seed = 1;
};

/// One run of a career. Its ids are in the form that the profile stores.
struct CareerRun {
    RunRecord record;
    std::string challenge;
    std::vector<std::string> goals;
    std::vector<std::string> achievements;
    std::vector<std::string> unlocks; ///< each KIND/ID
    std::vector<std::string> bought;  ///< after the run
    std::int64_t purse = 0;           ///< coins left after those purchases
    std::int64_t earned = 0;          ///< coins, in the career so far
};

struct Career {
    CareerSpec spec;
    int unlocks_total = 0;
    std::vector<CareerRun> runs;
    std::vector<std::string> still_locked;

    int unlocks_by(std::size_t run_count) const;
    /// The most runs in a row that unlocked nothing, while something was still locked.
    int longest_drought() const;
    /// How many runs from the first each unlocked something.
    int opening_streak() const;
};

Career play_career(const CareerSpec& spec, const Content& content,
                   const std::function<void(const Career&)>& after_run = {});

// In career_report.cpp.
std::vector<std::string> findings_in(const Career& career);
Value report(const Career& career);
std::string career_page(const Career& career);

} // namespace totality
