/// The working behind one stat, or one figure of a weapon, in the order in which the stat pipeline takes it. Figures
/// are those of a run as it begins, when the player is unhurt and has full mana.
#pragma once

#include "content/pipeline.h"
#include "sim/state.h"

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

/// Perks whose condition does not hold as a run begins are left out, and noted.
Explanation explain(const Content& content, const Setup& setup, Stat stat);

/// A weapon that the setup does not give is added to it, if players can hold it. Any other is explained as it is cast,
/// thrown or shot. What the figure is worked out from comes before it. Throws BadCommand for a level that play never
/// uses.
std::vector<Explanation> explain(const Content& content, const Setup& setup, Id<WeaponDef> weapon, Figure figure,
                                 std::optional<int> level = std::nullopt);

} // namespace totality
