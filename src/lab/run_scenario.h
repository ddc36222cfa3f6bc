/// Plays the scenarios that content defines, which are its tests.
#pragma once

#include "content/content.h"

#include <string>
#include <vector>

namespace totality {

struct ScenarioResult {
    std::string id;
    bool passed = true;
    int step = 0;                      ///< that failed, counting from 1
    std::vector<std::string> problems; ///< each with the values that it read
    std::vector<std::string> triggers; ///< after a failure: what each trigger did, and what stopped it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::passed>("passed"), field<&S::step>("step"),
                          field<&S::problems>("problems"), field<&S::triggers>("triggers")};
    }
};

/// Each scenario stops at its first failing step.
std::vector<ScenarioResult> run_scenarios(const Content& content, std::span<const Id<ScenarioDef>> scenarios);

} // namespace totality
