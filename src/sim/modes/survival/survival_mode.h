/// Survival mode: an open arena with a boss that spawns on a timer. After it is killed, play may continue in endless
/// laps.
#pragma once

#include "sim/modes/survival/gates.h"

namespace totality {

struct SurvivalMode {
    using Def = stage_kind::Survival;
    static constexpr std::string_view variant_name = Def::variant_name;

    Tick next_boss_at;
    bool boss_active = false;
    int lap = 0;             ///< of endless play
    std::vector<Gate> gates; ///< one for each door

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::next_boss_at>("boss_due"), field<&S::boss_active>("boss_abroad"),
                          field<&S::lap>("lap"), field<&S::gates>("gates")};
    }
};

SurvivalMode create_mode(const SurvivalMode::Def& def, const StageDef& stage, const Content& content,
                         std::uint64_t seed, Terrain& terrain);
Outcome step_mode(SurvivalMode& mode, const SurvivalMode::Def& def, const ModeContext& context);
void fill_mode_view(const SurvivalMode& mode, const SurvivalMode::Def& def, const Content& content,
                    const Terrain& terrain, View& view);

/// Returns false if endless play has already begun.
bool begin_endless(SurvivalMode& mode, const SurvivalMode::Def& def, Tick now);

} // namespace totality
