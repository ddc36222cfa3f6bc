/// The flags shared by every arm of a sweep, and their text form in the manifest.
#pragma once

#include "protocol/graphics_quality.h"

#include <optional>
#include <string>
#include <vector>

namespace totality {

/// Each key is the name of its flag.
struct Conditions {
    int players = 1;
    float until = 3600;
    bool plan = false;
    bool assist = false;
    bool invulnerable = false;
    std::optional<int> enemies;
    std::vector<std::string> with; ///< each ID:LEVEL
    bool draw = false;
    std::optional<Quality> quality;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::players>("players"),
                          field<&S::until>("until"),
                          field<&S::plan>("plan"),
                          field<&S::assist>("assist"),
                          field<&S::invulnerable>("invulnerable"),
                          field<&S::enemies>("enemies"),
                          field<&S::with>("with"),
                          field<&S::draw>("draw"),
                          field<&S::quality>("quality")};
    }
};

/// "2 players, 600 s at most, assist, axe:3"
std::string format_conditions(const Conditions& conditions);
Conditions parse_conditions(std::string_view text);

} // namespace totality
