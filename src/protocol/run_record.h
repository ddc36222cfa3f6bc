/// A run's entry in the history. It stores names instead of ids, so it stays valid when content changes.
#pragma once

#include "core/ids.h"
#include "core/tick.h"
#include "protocol/score.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

enum class RunStatus : std::uint8_t { running, victory, defeat, abandoned };

constexpr auto names_of(RunStatus /*tag*/) {
    return names("running", "victory", "defeat", "abandoned");
}

struct RunRecord {
    RunId run;
    std::int64_t date = 0; ///< seconds since 1970, when it was last played
    std::string stage;
    std::string character;
    std::string difficulty;
    std::string seed; ///< in decimal
    int players = 1;
    bool assist = false;
    bool practice = false; ///< it earns no rewards; see `is_practice`
    RunStatus outcome = RunStatus::running;
    Tick ticks;
    int level = 1;
    std::int64_t kills = 0;
    Score score_parts;
    std::int64_t coins = 0; ///< paid to the profile
    std::string killed_by;
    std::string replay; ///< the replay's file, if it still has one
    bool kept = false;
    std::optional<std::vector<std::string>> mods; ///< their names, sorted; unknown if release 0.1 began the run
    std::int64_t save = 0;                        ///< identifies the save in the profile; a run can have several
    bool finalized = false;                       ///< the run's rewards were paid, so this save earns nothing more

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::run>("run"),
                          field<&S::date>("date"),
                          field<&S::stage>("stage"),
                          field<&S::character>("character"),
                          field<&S::difficulty>("difficulty"),
                          field<&S::seed>("seed"),
                          field<&S::players>("players"),
                          field<&S::assist>("assist"),
                          field<&S::practice>("practice"),
                          field<&S::outcome>("outcome"),
                          field<&S::ticks>("ticks"),
                          field<&S::level>("level"),
                          field<&S::kills>("kills"),
                          field<&S::score_parts>("score_parts"),
                          field<&S::coins>("coins"),
                          field<&S::killed_by>("killed_by"),
                          field<&S::replay>("replay"),
                          field<&S::kept>("kept"),
                          field<&S::mods>("mods"),
                          field<&S::save>("save"),
                          field<&S::finalized>("paid")};
    }
};

/// The result of finalizing a run.
struct RunRewards {
    RunRecord record;
    bool already_finalized = false; ///< if so, nothing was awarded this time
    std::vector<std::string> achievements;
    bool deferred = false; ///< abandoned while the run has a later save, which will be paid instead
};

enum class Milestone : std::uint8_t { level, evolution, boss };

constexpr auto names_of(Milestone /*tag*/) {
    return names("level", "evolution", "boss");
}

/// A marker on a replay's seek bar.
struct Bookmark {
    Tick tick;
    Milestone kind = Milestone::level;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::tick>("tick"), field<&S::kind>("kind")};
    }
};

} // namespace totality
