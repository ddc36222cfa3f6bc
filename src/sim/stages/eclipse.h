/// Survival mode: an open arena with a boss that spawns on a timer. After it is killed, play may continue in endless
/// laps.
#pragma once

#include "sim/stages/gates.h"

namespace totality {

struct EclipseGoal {
    using Def = stage_kind::Eclipse;
    static constexpr std::string_view verb = Def::verb;

    Tick boss_due;
    bool boss_abroad = false;
    int lap = 0;             ///< of endless play
    std::vector<Gate> gates; ///< one for each door

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::boss_due>("boss_due"), field<&S::boss_abroad>("boss_abroad"), field<&S::lap>("lap"),
                          field<&S::gates>("gates")};
    }
};

EclipseGoal set_up(const EclipseGoal::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                   Terrain& terrain);
Outcome pursue(EclipseGoal& goal, const EclipseGoal::Def& def, const Stagehands& hands);
void describe_scene(const EclipseGoal& goal, const EclipseGoal::Def& def, const Content& content,
                    const Terrain& terrain, View& view);

/// Returns false if endless play has already begun.
bool begin_endless(EclipseGoal& goal, const EclipseGoal::Def& def, Tick now);

} // namespace totality
