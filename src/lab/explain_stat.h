/// Explains how a player stat or a weapon stat is calculated, step by step in stat pipeline order. Values are those at
/// the start of a run, when the player has full health and mana.
#pragma once

#include "content/rules/stat_pipeline.h"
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

/// Perks whose condition is false at the start of a run are left out, with a note.
Explanation explain(const Content& content, const RunConfig& config, Stat stat);
Explanation explain(const Content& content, const RunConfig& config, Id<VariableDef> variable);

/// Adds the weapon to the starting items if it is missing and players can hold it. Any other weapon is explained as it
/// is cast, thrown or shot. The stats that the result depends on come first. Throws BadCommand for a level that play
/// never uses.
std::vector<Explanation> explain(const Content& content, const RunConfig& config, Id<WeaponDef> weapon,
                                 WeaponStat weapon_stat, std::optional<int> level = std::nullopt);

} // namespace totality
