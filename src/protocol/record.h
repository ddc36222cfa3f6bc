/// One run as a history lists it. It goes by names, and so outlasts any content.
#pragma once

#include "core/ids.h"
#include "core/tick.h"
#include "protocol/score.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

enum class Ending : std::uint8_t { running, victory, defeat, abandoned };

constexpr auto names_of(Ending /*tag*/) {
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
    bool practice = false; ///< it was invulnerable or was given a build, and so earns nothing
    Ending outcome = Ending::running;
    Tick ticks;
    int level = 1;
    std::int64_t kills = 0;
    Score score_parts;
    std::int64_t coins = 0; ///< taken home
    std::string killed_by;
    std::string replay; ///< its file, while it has one
    bool kept = false;
    std::optional<std::vector<std::string>> mods; ///< their names, sorted; unknown if release 0.1 began the run
    std::int64_t save = 0;                        ///< which of a profile's saves it is: a run can have several
    bool paid = false;                            ///< the run has been settled, so this save can earn nothing more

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
                          field<&S::paid>("paid")};
    }
};

/// What settling a run brought.
struct Settlement {
    RunRecord record;
    bool repeated = false; ///< it had been settled already, and brought nothing
    std::vector<std::string> achievements;
    bool deferred = false; ///< it was abandoned behind another save of its run, which will be paid instead
};

enum class Milestone : std::uint8_t { level, evolution, boss };

constexpr auto names_of(Milestone /*tag*/) {
    return names("level", "evolution", "boss");
}

/// A place on a replay's seek bar.
struct Bookmark {
    Tick at;
    Milestone kind = Milestone::level;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::at>("tick"), field<&S::kind>("kind")};
    }
};

} // namespace totality
