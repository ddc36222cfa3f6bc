/// The working behind one stat, or one figure of a weapon, in the order in which the stat pipeline takes it.
#pragma once

#include "content/pipeline.h"

namespace totality {

struct ExplainedStep {
    std::string step;   ///< "level row", "add", "multiply", ...
    std::string source; ///< "items/whetstone"
    float operand = 0;
    float value = 0; ///< after this step
    std::string note;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::step>("step"), field<&S::source>("source"), field<&S::operand>("operand"),
                          field<&S::value>("value"), field<&S::note>("note")};
    }
};

struct Explanation {
    std::string subject;
    float value = 0;
    std::vector<ExplainedStep> steps;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::subject>("subject"), field<&S::value>("value"), field<&S::steps>("steps")};
    }
};

/// Perks with a condition are left out, and noted.
Explanation explain(const Content& content, const Build& build, Stat stat);

/// The build must hold the weapon. The player's stat that the figure feels is explained before it.
std::vector<Explanation> explain(const Content& content, const Build& build, Id<WeaponDef> weapon, Figure figure);

} // namespace totality
